import { DECISIVE, KNOWN_WIN, LONGEST_WIN, PROVEN, WIN } from "../contract";

/** Hundredths of a man for the side to move, or a win: `contract.ts` has the bands. */
export type Score = i32;
/** Plies left to search. */
export type Depth = i32;
/** Plies from the root. */
export type Ply = i32;

export const INFINITE: Score = WIN + 1;
export const NO_SCORE: Score = i32.MIN_VALUE;
/** Leaves room below `DECISIVE` for any margin that the search adds. */
export const MAX_EVALUATION: Score = 20000;

/** Whether a score is a win or a loss, proven or not, and so no evaluation. */
@inline
export function isDecisive(score: Score): bool {
  return abs(score) >= DECISIVE;
}


@inline
export function isProven(score: Score): bool {
  return abs(score) >= PROVEN;
}

/** Whether a score is a win or loss in a known number of plies. */
@inline
export function hasDistance(score: Score): bool {
  return abs(score) >= LONGEST_WIN;
}

/** A search's window has room for a score. A bias or a margin may carry it past the scores. */
@inline
export function isWindow(alpha: Score, beta: Score): bool {
  return alpha < beta && alpha >= -2 * INFINITE && beta <= 2 * INFINITE;
}

/** The plies from the root to the end, or to where a win is known; more than any search has, if it is not proven. */
@inline
export function pliesToEnd(score: Score): Ply {
  return (hasDistance(score) ? WIN : KNOWN_WIN) - abs(score);
}

/** Counts a decisive score from a point `plies` further down the line. */
@inline
export function rebased(score: Score, plies: i32): Score {
  return score >= DECISIVE ? score + plies : score <= -DECISIVE ? score - plies : score;
}
