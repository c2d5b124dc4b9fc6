// The net has weights of its own for each stage of the game. A position's phase
// is its band of piece counts, and whether any piece is a king. The phase picks
// an input bucket, a first layer that serves a few phases; with whether a capture is
// threatened, it also picks an output bucket, a set of output weights.

import { count } from "../board/bits";
import { MAX_PIECES } from "../board/constants";
import { Far, isNear, Near } from "../board/side";
import { capturers } from "../movegen/jumps";
import { INPUT_BUCKET_OF_PHASE } from "./shape";

export type Phase = i32;
export type InputBucket = i32;
export type OutputBucket = i32;

const BANDS: i32 = 8;
const PIECES_PER_BAND: u32 = (2 * MAX_PIECES + BANDS - 1) / BANDS;
export const MOST_PIECES_ON_BOARD: i32 = BANDS * <i32>PIECES_PER_BAND;
export const OUTPUT_BUCKETS: i32 = 2 * 2 * BANDS;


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
