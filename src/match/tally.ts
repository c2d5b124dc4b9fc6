// A match's score so far, for player A.

import type { Fault } from "./contestant.js";
import { logLikelihoodRatio, SPRT_BOUND } from "./stats.js";

/** A sequential test waits for this many pairs, as its variance is an estimate. */
const FEWEST_PAIRS = 20;

export class Tally {
  wins = 0;
  draws = 0;
  losses = 0;
  readonly pairs: number[] = [];
  readonly faults: { player: "A" | "B"; kind: Fault; detail: string }[] = [];

  constructor(private readonly sprt?: readonly [number, number]) {}

  /** The two games of an opening. */
  add(points: readonly number[]): void {
    for (const each of points) this[each === 1 ? "wins" : each ? "draws" : "losses"]++;
    this.pairs.push(points.reduce((sum, each) => sum + each) / points.length);
  }

  get test(): { llr: number; accepted: number | null } | undefined {
    if (!this.sprt) return undefined;
    const llr = logLikelihoodRatio(this.pairs, ...this.sprt);
    const settled = this.pairs.length >= FEWEST_PAIRS && Math.abs(llr) >= SPRT_BOUND;
    return { llr, accepted: settled ? this.sprt[llr > 0 ? 1 : 0] : null };
  }
}
