// The limit on plain moves in a row with one king, for a player who has a man.

import { bit } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { KING_STREAK_LIMIT } from "../rules";

const LONGEST_STREAK: i32 = 3;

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
  const streak = <i32>state.ownStreak;
  const before = (streak & 63) == move.from ? streak >> 6 : 0;
  return <u8>(move.to | (min(before + 1, LONGEST_STREAK) << 6));
}
