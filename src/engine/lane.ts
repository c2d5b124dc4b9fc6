// Where one call at a time runs: its own threads and hash table, started on first need.

import { DamaError } from "../errors.js";
import type { MemoryPlan } from "../wasm/jobs.js";
import type { EndingSource } from "./endings.js";
import { type Starters, ThreadPool } from "./thread-pool.js";
import type { Evaluation } from "./types.js";

export class Lane {
  isBusy = false;
  /** Why it has ended, once it has. */
  #failure: DamaError | undefined;
  /** The pool that searches, and the one that a hashed count has while it runs. */
  readonly #pools: Partial<Record<MemoryPlan["use"], ThreadPool>> = {};

  /** `onDeath` hears if a worker that had started ends without being told to. */
  constructor(
    private readonly starters: readonly Starters[],
    private readonly threads: number,
    readonly endings: EndingSource,
    readonly evaluation: Evaluation,
    private readonly onDeath: (failure: DamaError) => void,
  ) {}

  /** The running pool for a table, or a new one from the first starters that work. */
  async connect(hash: MemoryPlan): Promise<ThreadPool> {
    const running = this.#pools[hash.use];
    if (running && !running.failure) return running;
    if (hash.use === "search")
      hash = { ...hash, tablesBytes: this.endings.bytes, patterns: this.evaluation === "full" };
    let failure: unknown;
    for (const starters of this.starters) {
      if (this.#failure) throw this.#failure;
      let opened = false;
      const pool = new ThreadPool(this.threads, (death) => {
        if (opened) this.onDeath(death);
      });
      this.#pools[hash.use] = pool;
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

  /** Ends its workers for good. */
  close(reason: DamaError): Promise<unknown> {
    this.#failure = reason;
    return Promise.all(Object.values(this.#pools).map((pool) => pool.close(reason)));
  }
}
