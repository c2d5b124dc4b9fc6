// The limit on plain moves in a row with one king, for a player who has a man.

import { bit } from "../board/bits";
import { Square } from "../board/geometry";
import { Move } from "../board/move";
import { State } from "../board/state";
import { KING_STREAK_LIMIT } from "../rules";

export const LONGEST_STREAK: i32 = 3;


@inline
export function streakOf(square: Square, moves: i32): u8 {
  return <u8>(square | (min(moves, LONGEST_STREAK) << 6));
}

/** The moves of a streak, if it is that of the king on this square; else 0. */
@inline
export function streakLength(streak: i32, square: Square): i32 {
  return (streak & 63) == square ? streak >> 6 : 0;
}

/** The pieces that may make a plain move. */
@inline
export function plainMovers(state: State): Bitboard {
  const own = state.own;
  if (!KING_STREAK_LIMIT || (<i32>state.ownStreak) >> 6 < LONGEST_STREAK) return own;
  return own & ~state.kings ? own & ~bit(state.ownStreak & 63) : own;
}

/** The mover's streak after a move. */
@inline
export function streakAfter(state: State, move: Move): u8 {
  const counts = state.kings & bit(move.from) && !move.captured && state.own & ~state.kings;
  if (!counts) return 0;
  return streakOf(move.to, streakLength(state.ownStreak, move.from) + 1);
}
