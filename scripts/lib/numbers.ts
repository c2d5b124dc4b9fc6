// Flags that take a whole number.

import { atMost, wholeFrom } from "../../src/checks.js";
import { numberFlag } from "../../src/cli/flags/flags.js";

interface Range {
  usual: number;
  least: number;
  most?: number;
}

export function wholeFlags<Name extends string>(
  flags: Partial<Record<NoInfer<Name>, string>>,
  ranges: Record<Name, Range>,
): Record<Name, number> {
  const values = Object.entries<Range>(ranges).map(([name, { usual, least, most = 2 ** 30 }]) => [
    name,
    numberFlag(flags[name as Name], name, atMost(most, wholeFrom(least))) ?? usual,
  ]);
  return Object.fromEntries(values) as Record<Name, number>;
}
