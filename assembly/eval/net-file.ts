// A net's file (little-endian) has the order of `net.ts`, but one byte for each
// weight. An expert's byte counts steps of `WEIGHT_STEP`, and holds only what it
// adds, modulo 256, to that weight of the expert before. Experts are alike, so
// the file compresses well.

import { BIT_COUNT } from "../board/geometry";
import { MOVE_STACK, NET, NET_CAPACITY, region } from "../memory";
import {
  ALL_ROWS,
  firstRowOf,
  NET_END,
  NetHeader,
  OUTPUT_WEIGHTS,
  ROW_BYTES,
  rowCountOf,
  UNITS,
} from "./net";
import { EXPERTS, HEADS } from "./phases";

/** "DNN2" */
export const NET_MAGIC: u32 = 0x324e4e44;
export const WEIGHT_STEP: i32 = 4;
/** The header and the output biases, which are as in memory. */
const PLAIN_BYTES: usize = OUTPUT_WEIGHTS - NET;

/** Where a file is put to be unpacked. Listing moves overwrites it. */
export function netAddress(): usize {
  return region(MOVE_STACK);
}

export function netBytes(): usize {
  return PLAIN_BYTES + ALL_ROWS * UNITS;
}


@inline
export function fileRow(row: i32): usize {
  return netAddress() + PLAIN_BYTES + row * UNITS;
}

/** `earlier` is the row that these add to, or -1. Their sums replace them in the file. */
function unpackRows(first: i32, rows: i32, earlier: i32, step: i32): void {
  const steps = i16x8.splat(<i16>step);
  for (let at = 0; at < rows * UNITS; at += 16) {
    let bytes = v128.load(fileRow(first) + at);
    if (earlier >= 0) bytes = i8x16.add(bytes, v128.load(fileRow(earlier) + at));
    v128.store(fileRow(first) + at, bytes);
    const weights = OUTPUT_WEIGHTS + first * ROW_BYTES + at * 2;
    v128.store(weights, i16x8.mul(i16x8.extend_low_i8x16_s(bytes), steps));
    v128.store(weights, i16x8.mul(i16x8.extend_high_i8x16_s(bytes), steps), 16);
  }
}

/** Makes the file at `netAddress` the net in use, and uses it up. False if it is not for this build. */
export function unpackNet(): bool {
  assert(NET_END <= NET + NET_CAPACITY);
  const header = changetype<NetHeader>(netAddress());
  if (header.magic != NET_MAGIC || header.bitCount != BIT_COUNT || header.units != UNITS) {
    return false;
  }
  memory.copy(NET, netAddress(), PLAIN_BYTES);
  unpackRows(0, HEADS, -1, 1);
  for (let expert = 0; expert < EXPERTS; expert++) {
    const earlier = expert ? firstRowOf(expert - 1) : -1;
    unpackRows(firstRowOf(expert), rowCountOf(expert), earlier, WEIGHT_STEP);
  }
  return true;
}
