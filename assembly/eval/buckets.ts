// The net has weights of its own for each stage of the game. A position's phase
// is its band of piece counts, and whether any piece is a king. The phase picks
// an input bucket, a first layer that serves a few phases; with whether a capture is
// threatened, it also picks an output bucket, a set of output weights.

import { count } from "../board/bits";
import { WIDE } from "../board/geometry";
import { Far, isNear, Near } from "../board/side";
import { capturers } from "../movegen/jumps";

export type Phase = i32;
export type InputBucket = i32;
export type OutputBucket = i32;

const BANDS: i32 = 8;
const PIECES_PER_BAND: u32 = WIDE ? 5 : 3;
export const MOST_PIECES_ON_BOARD: i32 = BANDS * <i32>PIECES_PER_BAND;
export const OUTPUT_BUCKETS: i32 = 2 * 2 * BANDS;

/** The input buckets for positions with kings come first. The others have no rows for kings. */
export const KING_BUCKETS: i32 = WIDE ? 2 : 3;
export const INPUT_BUCKETS: i32 = KING_BUCKETS + 4;
/** Each phase's input bucket, a hexadecimal digit each, from the lowest: with kings, then without. */
const INPUT_BUCKET_OF_PHASE: u64 = WIDE ? 0x55443222_11111110 : 0x66543333_22222100;


@inline
export function phaseOf(pieces: Bitboard, kings: Bitboard): Phase {
  assert(count(pieces) > 0 && count(pieces) <= MOST_PIECES_ON_BOARD);
  return <i32>(<u32>(count(pieces) - 1) / PIECES_PER_BAND) + select<i32>(0, BANDS, kings != 0);
}


@inline
export function inputBucketOf(phase: Phase): InputBucket {
  return (<i32>(INPUT_BUCKET_OF_PHASE >> (<u64>phase * 4))) & 15;
}


@inline
export function outputBucketOf<Us>(
  phase: Phase,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
): OutputBucket {
  const threats = isNear<Us>()
    ? capturers<Far>(enemy, own, kings)
    : capturers<Near>(enemy, own, kings);
  return 2 * phase + <i32>(threats != 0);
}


@inline
export function isThreatBucket(outputBucket: OutputBucket): bool {
  return (outputBucket & 1) != 0;
}
