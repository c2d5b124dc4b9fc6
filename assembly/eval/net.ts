// The layout of a net, which is the same in its file and in memory (little-endian):
//
//   header          64 bytes: `NetHeader`, then zeros
//   output biases   i32 for each bucket, padded to 64 bytes
//   output weights  i16[BUCKETS][UNITS]
//   unit biases     i16[UNITS]
//   piece weights   i16[PLANES][BIT_COUNT][UNITS]
//
// The planes are own men, enemy men, own kings and enemy kings, on a board
// turned so that the side to move is at the bottom.

import { count } from "../board/bits";
import { BIT_COUNT, WIDE } from "../board/geometry";
import { NET } from "../memory";

export const UNITS: i32 = 128;
export const PLANES: i32 = 4;
/** Sets of output weights, chosen by the number of pieces. */
export const BUCKETS: i32 = 8;

/** A unit's value when it is fully on. */
export const UNIT_ONE: i32 = 255;
/** An output weight of one logit. */
export const WEIGHT_ONE: i32 = 64;
/** The largest output weight whose product with a unit fits an `i16`. */
export const MAX_WEIGHT: i32 = 127;
/** The output sum that stands for one logit. */
export const OUTPUT_ONE: i32 = UNIT_ONE * UNIT_ONE * WEIGHT_ONE;

/** "DNN1" */
export const NET_MAGIC: u32 = 0x314e4e44;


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

export const ROW_BYTES: i32 = UNITS * 2;
export const OUTPUT_BIASES: usize = NET + 64;
export const OUTPUT_WEIGHTS: usize = OUTPUT_BIASES + 64;
export const UNIT_BIASES: usize = OUTPUT_WEIGHTS + BUCKETS * ROW_BYTES;
export const PIECE_WEIGHTS: usize = UNIT_BIASES + ROW_BYTES;
export const NET_END: usize = PIECE_WEIGHTS + PLANES * BIT_COUNT * ROW_BYTES;
/** A row of zeros just past the net. */
export const ZERO_ROW: usize = NET_END;


@inline
export function netHeader(): NetHeader {
  return changetype<NetHeader>(NET);
}


@inline
export function bucketOf(pieces: Bitboard): i32 {
  return <i32>(<u32>(count(pieces) - 1) / (WIDE ? 5 : 3));
}

export function netAddress(): usize {
  return NET;
}

export function netBytes(): usize {
  return NET_END - NET;
}

/** Whether the bytes at `netAddress` are a net for this build. */
export function netFits(): bool {
  const header = netHeader();
  return header.magic == NET_MAGIC && header.bitCount == BIT_COUNT && header.units == UNITS;
}
