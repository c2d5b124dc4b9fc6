// What a test prints.

import { describeElo, estimate, SPRT_BOUND } from "../../src/match/stats.js";
import type { Tally } from "../../src/match/tally.js";
import type { Speed } from "./speed.js";

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function describeSpeed({ ratio, margin, turns, nodesPerSecond: { a, b } }: Speed): string {
  const rates = `${(a / 1e6).toFixed(2)} and ${(b / 1e6).toFixed(2)} million nodes a second`;
  return `speed of A over B: ${ratio.toFixed(3)} ±${percent(margin)} (95%, ${turns} turns; ${rates})`;
}

/** In one line, of a tally that has a pair. */
export function describeScore({ pairs, draws, test }: Tally): string {
  const games = 2 * pairs.length;
  return `${games} games, ${describeElo(estimate(pairs))}, ${percent(draws / games)} drawn, LLR ${test?.llr.toFixed(2)}`;
}

export function describeCounts({ wins, draws, losses, pairs }: Tally, meanLead: number): string {
  const counts = [0, 0.25, 0.5, 0.75, 1].map(
    (share) => pairs.filter((pair) => pair === share).length,
  );
  return (
    `+${wins} =${draws} -${losses}; pairs in which A scored 0, 0.5, 1, 1.5 and 2: ${counts.join(" ")}; ` +
    `mean lead of the openings ${(meanLead / 100).toFixed(2)} men`
  );
}

export function describeVerdict({ test }: Tally, [elo0, elo1]: readonly [number, number]): string {
  const accepted = test?.accepted ?? null;
  if (accepted === null) return `undecided: the LLR has not reached ±${SPRT_BOUND.toFixed(2)}`;
  return `${accepted} Elo accepted against ${accepted === elo0 ? elo1 : elo0}`;
}
