// The two clocks of a game. They know whose turn it is only as "the mover" and "the waiter".

import type { SavedClock } from "./types.js";

export class Clocks {
  readonly #baseMs: number;
  readonly #incrementMs: number;
  readonly #leftMs: number[];
  #since: number | undefined;
  #usedMs: number;

  constructor({ baseMs, incrementMs = 0, leftMs = [], since, usedMs = 0 }: SavedClock) {
    this.#baseMs = baseMs;
    this.#incrementMs = incrementMs;
    this.#leftMs = [...leftMs];
    this.#since = since;
    this.#usedMs = usedMs;
  }

  get isRunning(): boolean {
    return this.#since !== undefined;
  }

  /** A computer's time can be set back, which must give nobody more than they had. */
  #used(now: number): number {
    return this.#since === undefined ? this.#usedMs : Math.max(now - this.#since, 0);
  }

  /** What the side that moved so many plies ago had left then. */
  #leftBefore(plies: number): number {
    return this.#leftMs[this.#leftMs.length - plies] ?? this.#baseMs;
  }

  /** What the side to move has left. */
  moverMs(now: number): number {
    return Math.max(this.#leftBefore(2) - this.#used(now), 0);
  }

  /** What the other side has left. */
  get waiterMs(): number {
    return this.#leftBefore(1);
  }

  /** Ends a turn, and starts the other side's clock. */
  press(now: number): void {
    this.#leftMs.push(this.moverMs(now) + this.#incrementMs);
    this.#since = now;
  }

  /** Sets both clocks, and starts the mover's. */
  set(moverMs: number, waiterMs: number, now: number): void {
    this.#leftMs.splice(-2, 2, moverMs, waiterMs);
    this.#since = now;
  }

  stop(now: number): void {
    this.#usedMs = this.#used(now);
    this.#since = undefined;
  }

  /** Begins an earlier turn again, with the time that it began with. */
  takeBack(plies: number, now: number): void {
    this.#leftMs.length = Math.max(this.#leftMs.length - plies, 0);
    this.#since = this.#leftMs.length ? now : undefined;
    this.#usedMs = 0;
  }

  toJSON(): SavedClock {
    return {
      baseMs: this.#baseMs,
      incrementMs: this.#incrementMs,
      leftMs: [...this.#leftMs],
      ...(this.#since === undefined ? { usedMs: this.#usedMs } : { since: this.#since }),
    };
  }
}
