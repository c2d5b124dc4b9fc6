/** AssemblyScript's declarations, which the build scripts bring in, say that `at` always finds one. */
export function lastOf<T>(items: readonly T[]): T | undefined {
  return items.length ? items[items.length - 1] : undefined;
}
