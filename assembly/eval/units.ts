// Arithmetic on whole rows of units, written out for each block of 64. V8 puts off a
// computation until something needs its result, and spills all that it has loaded
// meanwhile. So each few vectors end in a store.

import { UNIT_BYTES, UNIT_ONE } from "./net";

const BLOCK_BYTES: i32 = 128;

/** A vector of sums with one row added and another subtracted, or as it is if `changes` is false. */
@inline
function sumsAt(sums: usize, changes: bool, add: usize, sub: usize, at: usize): v128 {
  if (!changes) return v128.load(sums + at);
  return i16x8.add(i16x8.sub(v128.load(add + at), v128.load(sub + at)), v128.load(sums + at));
}


@inline
function changeFourVectors(to: usize, from: usize, add: usize, sub: usize, at: usize): void {
  v128.store(to + at, sumsAt(from, true, add, sub, at + 0), 0);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 16), 16);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 32), 32);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 48), 48);
}


@inline
function changeBlock(to: usize, from: usize, add: usize, sub: usize, at: usize): void {
  changeFourVectors(to, from, add, sub, at);
  changeFourVectors(to, from, add, sub, at + 64);
}

/** Writes the sums at `from` to `to`, with one row added and another subtracted. */
@inline
export function changeSums(to: usize, from: usize, add: usize, sub: usize): void {
  // A loop costs 1% of a search, so it starts only at the third block.
  changeBlock(to, from, add, sub, 0);
  if (UNIT_BYTES > BLOCK_BYTES) changeBlock(to, from, add, sub, BLOCK_BYTES);
  if (UNIT_BYTES > 2 * BLOCK_BYTES) {
    for (let at = 2 * BLOCK_BYTES; at < UNIT_BYTES; at += BLOCK_BYTES)
      changeBlock(to, from, add, sub, at);
  }
}

/** Clips units, squares them and weighs them. The weight goes in first, to stay within 16 bits. */
@inline
function weighVector(sums: v128, weights: usize): v128 {
  const units = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(<i16>UNIT_ONE));
  return i32x4.dot_i16x8_s(i16x8.mul(units, v128.load(weights)), units);
}


@inline
function weighTwoVectors(
  lanes: v128,
  sums: usize,
  changes: bool,
  add: usize,
  sub: usize,
  weights: usize,
  scratch: usize,
  at: usize,
): v128 {
  lanes = i32x4.add(lanes, weighVector(sumsAt(sums, changes, add, sub, at), weights + at));
  lanes = i32x4.add(
    lanes,
    weighVector(sumsAt(sums, changes, add, sub, at + 16), weights + (at + 16)),
  );
  v128.store(scratch, lanes);
  return lanes;
}


@inline
function weighBlock(
  lanes: v128,
  sums: usize,
  changes: bool,
  add: usize,
  sub: usize,
  weights: usize,
  scratch: usize,
  at: usize,
): v128 {
  lanes = weighTwoVectors(lanes, sums, changes, add, sub, weights, scratch, at);
  lanes = weighTwoVectors(lanes, sums, changes, add, sub, weights, scratch, at + 32);
  lanes = weighTwoVectors(lanes, sums, changes, add, sub, weights, scratch, at + 64);
  return weighTwoVectors(lanes, sums, changes, add, sub, weights, scratch, at + 96);
}

/** The output before its bias, with `patterns` added. It overwrites one vector at `scratch`. */
@inline
export function weighSums(
  sums: usize,
  changes: bool,
  add: usize,
  sub: usize,
  weights: usize,
  scratch: usize,
  patterns: v128,
): i32 {
  let lanes = weighBlock(i32x4.splat(0), sums, changes, add, sub, weights, scratch, 0);
  if (UNIT_BYTES > BLOCK_BYTES)
    lanes = weighBlock(lanes, sums, changes, add, sub, weights, scratch, BLOCK_BYTES);
  if (UNIT_BYTES > 2 * BLOCK_BYTES) {
    for (let at = 2 * BLOCK_BYTES; at < UNIT_BYTES; at += BLOCK_BYTES)
      lanes = weighBlock(lanes, sums, changes, add, sub, weights, scratch, at);
  }
  lanes = i32x4.add(lanes, patterns);
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2));
  return i32x4.extract_lane(lanes, 0);
}
