// The engine: a queue of calls in front of pools of workers, which are replaced if one dies.

import { MAX_TABLE_PIECES } from "../../assembly/contract.js";
import { type Folder, readManifest } from "../data/table-folder.js";
import { DamaError } from "../errors.js";
import { snapshot } from "../game/game.js";
import type { MemoryPlan } from "../wasm/jobs.js";
import { checkRuntime, foreseeNet } from "../wasm/load.js";
import type { ThreadPool } from "./thread-pool.js";
import { EndingSource } from "./endings.js";
import { evaluate, fixPositions } from "./evaluate.js";
import { Lane } from "./lane.js";
import { LEVEL_HASH_BYTES } from "./levels.js";
import { linkInThread, linkToWorker } from "./link.js";
import {
  checkEngineOptions,
  checkPerftDepth,
  checkPerftOptions,
  checkSearchOptions,
  DEFAULT_HASH_MB,
} from "./options.js";
import { perft } from "./perft.js";
import { Queue } from "./queue.js";
import { search } from "./search.js";
import type { Starter } from "./session.js";
import type { Engine, EngineOptions, EngineWorker, PerftResult, SearchResult } from "./types.js";

/** A way in which the runtime can make a worker. */
export type WorkerMaker = () => EngineWorker | Promise<EngineWorker>;

/** What differs between runtimes. */
export interface Runtime {
  /** They are tried in order, unless the caller has asked for something else. */
  workerMakers: readonly WorkerMaker[];
  folderAt(place: string | URL): Folder;
}

const IN_THREAD = { leader: linkInThread, helper: linkInThread };

/** The hash table is a whole number of these. */
const HASH_GRAIN_BYTES = 64;

function memoryPlanOf(use: MemoryPlan["use"], hashMb: number): MemoryPlan {
  const bytes = Math.ceil((hashMb * 2 ** 20) / HASH_GRAIN_BYTES) * HASH_GRAIN_BYTES;
  return {
    use,
    bytes,
    hashBytes: use === "search" ? Math.max(bytes, LEVEL_HASH_BYTES) : bytes,
  };
}

/** Its methods are closures, so they work through a proxy such as Vue's. */
function engineOn(queue: Queue<Lane>, hash: MemoryPlan): Engine {
  let disposal: DamaError | undefined;
  let clears = 0;
  /** Searches that are aborted while they wait get their one ply here, in the calling thread. */
  const spare = new Queue(
    1,
    (onDeath) => new Lane([IN_THREAD], 1, new EndingSource(0), "small", onDeath),
  );

  /** For a call made now: gives a lane's pool, once it has obeyed the last `clear()`. */
  function connector(): (lane: Lane, plan?: MemoryPlan) => Promise<ThreadPool> {
    if (disposal) throw disposal;
    const wanted = clears;
    return async (lane, plan = hash) => {
      const pool = await lane.connect(plan);
      await pool.clear(wanted);
      return pool;
    };
  }

  return {
    async search(position, given = {}) {
      const begun = performance.now();
      const connect = connector();
      const open = snapshot(position);
      const options = checkSearchOptions(given, "the search options");
      const work = async (lane: Lane, plan?: MemoryPlan): Promise<SearchResult> =>
        search(await connect(lane, plan), lane, await open(), options, begun, queue);
      return queue.add({
        work,
        signal: options.signal,
        instead: () => spare.add({ work: (lane) => work(lane, memoryPlanOf("search", 1)) }),
        deadline: options.clock && begun + options.clock.remainingMs,
      });
    },

    async perft(position, givenDepth, given = {}) {
      const connect = connector();
      const open = snapshot(position);
      const depth = checkPerftDepth(givenDepth, "depth");
      const options = checkPerftOptions(given, "the perft options");
      const { hashMb, signal } = options;
      signal?.throwIfAborted();
      const work = async (lane: Lane): Promise<PerftResult> => {
        // Memory cannot grow or shrink, so a count's own table comes and goes with its own workers.
        const pool = await connect(lane, hashMb ? memoryPlanOf("perft", hashMb) : hash);
        try {
          return await perft(pool, await open(), depth, options);
        } finally {
          if (hashMb) await pool.close(new DamaError("DISPOSED", "the count is over"));
        }
      };
      return queue.add({ work, signal });
    },

    async evaluate(positions) {
      const connect = connector();
      const fixed = fixPositions(positions);
      return queue.add({ work: async (lane) => evaluate(await connect(lane), lane, fixed) });
    },

    async clear() {
      clears++;
      await queue.add({ work: connector() });
    },

    async dispose() {
      disposal ??= new DamaError("DISPOSED", "the engine has been disposed of");
      await Promise.all([queue.end(disposal), spare.end(disposal)]);
    },
  };
}

export async function openEngine(
  given: EngineOptions | undefined,
  runtime: Runtime,
): Promise<Engine> {
  const options = checkEngineOptions(given === undefined ? {} : given, "the engine options");
  const {
    hashMb = DEFAULT_HASH_MB,
    concurrency = 1,
    worker = true,
    evaluation = "full",
    tables = true,
    tablePieces = MAX_TABLE_PIECES,
  } = options;
  checkRuntime();
  foreseeNet();
  const threads = typeof SharedArrayBuffer === "function" ? (options.threads ?? 1) : 1;
  const inWorker =
    (make: WorkerMaker): Starter =>
    async (listener) =>
      linkToWorker(await make(), listener);
  const starters = (typeof worker === "function" ? [worker] : runtime.workerMakers)
    .map(inWorker)
    .map((helper) => ({ leader: worker ? helper : linkInThread, helper }));
  const folder = typeof tables === "boolean" ? undefined : runtime.folderAt(tables);
  const supplied = folder && { folder, entries: await readManifest(folder) };
  const queue = new Queue(
    concurrency,
    (onDeath) =>
      new Lane(
        starters,
        threads,
        new EndingSource(tables ? tablePieces : 0, supplied),
        evaluation,
        onDeath,
      ),
  );
  const engine = engineOn(queue, memoryPlanOf("search", hashMb));
  try {
    // The first call starts the workers and allocates the table, so a failure of either shows here.
    await engine.clear();
  } catch (error) {
    // A worker that cannot start workers of its own still has its one thread.
    const lacksWorkers = error instanceof DamaError && error.code === "UNSUPPORTED_RUNTIME";
    if (lacksWorkers && !worker && threads > 1)
      return openEngine({ ...options, threads: 1 }, runtime);
    throw error;
  }
  return engine;
}
