// Which captures come first. Only those of the highest rank are legal.

import { count } from "../board/bits";
import { MAX_VICTIMS } from "../contract";
import {
  EARLIEST_KINGS,
  HIGHEST_VALUE,
  KING_BREAKS_TIES,
  KING_CAPTURES_FIRST,
  MOST_KINGS,
  MOST_PIECES,
} from "../rules";

/**
 * One field for each test, the first test highest:
 * by a king (1 bit), pieces (5), value (11), by a king (1), kings (5), their order (20).
 */
export type Rank = u64;

/** One bit for each victim that is a king, the first victim's highest. */
export type KingOrder = u32;

// Up to 31 kings, n of them are worth more than 2n - 1 men and less than 2n.
const MAN_VALUE: i32 = 32;
const KING_VALUE: i32 = 63;

/** Whether taking a king can rank above taking a man. */
export const KINGS_RANK_HIGHER: bool = HIGHEST_VALUE || MOST_KINGS || EARLIEST_KINGS;

/** Adds a victim, which `captured` already holds. */
@inline
export function orderWith(order: KingOrder, isKing: bool, captured: Bitboard): KingOrder {
  return EARLIEST_KINGS ? order | ((<KingOrder>isKing) << (MAX_VICTIMS - count(captured))) : 0;
}


@inline
export function rankOf(byKing: bool, captured: Bitboard, kings: Bitboard, order: KingOrder): Rank {
  let rank: Rank = 0;
  if (KING_CAPTURES_FIRST) rank |= (<Rank>byKing) << 42;
  if (MOST_PIECES) rank |= (<Rank>count(captured)) << 37;
  if (HIGHEST_VALUE) {
    const value = MAN_VALUE * count(captured & ~kings) + KING_VALUE * count(captured & kings);
    rank |= (<Rank>value) << 26;
  }
  if (KING_BREAKS_TIES) rank |= (<Rank>byKing) << 25;
  if (MOST_KINGS) rank |= (<Rank>count(captured & kings)) << 20;
  if (EARLIEST_KINGS) rank |= order;
  return rank;
}
