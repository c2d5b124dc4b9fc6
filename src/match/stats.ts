// Elo from pairs of games. The two games of an opening are not independent, so
// the pair is the unit of every variance.

export interface Estimate {
  /** The first player's share of the points. */
  score: number;
  elo: number;
  /** The 95% interval. */
  low: number;
  high: number;
}

export const Z_95 = 1.96;
/** A sequential test errs this often, each way. */
const SPRT_ERROR = 0.05;
export const SPRT_BOUND = Math.log((1 - SPRT_ERROR) / SPRT_ERROR);

function eloOf(score: number): number {
  if (score <= 0 || score >= 1) return score <= 0 ? -Infinity : Infinity;
  return 400 * Math.log10(score / (1 - score));
}

function scoreOf(elo: number): number {
  return 1 / (1 + 10 ** (-elo / 400));
}

/** `pairs` holds the first player's share of each pair's points: 0, 0.25, 0.5, 0.75 or 1. */
function moments(pairs: readonly number[]): { mean: number; varianceOfMean: number } {
  const mean = pairs.reduce((sum, pair) => sum + pair, 0) / pairs.length;
  // One imagined pair a quarter from the mean keeps a run of equal results from looking certain.
  const squares = pairs.reduce((sum, pair) => sum + (pair - mean) ** 2, 0.25 ** 2);
  return { mean, varianceOfMean: squares / pairs.length ** 2 };
}

export function estimate(pairs: readonly number[]): Estimate {
  const { mean, varianceOfMean } = moments(pairs);
  const margin = Z_95 * Math.sqrt(varianceOfMean);
  return { score: mean, elo: eloOf(mean), low: eloOf(mean - margin), high: eloOf(mean + margin) };
}

export function describeElo({ elo, low, high }: Estimate): string {
  const signed = (value: number): string => (value > 0 ? "+" : "") + value.toFixed(1);
  return `Elo ${signed(elo)} (95%: ${signed(low)} to ${signed(high)})`;
}

/** How much better `elo1` explains the results than `elo0`, by the normal approximation. */
export function logLikelihoodRatio(pairs: readonly number[], elo0: number, elo1: number): number {
  const { mean, varianceOfMean } = moments(pairs);
  const [score0, score1] = [scoreOf(elo0), scoreOf(elo1)];
  return ((score1 - score0) * (2 * mean - score0 - score1)) / (2 * varianceOfMean);
}
