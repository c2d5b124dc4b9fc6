// The layout of a net in memory:
//
//   header          64 bytes: `NetHeader`, then zeros
//   output biases   i32[HEADS]
//   output weights  i16[HEADS][UNITS]
//   each expert     unit biases i16[UNITS], then piece weights i16[planes][BIT_COUNT][UNITS]
//
// The board is turned so that the side to move is at the bottom. `net-file.ts` has the file.

import { BIT_COUNT, WIDE } from "../board/geometry";
import { NET } from "../memory";
import { Expert, EXPERTS, HEADS, KING_EXPERTS } from "./phases";

export enum Plane {
  OwnMen,
  EnemyMen,
  OwnKings,
  EnemyKings,
}

export const UNITS: i32 = 128;

/** A unit's value when it is fully on. */
export const UNIT_ONE: i32 = 255;
/** An output weight of one logit. */
export const WEIGHT_ONE: i32 = 64;
/** The largest output weight whose product with a unit fits an `i16`. */
export const MAX_WEIGHT: i32 = 127;
/** The output sum that stands for one logit. */
export const OUTPUT_ONE: i32 = UNIT_ONE * UNIT_ONE * WEIGHT_ONE;


@unmanaged
export class NetHeader {
  magic: u32;
  bitCount: u16;
  units: u16;
  /** Material, in hundredths of a man. The units learn what it misses. */
  manValue: i32;
  kingValue: i32;
  /** Hundredths of a man for each unit of the output sum, times 2^32. */
  scale: i32;
}
export const HEADER_BYTES: i32 = 64;

/** An expert's rows: its biases, then the planes of men, then those of kings if it has them. */
export const MAN_ROWS: i32 = 1 + 2 * BIT_COUNT;
export const KING_ROWS: i32 = 2 * BIT_COUNT;
export const ALL_ROWS: i32 = HEADS + EXPERTS * MAN_ROWS + KING_EXPERTS * KING_ROWS;

export const ROW_BYTES: i32 = UNITS * 2;
export const OUTPUT_BIASES: usize = NET + HEADER_BYTES;
export const OUTPUT_WEIGHTS: usize = OUTPUT_BIASES + HEADS * 4;
export const NET_END: usize = OUTPUT_WEIGHTS + ALL_ROWS * ROW_BYTES;
/** Each expert has zeros in this row, which is that of a man of its own on the top row. */
export const ZERO_ROW: i32 = 1 + (WIDE ? 54 : 11);


@inline
export function netHeader(): NetHeader {
  return changetype<NetHeader>(NET);
}

/** Where an expert starts, in rows from the first head. */
@inline
export function firstRowOf(expert: Expert): i32 {
  return HEADS + expert * MAN_ROWS + min(expert, KING_EXPERTS) * KING_ROWS;
}


@inline
export function rowCountOf(expert: Expert): i32 {
  return expert < KING_EXPERTS ? MAN_ROWS + KING_ROWS : MAN_ROWS;
}

/** A piece's row within an expert. */
@inline
export function pieceRow(plane: Plane, square: i32): i32 {
  return 1 + plane * BIT_COUNT + square;
}
