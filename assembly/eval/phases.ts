// The net has weights of its own for each stage of the game. A position's phase
// is its band of piece counts, and whether any piece is a king. The phase picks
// an expert, a first layer that serves a few phases; with whether a capture is
// threatened, it also picks a head, a set of output weights.

import { count } from "../board/bits";
import { WIDE } from "../board/geometry";
import { Far, isNear, Near } from "../board/side";
import { capturers } from "../movegen/jumps";

export type Phase = i32;
export type Expert = i32;
export type Head = i32;

const BANDS: i32 = 8;
const PIECES_PER_BAND: u32 = WIDE ? 5 : 3;
export const HEADS: i32 = 2 * 2 * BANDS;

/** The experts for positions with kings come first. The others have no rows for kings. */
export const KING_EXPERTS: i32 = WIDE ? 2 : 3;
export const EXPERTS: i32 = KING_EXPERTS + 4;
/** Each phase's expert, a hexadecimal digit each, from the lowest: with kings, then without. */
const EXPERT_OF_PHASE: u64 = WIDE ? 0x55443222_11111110 : 0x66543333_22222100;


@inline
export function phaseOf(pieces: Bitboard, kings: Bitboard): Phase {
  return <i32>(<u32>(count(pieces) - 1) / PIECES_PER_BAND) + select<i32>(0, BANDS, kings != 0);
}


@inline
export function expertOf(phase: Phase): Expert {
  return (<i32>(EXPERT_OF_PHASE >> (<u64>phase * 4))) & 15;
}


@inline
export function headOf<Us>(phase: Phase, own: Bitboard, enemy: Bitboard, kings: Bitboard): Head {
  const threats = isNear<Us>()
    ? capturers<Far>(enemy, own, kings)
    : capturers<Near>(enemy, own, kings);
  return 2 * phase + <i32>(threats != 0);
}


@inline
export function isThreatHead(head: Head): bool {
  return (head & 1) != 0;
}
