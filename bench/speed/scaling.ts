// What more threads, a hash table, a larger one and more time do to speed and memory.

import type { Package } from "../../scripts/lib/package-copy.js";
import { PUBLISHED_COUNTS } from "../../src/measure/published-counts.js";
import {
  benchPositions,
  costOf,
  PHASES,
  timeSearch,
  type Work,
} from "../../src/measure/workload.js";
import { DEFAULT_HASH_MB } from "../../src/engine/options.js";
import type { Engine, Variant } from "../../src/entries/node.js";
import { DamaError } from "../../src/errors.js";
import type { Contest, Plan } from "./contests.js";
import { perftDepth, perftTask, rateOf } from "./positions.js";
import { inNewProcess } from "./response.js";
import type { Task } from "./rounds.js";

export const LARGE_HASH_MB = 1024;
export const PERFT_HASH_MB = [16, 256];
const WARM_UP_DEPTH = 9;

const threadsName = (threads: number): string => `${threads} thread${threads > 1 ? "s" : ""}`;

function searchTask(engine: Engine, variant: Variant, timeMs: number): Task {
  return async () => {
    const works: Work[] = [];
    for (const setup of PHASES.flatMap((phase) => benchPositions(variant, phase))) {
      works.push(await timeSearch(engine, setup, { timeMs }));
    }
    return 1000 / costOf(works);
  };
}

export async function threadPlans(
  dama: Package,
  variants: readonly Variant[],
  { threads, timeMs, leaves }: Record<"threads" | "timeMs" | "leaves", number>,
): Promise<Plan[]> {
  const [many, one] = [await dama.createEngine({ threads }), await dama.createEngine()];
  const both = (task: (engine: Engine) => Task): Plan["tasks"] => [
    [threadsName(threads), task(many)],
    [threadsName(1), task(one)],
  ];
  const plans: Plan[] = [];
  for (const variant of variants) {
    const game = await dama.createGame({ variant });
    const depth = await perftDepth(one, game, leaves);
    const searches = both((engine) => searchTask(engine, variant, timeMs));
    const perfts = both((engine) => perftTask(engine, game, depth));
    plans.push(
      { variant, what: `search, ${timeMs} ms, by threads`, unit: "M nodes/s", tasks: searches },
      { variant, what: `perft(${depth}), by threads`, unit: "M leaves/s", tasks: perfts },
    );
  }
  return plans;
}

export async function tableSizePlans(
  dama: Package,
  variants: readonly Variant[],
  timeMs: number,
): Promise<Plan[]> {
  const engines: [string, Engine][] = [];
  for (const hashMb of [LARGE_HASH_MB, DEFAULT_HASH_MB]) {
    engines.push([`${hashMb} MB`, await dama.createEngine({ hashMb })]);
  }
  return variants.map((variant) => ({
    variant,
    what: `search, ${timeMs} ms, by hash table`,
    unit: "M nodes/s",
    tasks: engines.map(([name, engine]) => [name, searchTask(engine, variant, timeMs)]),
  }));
}

/** The most memory that a new process ever holds, for one search and for one ten times as long. */
export function memoryPlan(threads: number, timeMs: number): Plan {
  const variant = "international";
  const tasks = [10 * timeMs, timeMs].map((ms): Plan["tasks"][number] => {
    const code = `const engine = await createEngine({ threads: ${threads} });
await engine.search({ variant: "${variant}" }, { timeMs: ${ms} });
console.log(process.resourceUsage().maxRSS / 1024);`;
    return [`${ms} ms`, () => Promise.resolve(inNewProcess(code))];
  });
  return { variant, what: `peak memory, ${threadsName(threads)}`, unit: "MB", tasks };
}

/** English with duplicates kept. The plain count is long, so each is timed once. */
export async function measureHashedPerft(engine: Engine, depth: number): Promise<Contest[]> {
  const variant = "english";
  const published = PUBLISHED_COUNTS[variant]?.kept[depth - 1];
  const measure = async (options: { hashMb?: number }): Promise<number> => {
    const result = await engine.perft({ variant }, depth, { duplicates: "kept", ...options });
    if (result.nodes === published) return rateOf({ count: result.nodes, timeMs: result.timeMs });
    const message = `perft(${depth}) gave ${result.nodes}, and ${String(published)} is published`;
    throw new DamaError("ENGINE_FAILED", message);
  };
  await engine.perft({ variant }, WARM_UP_DEPTH, { duplicates: "kept" });
  const plain = { name: "no hash", rounds: [await measure({})] };
  const contests: Contest[] = [];
  for (const hashMb of PERFT_HASH_MB) {
    const sides = [{ name: `${hashMb} MB`, rounds: [await measure({ hashMb })] }, plain];
    contests.push({
      variant,
      what: `perft(${depth}), ${hashMb} MB hash`,
      unit: "M leaves/s",
      sides,
    });
  }
  return contests;
}
