// Lets a few pieces of work run at once, and the rest wait in order.

import { onAbort } from "../engine/abort.js";

export class Turns {
  private readonly waiting = new Set<() => void>();

  constructor(private free: number) {}

  /** Rejects with the signal's reason if that is aborted during the wait. */
  async take<T>(work: () => Promise<T>, signal: AbortSignal): Promise<T> {
    if (this.free) this.free--;
    else await this.wait(signal);
    try {
      return await work();
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.free++;
    }
  }

  private wait(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        this.waiting.delete(start);
        stopListening();
        resolve();
      };
      const stopListening = onAbort(signal, () => {
        this.waiting.delete(start);
        reject(signal.reason as Error);
      });
      this.waiting.add(start);
    });
  }
}
