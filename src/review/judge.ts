// From searched lines to verdicts, puzzles and accuracy, all by expected points.

import type { Line } from "../engine/types.js";
import type { ReviewedMove, Verdict } from "./types.js";

/** The expected points that a move gives away to earn each verdict. A win is 1, and a draw 0.5. */
const BLUNDER = 0.3;
const MISTAKE = 0.2;
const INACCURACY = 0.1;

/** A puzzle's solution wins at least this share of games, and no other move more than that. */
const SOLUTION_WINS = 0.8;
const RIVAL_WINS = 1 / 3;

/** What a move in a decided game counts for in accuracy, beside 1 for a move in a level game. */
const LEAST_WEIGHT = 0.05;

const expectedPoints = ({ wdl }: Line): number => wdl.win + wdl.draw / 2;

const pointsLost = (best: Line, played: Line): number =>
  Math.max(0, expectedPoints(best) - expectedPoints(played));

/** For a move that was not the only one. */
export function verdictOf(best: Line, played: Line): Verdict {
  if (played.score >= best.score) return "best";
  const lost = pointsLost(best, played);
  if (lost >= BLUNDER) return "blunder";
  if (lost >= MISTAKE) return "mistake";
  return lost >= INACCURACY ? "inaccuracy" : "good";
}

/** `lines` are a position's best, in order. */
export function isPuzzle([best, rival]: readonly Line[]): boolean {
  return !!best && !!rival && best.wdl.win >= SOLUTION_WINS && rival.wdl.win <= RIVAL_WINS;
}

/**
 * A weighted mean of one player's moves. Once a game is decided no move can lose
 * points, so equal weights would reward a player for losing early.
 */
export function accuracyOf(moves: readonly ReviewedMove[]): number | null {
  let [faults, weights] = [0, 0];
  for (const { best, played, verdict } of moves) {
    if (verdict === "forced") continue;
    const fault = Math.min(1, pointsLost(best, played) / BLUNDER);
    const points = expectedPoints(best);
    const weight = Math.max(4 * points * (1 - points), fault, LEAST_WEIGHT);
    faults += weight * fault;
    weights += weight;
  }
  return weights ? 100 * (1 - faults / weights) : null;
}
