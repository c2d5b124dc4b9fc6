// Arithmetic on whole rows of units, written out with no loop. V8 puts off a
// computation until something needs its result, and spills all that it has loaded
// meanwhile. So each few vectors end in a store.

import { UNIT_ONE, UNITS } from "./net";

/** A vector of sums with one row added and another subtracted, or as it is if `changes` is false. */
@inline
function sumsAt(sums: usize, changes: bool, add: usize, sub: usize, at: usize): v128 {
  if (!changes) return v128.load(sums + at);
  return i16x8.add(i16x8.sub(v128.load(add + at), v128.load(sub + at)), v128.load(sums + at));
}


@inline
function changeQuarter(to: usize, from: usize, add: usize, sub: usize, at: usize): void {
  v128.store(to + at, sumsAt(from, true, add, sub, at + 0), 0);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 16), 16);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 32), 32);
  v128.store(to + at, sumsAt(from, true, add, sub, at + 48), 48);
}

/** Writes the sums at `from` to `to`, with one row added and another subtracted. */
@inline
export function changeSums(to: usize, from: usize, add: usize, sub: usize): void {
  assert(UNITS == 128);
  changeQuarter(to, from, add, sub, 0);
  changeQuarter(to, from, add, sub, 64);
  changeQuarter(to, from, add, sub, 128);
  changeQuarter(to, from, add, sub, 192);
}

/** Clips units, squares them and weighs them. The weight goes in first, to stay within 16 bits. */
@inline
function weighVector(sums: v128, weights: usize): v128 {
  const units = i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(<i16>UNIT_ONE));
  return i32x4.dot_i16x8_s(i16x8.mul(units, v128.load(weights)), units);
}


@inline
function weighEighth(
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
function weigh(
  sums: usize,
  changes: bool,
  add: usize,
  sub: usize,
  weights: usize,
  scratch: usize,
): i32 {
  let lanes = i32x4.splat(0);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 0);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 32);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 64);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 96);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 128);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 160);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 192);
  lanes = weighEighth(lanes, sums, changes, add, sub, weights, scratch, 224);
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2));
  return i32x4.extract_lane(lanes, 0);
}

/** The output for some sums, before its bias. It overwrites one vector at `scratch`. */
@inline
export function weighSums(sums: usize, weights: usize, scratch: usize): i32 {
  return weigh(sums, false, 0, 0, weights, scratch);
}

/** `weighSums`, as if one row had been added and another subtracted. */
@inline
export function weighChangedSums(
  sums: usize,
  add: usize,
  sub: usize,
  weights: usize,
  scratch: usize,
): i32 {
  return weigh(sums, true, add, sub, weights, scratch);
}
