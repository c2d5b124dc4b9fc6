// Solves every ending of a set, on a pool of workers that share one memory.

import { Worker } from "node:worker_threads";
import { MAX_TABLE_PIECES, Rule } from "../../assembly/contract.js";
import { onAbort } from "../engine/abort.js";
import { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import { instantiateAt } from "../wasm/core.js";
import { type EndingExports } from "../wasm/endings.js";
import { createMemory, layOut } from "../wasm/layout.js";
import { loadEndingModule } from "../wasm/load.js";
import type { FromSolver, Material, SolverSetup, Solved, Task } from "./messages.js";

/** Leaves room, within 4 GB, for the program and for files on their way. */
const MOST_BYTES = 3.5 * 2 ** 30;

export interface Plan {
  ruleset: Ruleset;
  pieces: number;
  endings: { material: Material; bytes: number }[];
  /** Each thread needs this much of its own. */
  scratchBytes: number;
}

const gigabytes = (bytes: number): string =>
  `${(bytes / 2 ** 30).toLocaleString("en-US", { maximumFractionDigits: 1 })} GB`;

/** Refuses a job that cannot be done, before it starts. */
export async function planSet(ruleset: Ruleset, pieces: number): Promise<Plan> {
  if (ruleset.rules & Rule.GridlockSpace) {
    throw new DamaError(
      "INVALID_OPTION",
      `there can be no tables for gridlock "space", which depends on the game's history`,
    );
  }
  const layout = layOut();
  const place = { memory: createMemory(layout), layout };
  const core = await instantiateAt<EndingExports>(
    await loadEndingModule(ruleset, false),
    ruleset,
    place,
  );
  const bytes = core.setBytes(pieces);
  if (bytes > MOST_BYTES || pieces > MAX_TABLE_PIECES) {
    const limits = `the limits are ${gigabytes(MOST_BYTES)} and ${MAX_TABLE_PIECES} pieces`;
    throw new DamaError(
      "LIMIT_EXCEEDED",
      `tables of ${pieces} pieces would take ${gigabytes(bytes)} of memory to solve; ${limits}`,
    );
  }
  const indexes = Array.from({ length: core.listEndings(pieces) }, (_, index) => index);
  const endings = indexes.map((index) => {
    const [nearMen = 0, farMen = 0, nearKings = 0, farKings = 0] = new Uint8Array(
      Int32Array.of(core.endingMaterial(index)).buffer,
    );
    return { material: { nearMen, farMen, nearKings, farKings }, bytes: core.endingBytes(index) };
  });
  return {
    ruleset,
    pieces,
    endings,
    scratchBytes:
      Math.ceil(Math.max(...indexes.map((index) => core.scratchBytes(index))) / 64) * 64,
  };
}

/** Whether a capture or a crowning might lead from one ending to another. A set has no far side with more pieces. */
function mayLeadTo(from: Material, to: Material): boolean {
  const [nearLoss, farLoss] = [
    from.nearMen + from.nearKings - to.nearMen - to.nearKings,
    from.farMen + from.farKings - to.farMen - to.farKings,
  ];
  return (
    nearLoss + farLoss > 0 ||
    (!nearLoss && !farLoss && from.nearMen + from.farMen > to.nearMen + to.farMen)
  );
}

export interface Run {
  threads: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** `share` of the set is solved, of which `restored` was so before this run. */
  onProgress?: (share: number, restored: number) => void;
}

/** Solves the endings, each once those that it leads to are, and does its task with it. */
export async function solveSet(
  plan: Plan,
  taskOf: (index: number) => Task,
  { threads: wanted, signal, onProgress }: Run,
): Promise<Solved[]> {
  const { ruleset, pieces, endings, scratchBytes } = plan;
  const total = endings.reduce((sum, { bytes }) => sum + bytes, 0);
  const fitting = Math.floor((MOST_BYTES - total) / (scratchBytes + layOut().end));
  const threads = Math.max(1, Math.min(wanted, fitting, endings.length));
  // Rank 0 stays unused, so that even one worker's memory is a shared one.
  const layout = layOut({ threads: threads + 1 });
  const memory = createMemory(layout, threads * scratchBytes + total);
  const module = await loadEndingModule(ruleset, true);

  const waiting = new Set(endings.keys());
  const solved: (Solved | undefined)[] = [];
  const shares = endings.map(() => 0);
  const weigh = (shareOf: (index: number) => number): number =>
    endings.reduce((sum, { bytes }, index) => sum + bytes * shareOf(index), 0) / total;
  const isReady = (index: number): boolean =>
    endings.every(
      ({ material }, other) =>
        solved[other] ?? !mayLeadTo((endings[index] as Plan["endings"][0]).material, material),
    );

  const workers = Array.from({ length: threads }, (_, at) => {
    const scratch = layout.end + at * scratchBytes;
    const workerData: SolverSetup = {
      module,
      ruleset,
      pieces,
      place: { memory, layout, rank: at + 1 },
      scratch,
      values: layout.end + threads * scratchBytes,
    };
    return new Worker(new URL("./tables-worker.js", import.meta.url), { workerData, execArgv: [] });
  });
  let stopListening: (() => void) | undefined;
  try {
    return await new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      stopListening = onAbort(signal, () => {
        reject(signal?.reason as Error);
      });
      const idle = [...workers];
      const handOut = (): void => {
        for (const index of waiting) {
          if (!idle.length || !isReady(index)) continue;
          waiting.delete(index);
          idle.pop()?.postMessage({ index, task: taskOf(index) });
        }
        if (idle.length === threads) resolve(solved as Solved[]);
      };
      for (const worker of workers) {
        worker.on("error", (cause: Error & { code?: unknown }) => {
          // An error keeps its code on the way from a worker, but not its class.
          if (cause.code === "INVALID_OPTION") reject(new DamaError(cause.code, cause.message));
          else
            reject(
              new DamaError("ENGINE_FAILED", `the solver failed: ${cause.message}`, { cause }),
            );
        });
        worker.on("message", (message: FromSolver) => {
          shares[message.index] = message.share;
          solved[message.index] = message.solved;
          onProgress?.(
            weigh((index) => shares[index] ?? 0),
            weigh((index) => Number(!!solved[index]?.restored)),
          );
          if (!message.solved) return;
          idle.push(worker);
          handOut();
        });
      }
      handOut();
    });
  } finally {
    stopListening?.();
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
