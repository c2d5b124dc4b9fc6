// The engine: a queue of calls in front of a worker that is replaced if it dies.

import { DamaError } from "../errors.js";
import { snapshot } from "../game/game.js";
import { checkRuntime } from "../wasm/load.js";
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
import { Session, type Starter } from "./session.js";
import type { Engine, EngineOptions, EngineWorker, PerftResult, SearchResult } from "./types.js";

/** A way in which the runtime can make a worker. */
export type WorkerMaker = () => EngineWorker | Promise<EngineWorker>;

/** The hash table is a whole number of these. */
const HASH_GRAIN_BYTES = 64;

class QueuedEngine implements Engine {
  readonly #starters: readonly Starter[];
  readonly #hashBytes: number;
  #session: Session | undefined;
  #disposal: DamaError | undefined;
  #lastCall: Promise<unknown> = Promise.resolve();
  /** Rejects each call that has not settled. */
  readonly #pending = new Set<(reason: unknown) => void>();

  constructor(starters: readonly Starter[], hashMb: number) {
    this.#starters = starters;
    this.#hashBytes = Math.ceil((hashMb * 2 ** 20) / HASH_GRAIN_BYTES) * HASH_GRAIN_BYTES;
  }

  #rejectPending(reason: DamaError): void {
    for (const reject of this.#pending) reject(reason);
  }

  /** The running session, or a new one from the first starter that works. */
  async #connect(): Promise<Session> {
    if (this.#session && !this.#session.failure) return this.#session;
    let failure: unknown;
    for (const start of this.#starters) {
      if (this.#disposal) throw this.#disposal;
      let opened = false;
      const session = new Session((death) => {
        if (opened) this.#rejectPending(death);
      });
      this.#session = session;
      try {
        await session.open(start, this.#hashBytes);
        opened = true;
        return session;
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
      work: (session: Session, begun: number) => Promise<T>;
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
          const begun = performance.now();
          resolve(await work(await this.#connect(), begun));
          leave();
        })
        .catch(fail);
    });
  }

  search(position: unknown, given: unknown = {}): Promise<SearchResult> {
    return this.#enqueue(() => {
      const open = snapshot(position);
      const options = checkSearchOptions(given, "the search options");
      return { work: async (session, begun) => search(session, await open(), options, begun) };
    });
  }

  perft(position: unknown, givenDepth: unknown, given: unknown = {}): Promise<PerftResult> {
    return this.#enqueue(() => {
      const open = snapshot(position);
      const depth = checkPerftDepth(givenDepth, "depth");
      const options = checkPerftOptions(given, "the perft options");
      return {
        work: async (session) => perft(session, await open(), depth, options),
        signal: options.signal,
      };
    });
  }

  async clear(): Promise<void> {
    await this.#enqueue(() => ({ work: (session) => session.request("clear", null) }));
  }

  async dispose(): Promise<void> {
    this.#disposal ??= new DamaError("DISPOSED", "the engine has been disposed of");
    this.#rejectPending(this.#disposal);
    const session = this.#session;
    this.#session = undefined;
    await session?.close(this.#disposal);
  }
}

/** `makers` are tried in order, unless the caller has asked for something else. */
export async function openEngine(
  given: EngineOptions | undefined,
  makers: readonly WorkerMaker[],
): Promise<Engine> {
  const options = checkEngineOptions(given === undefined ? {} : given, "the engine options");
  const { hashMb = DEFAULT_HASH_MB, worker = true } = options;
  checkRuntime();
  const inWorker =
    (make: WorkerMaker): Starter =>
    async (listener) =>
      linkToWorker(await make(), listener);
  const starters = worker ? (worker === true ? makers : [worker]).map(inWorker) : [linkInThread];
  const engine = new QueuedEngine(starters, hashMb);
  // The first call starts the worker and allocates the table, so a failure of either shows here.
  await engine.clear();
  return engine;
}
