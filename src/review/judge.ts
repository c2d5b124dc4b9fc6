// From searched lines to verdicts, puzzles and accuracy, all by expected points.

import type { Line } from "../engine/types.js";
import { wdlOf } from "../engine/wdl.js";
import type { GameRecord } from "../game/record.js";
import type { Verdict } from "./types.js";
import { VERDICT_COEFFICIENTS } from "./verdict-coefficients.js";

/** The expected points that a move gives away to earn each verdict. A win is 1, and a draw 0.5. */
const BLUNDER = 0.3;
const MISTAKE = 0.2;
const INACCURACY = 0.1;

/** A puzzle's solution wins at least this share of games, and no other move more than that. */
const SOLUTION_WINS = 0.8;
const RIVAL_WINS = 1 / 3;

/** What a move in a decided game counts for in accuracy, beside 1 for a move in a level game. */
const LEAST_WEIGHT = 0.05;

/** The expected points of a position's best move, and how many of them the player gave away. */
export interface Choice {
  points: number;
  lost: number;
}

/** A line's own `wdl` is for engines, which hold many a position that a person would lose. */
const chancesFor = (record: GameRecord, { score, proven }: Line): Line["wdl"] =>
  wdlOf(record, score, proven, VERDICT_COEFFICIENTS);

export function expectedPoints(record: GameRecord, line: Line): number {
  const { win, draw } = chancesFor(record, line);
  return win + draw / 2;
}

export function choiceOf(record: GameRecord, best: Line, played: Line): Choice {
  const points = expectedPoints(record, best);
  return { points, lost: Math.max(0, points - expectedPoints(record, played)) };
}

/** `rival` is the best of the other moves. */
export function verdictOf(record: GameRecord, played: Line, rival: Line | undefined): Verdict {
  if (!rival) return "forced";
  if (played.score >= rival.score) return "best";
  const { lost } = choiceOf(record, rival, played);
  if (lost >= BLUNDER) return "blunder";
  if (lost >= MISTAKE) return "mistake";
  return lost >= INACCURACY ? "inaccuracy" : "good";
}

/** Takes a position's best lines, in order. */
export function isPuzzle(record: GameRecord, [best, next]: readonly (Line | undefined)[]): boolean {
  if (!best || !next) return false;
  return (
    chancesFor(record, best).win >= SOLUTION_WINS && chancesFor(record, next).win <= RIVAL_WINS
  );
}

/**
 * A weighted mean of one player's choices. Once a game is decided no move can lose
 * points, so equal weights would reward a player for losing early.
 */
export function accuracyOf(choices: readonly Choice[]): number | null {
  let [faults, weights] = [0, 0];
  for (const { points, lost } of choices) {
    const fault = Math.min(1, lost / BLUNDER);
    const weight = Math.max(4 * points * (1 - points), fault, LEAST_WEIGHT);
    faults += weight * fault;
    weights += weight;
  }
  return weights ? 100 * (1 - faults / weights) : null;
}
