// How promptly the engine answers, and how much memory it takes.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { ROOT } from "../../scripts/lib/compile.js";
import type { Package } from "../../scripts/lib/package-copy.js";
import { DEFAULT_HASH_MB } from "../../src/engine/options.js";
import { median, runRounds, type Task } from "./rounds.js";

export interface Response {
  what: string;
  unit: "ms" | "MB";
  median: number;
  worst: number;
}

const ROUNDS = 15;
const START = { variant: "international" } as const;
/** 5,696 routes for 6 moves. */
const FRISIAN_EXTREME = "W:W50:B18,22,23,24,27,29,32,33,34,38,40,42,43,44,K49";

/** Runs code in a new process that has loaded nothing, and returns the number that it prints. */
export function inNewProcess(body: string): number {
  const entry = JSON.stringify(pathToFileURL(join(ROOT, "dist/node.js")).href);
  const code = `const { createEngine } = await import(${entry});\n${body}`;
  const args = ["--input-type=module", "--eval", code];
  return Number(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

const COLD_START = `const start = performance.now();
const engine = await createEngine();
await engine.search(${JSON.stringify(START)}, { depth: 8 });
console.log(performance.now() - start);`;

/** With the search in the calling thread, every memory that Dama makes can be seen. */
const MEMORY = `const made = [];
WebAssembly.Memory = class extends WebAssembly.Memory {
  constructor(limits) { super(limits); made.push(this); }
};
const engine = await createEngine({ worker: false });
for (const variant of ["english", "international", "russian"]) await engine.search({ variant }, { timeMs: 100 });
console.log(made.reduce((sum, memory) => sum + memory.buffer.byteLength, 0) / 2 ** 20);`;

async function elapsed(run: () => unknown): Promise<number> {
  const start = performance.now();
  await run();
  return performance.now() - start;
}

export async function measureResponse(dama: Package): Promise<Response[]> {
  const engine = await dama.createEngine();
  const frisian = await dama.createGame({ variant: "frisian", fen: FRISIAN_EXTREME });
  let aborts = 0;
  const tasks: Record<string, Task> = {
    "a 100 ms search is back": () => elapsed(() => engine.search(START, { timeMs: 100 })),
    "an abort is answered, and the next call too": async () => {
      const controller = new AbortController();
      const search = engine.search(START, { timeMs: Infinity, signal: controller.signal });
      await sleep(30 + aborts++);
      return elapsed(() => {
        controller.abort();
        return Promise.all([search, engine.perft(START, 1)]);
      });
    },
    "a cold createEngine to a move at depth 8": () => Promise.resolve(inNewProcess(COLD_START)),
    "the 6 moves of a Frisian position with 5,696 routes": () => elapsed(() => frisian.moves()),
  };
  const costs = await runRounds(Object.values(tasks), ROUNDS);
  await engine.dispose();

  const overhead = inNewProcess(MEMORY) - DEFAULT_HASH_MB;
  return [
    ...Object.entries(tasks).map(([what, task]): Response => {
      const times = costs.get(task) ?? [];
      return { what, unit: "ms", median: median(times), worst: Math.max(...times) };
    }),
    { what: "WebAssembly memory beyond the hash", unit: "MB", median: overhead, worst: overhead },
  ];
}
