// One listener on a signal for all the calls that share it, as Node warns of more than ten.

const watches = new WeakMap<AbortSignal, [hearers: Set<() => void>, tell: () => void]>();

/** Returns the function that stops listening. */
export function onAbort(signal: AbortSignal | undefined, hear: () => void): () => void {
  if (!signal) return () => undefined;
  const [hearers, tell]: [Set<() => void>, () => void] = watches.get(signal) ?? [
    new Set(),
    () => {
      for (const each of hearers) each();
    },
  ];
  watches.set(signal, [hearers.add(hear), tell]);
  signal.addEventListener("abort", tell);
  return () => {
    hearers.delete(hear);
    if (!hearers.size) signal.removeEventListener("abort", tell);
  };
}
