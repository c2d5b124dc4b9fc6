// After the header of all data files, a net's file (little-endian) has the order of `net.ts`, but one byte for each
// weight. An input bucket's byte counts steps of `WEIGHT_STEP`, and holds only what it
// adds, modulo 256, to that weight of the input bucket before. Input buckets are alike, so
// the file compresses well.

import { NET_ADDRESS, NET_BYTES } from "../contract";
import { MOVE_STACK, MOVE_STACK_BYTES, region } from "../memory";
import { resetAccumulators } from "./accumulator";
import { clearEvalCache } from "./cache";
import { OUTPUT_BUCKETS } from "./buckets";
import {
  ALL_ROWS,
  firstRowOf,
  NET_END,
  OUTPUT_WEIGHTS,
  rowAddress,
  rowCountOf,
  UNITS,
} from "./net";
import { INPUT_BUCKETS } from "./shape";

export const WEIGHT_STEP: i32 = 4;
/** The scales and the output biases, which are as in memory. */
const PLAIN_BYTES: usize = OUTPUT_WEIGHTS;

/** Where a file is put to be unpacked. Listing moves overwrites it. */
export function netFileAddress(): usize {
  return region(MOVE_STACK);
}

export function netBytes(): usize {
  return PLAIN_BYTES + ALL_ROWS * UNITS;
}


@inline
export function fileRow(row: i32): usize {
  return netFileAddress() + PLAIN_BYTES + row * UNITS;
}

/** `earlier` is the row that these add to, or -1. Their sums replace them in the file. */
function unpackRows(first: i32, rows: i32, earlier: i32, step: i32): void {
  const steps = i16x8.splat(<i16>step);
  for (let at = 0; at < rows * UNITS; at += 16) {
    let bytes = v128.load(fileRow(first) + at);
    if (earlier >= 0) bytes = i8x16.add(bytes, v128.load(fileRow(earlier) + at));
    v128.store(fileRow(first) + at, bytes);
    const weights = rowAddress(first + at / UNITS) + (at % UNITS) * 2;
    v128.store(weights, i16x8.mul(i16x8.extend_low_i8x16_s(bytes), steps));
    v128.store(weights, i16x8.mul(i16x8.extend_high_i8x16_s(bytes), steps), 16);
  }
}

/** Makes the file at `netFileAddress` the net in use, and uses it up. */
export function unpackNet(): void {
  assert(UNITS % 64 == 0 && NET_END <= <usize>NET_BYTES && netBytes() <= MOVE_STACK_BYTES);
  memory.copy(<usize>NET_ADDRESS, netFileAddress(), PLAIN_BYTES);
  unpackRows(0, OUTPUT_BUCKETS, -1, 1);
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) {
    const earlier = bucket ? firstRowOf(bucket - 1) : -1;
    unpackRows(firstRowOf(bucket), rowCountOf(bucket), earlier, WEIGHT_STEP);
  }
  resetAccumulators();
  clearEvalCache();
}
