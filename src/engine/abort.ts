// One listener on a signal for all the calls that share it, as Node warns of more than ten.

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
