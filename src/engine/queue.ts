// Starts calls in the order they were made, each in the first lane that is free.

import type { DamaError } from "../errors.js";
import { onAbort } from "./abort.js";

/** Where one call at a time runs. */
export interface Slot {
  isBusy: boolean;
  close?(reason: DamaError): Promise<unknown>;
}

interface Call<T, Lane> {
  work: (lane: Lane) => Promise<T>;
  /** It rejects the call, unless there is an `instead`. */
  signal?: AbortSignal | undefined;
  /** Answers a call that is aborted while it waits. */
  instead?: () => Promise<T>;
  /** When its player's clock runs out, by `performance.now()`. */
  deadline?: number | undefined;
}

export class Queue<Lane extends Slot = Slot> {
  readonly #lanes: Lane[] = [];
  /** What starts each call that waits, and its deadline. */
  readonly #waiting = new Map<(lane: Lane) => Promise<unknown>, number>();
  /** Rejects each call that has not settled. */
  readonly #pending = new Set<(reason: unknown) => void>();

  constructor(
    private readonly concurrency: number,
    private readonly makeLane: (onDeath: (failure: DamaError) => void) => Lane,
  ) {}

  add<T>({ work, signal, instead, deadline = 0 }: Call<T, Lane>): Promise<T> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(start);
        this.#pending.delete(fail);
        stopListening();
      };
      const succeed = (result: T | Promise<T>): void => {
        leave();
        resolve(result);
      };
      const fail = (reason: unknown): void => {
        leave();
        reject(reason);
      };
      const start = (lane: Lane): Promise<void> =>
        work(lane)
          .finally(() => (lane.isBusy = false))
          .then(succeed, fail);
      const abort = (): void => {
        if (!instead) fail(signal?.reason);
        else if (this.#waiting.has(start)) succeed(instead());
      };
      const stopListening = onAbort(signal, abort);
      this.#pending.add(fail);
      this.#waiting.set(start, deadline);
      this.#advance();
      if (signal?.aborted) abort();
    });
  }

  #advance(): void {
    for (const start of this.#waiting.keys()) {
      let at = 0;
      while (this.#lanes[at]?.isBusy) at++;
      if (at === this.concurrency) return;
      const lane = (this.#lanes[at] ??= this.makeLane((failure) => void this.end(failure)));
      lane.isBusy = true;
      this.#waiting.delete(start);
      void start(lane).then(() => {
        this.#advance();
      });
    }
  }

  /**
   * A search's thinking also runs down the clocks of those that wait. So it plans with the
   * lowest of them, and takes only its share of what it would take alone.
   */
  share<Clock extends { remainingMs: number; incrementMs: number }>(clock: Clock): Clock {
    const now = performance.now();
    let { remainingMs } = clock;
    let crowd = 1;
    for (const deadline of this.#waiting.values()) {
      if (deadline <= now) continue;
      remainingMs = Math.min(remainingMs, deadline - now);
      crowd += 1 / this.concurrency;
    }
    return { ...clock, remainingMs: remainingMs / crowd, incrementMs: clock.incrementMs / crowd };
  }

  /** Rejects every pending call and ends every worker. A later call gets new ones. */
  end(reason: DamaError): Promise<unknown> {
    for (const fail of this.#pending) fail(reason);
    return Promise.all(this.#lanes.splice(0).map(async (lane) => lane.close?.(reason)));
  }
}
