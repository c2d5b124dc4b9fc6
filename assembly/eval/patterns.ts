// The patterns' part of the full evaluation. Each window's two weights are mixed by the number of
// pieces, and added to the net's output. `windows.ts` says how their addresses come about.

import { MOST_PIECES_ON_BOARD } from "./buckets";
import { OUTPUT_ONE, UNIT_BYTES } from "./net";
import { PATTERN_SHIFT } from "./shape";

/** What a weight of 1 is worth. */
export const PATTERN_LOGITS: f32 = <f32>(MOST_PIECES_ON_BOARD << PATTERN_SHIFT) / <f32>OUTPUT_ONE;

/** Two `i16`: how much the weight for a full board counts, and that for an empty one. */
@inline
export function mixFor(pieces: i32): i32 {
  return pieces | ((MOST_PIECES_ON_BOARD - pieces) << 16);
}

/** Four addresses, with one row added and another subtracted, or as they are if `changes` is false. */
@inline
function addressesAt(sums: usize, changes: bool, add: usize, sub: usize, at: usize): v128 {
  if (!changes) return v128.load(sums + at, UNIT_BYTES);
  const change = i32x4.sub(v128.load(add + at, UNIT_BYTES), v128.load(sub + at, UNIT_BYTES));
  return i32x4.add(change, v128.load(sums + at, UNIT_BYTES));
}

/** The twin of `changeSums`. */
@inline
export function changeAddresses(to: usize, from: usize, add: usize, sub: usize): void {
  v128.store(to, addressesAt(from, true, add, sub, 0), UNIT_BYTES);
  v128.store(to + 16, addressesAt(from, true, add, sub, 16), UNIT_BYTES);
  v128.store(to + 32, addressesAt(from, true, add, sub, 32), UNIT_BYTES);
}

/** The weights at four addresses, as `i16`. */
@inline
function fourEntries(addresses: v128): v128 {
  let entries = v128.load32_zero(i32x4.extract_lane(addresses, 0));
  entries = v128.load16_lane(i32x4.extract_lane(addresses, 1), entries, 1);
  entries = v128.load16_lane(i32x4.extract_lane(addresses, 2), entries, 2);
  entries = v128.load16_lane(i32x4.extract_lane(addresses, 3), entries, 3);
  return i16x8.extend_low_i8x16_s(entries);
}

/** Four parts of the output. */
@inline
export function weighPatterns(sums: usize, changes: bool, add: usize, sub: usize, mix: i32): v128 {
  let pairs = fourEntries(addressesAt(sums, changes, add, sub, 0));
  pairs = i16x8.add(pairs, fourEntries(addressesAt(sums, changes, add, sub, 16)));
  pairs = i16x8.add(pairs, fourEntries(addressesAt(sums, changes, add, sub, 32)));
  return i32x4.shl(i32x4.dot_i16x8_s(pairs, i32x4.splat(mix)), PATTERN_SHIFT);
}
