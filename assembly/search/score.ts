import { PROVEN, Result, RESULT_MASK, WIN } from "../contract";
import { Outcome } from "../outcome";

/** Hundredths of a man for the side to move, or a win counted in plies from the root. */
export type Score = i32;
/** Plies left to search. */
export type Depth = i32;
/** Plies from the root. */
export type Ply = i32;

export const INFINITE: Score = WIN + 1;
/** Leaves room below `PROVEN` for any margin that the search adds. */
export const MAX_EVALUATION: Score = 20000;


@inline
export function isProven(score: Score): bool {
  return abs(score) >= PROVEN;
}

/** The plies from the root to a proven end. */
@inline
export function pliesToEnd(score: Score): Ply {
  return WIN - abs(score);
}


@inline
export function scoreOf(outcome: Outcome, ply: Ply): Score {
  const result = outcome & RESULT_MASK;
  return result == Result.Loss ? ply - WIN : result == Result.Win ? WIN - ply : 0;
}

/** Counts a proven score from a point `plies` further down the line. */
@inline
export function rebased(score: Score, plies: i32): Score {
  return score >= PROVEN ? score + plies : score <= -PROVEN ? score - plies : score;
}
