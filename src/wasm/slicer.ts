// A thread cannot hear a message in mid-call, so every few milliseconds the core's
// call stack is suspended, and resumed a task later.

import type { Exports } from "./generated/core.js";

/** Binaryen's Asyncify pass adds these to the core. */
export type CoreExports = Exports &
  Record<`asyncify_start_${"unwind" | "rewind"}`, (area: number) => void> &
  Record<`asyncify_stop_${"unwind" | "rewind"}`, () => void>;

const SLICE_MS = 4;

/** Lets the thread's waiting messages and timers run. A timeout would idle for 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    if (typeof setImmediate === "function") {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export class Slicer {
  private sliceEnd = 0;
  /** Where the call stack lies while it is suspended; otherwise 0. */
  private suspendedAt = 0;

  startSlice(): void {
    this.sliceEnd = performance.now() + SLICE_MS;
  }

  /** The core gets here twice around a suspension: to begin it, and on its way back in. */
  poll(exports: CoreExports): void {
    if (this.suspendedAt) {
      exports.asyncify_stop_rewind();
      this.suspendedAt = 0;
    } else if (performance.now() >= this.sliceEnd) {
      this.suspendedAt = exports.openSuspendArea();
      exports.asyncify_start_unwind(this.suspendedAt);
    }
  }

  async run<T>(exports: CoreExports, call: () => T, betweenSlices?: () => void): Promise<T> {
    for (;;) {
      const result = call();
      if (!this.suspendedAt) return result;
      exports.asyncify_stop_unwind();
      betweenSlices?.();
      await nextTask();
      this.startSlice();
      exports.asyncify_start_rewind(this.suspendedAt);
    }
  }
}
