// Ctrl-C.

import { Progress } from "./progress.js";

type Work<T> = (signal: AbortSignal, progress: Progress) => Promise<T>;

/** Runs some work with a signal that Ctrl-C aborts, and a line of progress that goes when it ends. */
export async function interruptible<T>(work: Work<T>): Promise<T> {
  const controller = new AbortController();
  const progress = new Progress();
  const abort = (): void => {
    controller.abort();
  };
  process.on("SIGINT", abort);
  try {
    return await work(controller.signal, progress);
  } finally {
    process.off("SIGINT", abort);
    progress.clear();
  }
}

/** Gives nothing if the work throws the signal's reason. */
export function unlessInterrupted<T>(work: Work<T>): Promise<T | undefined> {
  return interruptible((signal, progress) =>
    work(signal, progress).catch((error: unknown) => {
      if (!signal.aborted || error !== signal.reason) throw error;
      return undefined;
    }),
  );
}
