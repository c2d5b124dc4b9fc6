// The engine: a queue of calls in front of a pool of workers, which is replaced if one dies.

import { MAX_TABLE_PIECES } from "../../assembly/contract.js";
import { type Folder, readManifest } from "../data/table-folder.js";
import { DamaError } from "../errors.js";
import { snapshot } from "../game/game.js";
import type { MemoryPlan } from "../wasm/jobs.js";
import { checkRuntime, foreseeNet } from "../wasm/load.js";
import { ThreadPool, type Starters } from "./thread-pool.js";
import { EndingSource } from "./endings.js";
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

/** The hash table is a whole number of these. */
const HASH_GRAIN_BYTES = 64;

function memoryPlanOf(use: MemoryPlan["use"], hashMb: number): MemoryPlan {
  const bytes = Math.ceil((hashMb * 2 ** 20) / HASH_GRAIN_BYTES) * HASH_GRAIN_BYTES;
  return {
    use,
    bytes,
    capacityBytes: use === "search" ? Math.max(bytes, LEVEL_HASH_BYTES) : bytes,
  };
}

class QueuedEngine implements Engine {
  readonly #starters: readonly Starters[];
  readonly #endings: EndingSource;
  readonly #threads: number;
  readonly #hash: MemoryPlan;
  /** The pool that searches, and the one that a hashed count has while it runs. */
  readonly #pools = new Map<MemoryPlan["use"], ThreadPool>();
  #disposal: DamaError | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();
  /** Rejects each call that has not settled. */
  readonly #pending = new Set<(reason: unknown) => void>();

  constructor(
    starters: readonly Starters[],
    threads: number,
    hashMb: number,
    endings: EndingSource,
  ) {
    this.#endings = endings;
    this.#starters = starters;
    this.#threads = threads;
    this.#hash = { ...memoryPlanOf("search", hashMb), tablesBytes: endings.bytes };
  }

  #rejectPending(reason: DamaError): void {
    for (const reject of this.#pending) reject(reason);
  }

  /** The running pool for a table, or a new one from the first starters that work. */
  async #connect(hash = this.#hash): Promise<ThreadPool> {
    const running = this.#pools.get(hash.use);
    if (running && !running.failure) return running;
    let failure: unknown;
    for (const starters of this.#starters) {
      if (this.#disposal) throw this.#disposal;
      let opened = false;
      const pool = new ThreadPool(this.#threads, (death) => {
        if (opened) this.#rejectPending(death);
      });
      this.#pools.set(hash.use, pool);
      try {
        await pool.open(starters, hash);
        opened = true;
        return pool;
      } catch (error) {
        if (!(error instanceof DamaError) || error.code !== "ENGINE_FAILED") throw error;
        failure = error;
      }
    }
    throw failure;
  }

  /** `prepare` runs at once, and the work that it returns runs in its turn, unless `signal` has rejected it. */
  #enqueue<T>(
    prepare: () => {
      work: (begun: number) => Promise<T>;
      signal?: AbortSignal | undefined;
    },
  ): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#disposal) throw this.#disposal;
      const { work, signal } = prepare();
      signal?.throwIfAborted();
      const abort = (): void => {
        fail(signal?.reason);
      };
      const leave = (): void => {
        this.#pending.delete(fail);
        signal?.removeEventListener("abort", abort);
      };
      const fail = (reason: unknown): void => {
        leave();
        reject(reason);
      };
      this.#pending.add(fail);
      signal?.addEventListener("abort", abort);

      this.#lastCall = this.#lastCall
        .then(async () => {
          if (!this.#pending.has(fail)) return;
          resolve(await work(performance.now()));
          leave();
        })
        .catch(fail);
    });
  }

  search(position: unknown, given: unknown = {}): Promise<SearchResult> {
    return this.#enqueue(() => {
      const open = snapshot(position);
      const options = checkSearchOptions(given, "the search options");
      return {
        work: async (begun) =>
          search(await this.#connect(), this.#endings, await open(), options, begun),
      };
    });
  }

  perft(position: unknown, givenDepth: unknown, given: unknown = {}): Promise<PerftResult> {
    return this.#enqueue(() => {
      const open = snapshot(position);
      const depth = checkPerftDepth(givenDepth, "depth");
      const options = checkPerftOptions(given, "the perft options");
      const { hashMb, signal } = options;
      const work = async (): Promise<PerftResult> => {
        // Memory cannot grow or shrink, so a count's own table comes and goes with its own workers.
        const pool = await this.#connect(hashMb ? memoryPlanOf("perft", hashMb) : this.#hash);
        try {
          return await perft(pool, await open(), depth, options);
        } finally {
          if (hashMb) {
            await pool.close(new DamaError("DISPOSED", "the count is over"));
            this.#pools.delete("perft");
          }
        }
      };
      return { work, signal };
    });
  }

  async clear(): Promise<void> {
    await this.#enqueue(() => ({ work: async () => (await this.#connect()).clear() }));
  }

  async dispose(): Promise<void> {
    const reason = (this.#disposal ??= new DamaError(
      "DISPOSED",
      "the engine has been disposed of",
    ));
    this.#rejectPending(reason);
    const pools = [...this.#pools.values()];
    this.#pools.clear();
    await Promise.all(pools.map((pool) => pool.close(reason)));
  }
}

export async function openEngine(
  given: EngineOptions | undefined,
  runtime: Runtime,
): Promise<Engine> {
  const options = checkEngineOptions(given === undefined ? {} : given, "the engine options");
  const {
    hashMb = DEFAULT_HASH_MB,
    worker = true,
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
  const endings = new EndingSource(tables ? tablePieces : 0, supplied);
  const engine = new QueuedEngine(starters, threads, hashMb, endings);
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
