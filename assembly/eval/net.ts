// The layout of a net in memory:
//
//   scales          64 bytes: `NetScales`, then zeros
//   output biases   i32[OUTPUT_BUCKETS]
//   output weights  i16[OUTPUT_BUCKETS][UNITS]
//   each input bucket     unit biases i16[UNITS], then piece weights i16[planes][BIT_COUNT][UNITS]
//
// Each row of `UNITS` is followed by the lanes of `windows.ts`.
// The board is turned so that the side to move is at the bottom. `net-file.ts` has the file.

import { BIT_COUNT, TURNED_ZERO } from "../board/constants";
import { NET_ADDRESS, NET_ROW_BYTES, NET_UNITS } from "../contract";
import { InputBucket, OUTPUT_BUCKETS, OutputBucket } from "./buckets";
import { INPUT_BUCKETS, KING_BUCKETS } from "./shape";

export enum Plane {
  OwnMen,
  EnemyMen,
  OwnKings,
  EnemyKings,
}

export const UNITS: i32 = NET_UNITS;

/** A unit's value when it is fully on. */
export const UNIT_ONE: i32 = 255;
/** An output weight of one logit. */
export const WEIGHT_ONE: i32 = 64;
/** The largest output weight whose product with a unit fits an `i16`. */
export const MAX_WEIGHT: i32 = 127;
/** The output sum that stands for one logit. */
export const OUTPUT_ONE: i32 = UNIT_ONE * UNIT_ONE * WEIGHT_ONE;


@unmanaged
export class NetScales {
  /** Material, in hundredths of a man. The units learn what it misses. */
  manValue: i32;
  kingValue: i32;
  /** Hundredths of a man for each unit of the output sum, times 2^32. */
  scale: i32;
  /** It was trained with patterns, and is no evaluation without them. */
  hasPatterns: bool;
}
export const SCALES_BYTES: i32 = 64;

/** An input bucket's rows: its biases, then the planes of men, then those of kings if it has them. */
export const MAN_ROWS: i32 = 1 + 2 * BIT_COUNT;
export const KING_ROWS: i32 = 2 * BIT_COUNT;
export const ALL_ROWS: i32 = OUTPUT_BUCKETS + INPUT_BUCKETS * MAN_ROWS + KING_BUCKETS * KING_ROWS;

export const UNIT_BYTES: i32 = UNITS * 2;
export const ROW_BYTES: i32 = NET_ROW_BYTES;
// Offsets from the start of the net.
export const OUTPUT_BIASES: usize = SCALES_BYTES;
export const OUTPUT_WEIGHTS: usize = OUTPUT_BIASES + OUTPUT_BUCKETS * 4;
export const NET_END: usize = OUTPUT_WEIGHTS + ALL_ROWS * ROW_BYTES;
/** Each input bucket has zeros in this row, which is that of a man of its own on the top row. */
export const ZERO_ROW: i32 = 1 + TURNED_ZERO;


@inline
export function netScales(): NetScales {
  return changetype<NetScales>(<usize>NET_ADDRESS);
}

/** The address of a row, counted from the first output bucket's. */
@inline
export function rowAddress(row: i32): usize {
  return <usize>NET_ADDRESS + OUTPUT_WEIGHTS + row * ROW_BYTES;
}


@inline
export function outputBias(outputBucket: OutputBucket): i32 {
  return load<i32>(<usize>NET_ADDRESS + outputBucket * 4, OUTPUT_BIASES);
}

/** Where an input bucket starts, in rows from the first output bucket. */
@inline
export function firstRowOf(bucket: InputBucket): i32 {
  return OUTPUT_BUCKETS + bucket * MAN_ROWS + min(bucket, KING_BUCKETS) * KING_ROWS;
}


@inline
export function rowCountOf(bucket: InputBucket): i32 {
  return bucket < KING_BUCKETS ? MAN_ROWS + KING_ROWS : MAN_ROWS;
}

/** A piece's row within an input bucket. */
@inline
export function pieceRow(plane: Plane, square: i32): i32 {
  return 1 + plane * BIT_COUNT + square;
}
