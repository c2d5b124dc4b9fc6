// Waits that a signal may cut short.

/** A timer of more than this would fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One listener on a signal serves all the calls that share it, as Node warns of more than ten. */
const watches = new WeakMap<AbortSignal, [listeners: Set<() => void>, tell: () => void]>();

/** Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, listener: () => void): () => void {
  if (!signal) return () => undefined;
  const [listeners, tell]: [Set<() => void>, () => void] = watches.get(signal) ?? [
    new Set(),
    () => {
      for (const each of listeners) each();
    },
  ];
  watches.set(signal, [listeners.add(listener), tell]);
  signal.addEventListener("abort", tell);
  return () => {
    listeners.delete(listener);
    if (!listeners.size) signal.removeEventListener("abort", tell);
  };
}

/** What a promise gives, or undefined if it takes longer than `ms` or the signal comes first. */
export function within<T>(
  ms: number,
  promise: Promise<T>,
  signal?: AbortSignal,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => {
      clearTimeout(timer);
      stopListening();
      resolve(undefined);
    };
    const timer = setTimeout(
      giveUp,
      signal?.aborted || ms < 0 ? 0 : Math.min(ms, LONGEST_TIMER_MS),
    );
    const stopListening = onAbort(signal, giveUp);
    void promise.then(resolve, reject).then(giveUp);
  });
}
