// The net as it learns. Its output is a logit of the points to expect.
//
// The weights are floats. A prediction adds up a rounded copy of the input rows, and their
// gradients are whole numbers too, which halves the work.

import { count, firstSquare, rest } from "../board/bits";
import { turned } from "../board/geometry";
import { Far, Near } from "../board/side";
import {
  inputBucketOf,
  OUTPUT_BUCKETS,
  OutputBucket,
  outputBucketOf,
  phaseOf,
} from "../eval/buckets";
import {
  ALL_ROWS,
  firstRowOf,
  KING_ROWS,
  MAN_ROWS,
  pieceRow,
  Plane,
  rowCountOf,
  UNIT_ONE,
  UNITS,
} from "../eval/net";
import { WEIGHT_STEP } from "../eval/net-file";
import { INPUT_BUCKETS } from "../eval/shape";
import { FLYING_KINGS, GIVEAWAY } from "../rules";
import { patternModel, predictPatterns } from "./pattern-model";
import { randomSigned } from "./random";

/** Material's fixed part of the output, in logits. In giveaway, more is not plainly better or worse. */
export const MAN_LOGITS: f32 = GIVEAWAY ? 0 : 1;
export const KING_IN_MEN: f32 = FLYING_KINGS ? 2.5 : 1.3;
const KING_LOGITS: f32 = MAN_LOGITS * KING_IN_MEN;

/** The weights are rows of `UNITS` floats, in the net's order, then a row of output biases. */
export const ROW: i32 = UNITS * 4;
export const OUTPUT_BIAS_ROW: i32 = ALL_ROWS;
const WEIGHT_BYTES: usize = (ALL_ROWS + 1) * ROW;
/** A row of whole numbers. */
const HALF: i32 = ROW / 2;
/** Samples for each step of the optimiser. */
export const BATCH: i32 = 4096;

// The model's memory, as byte offsets. The weights come first.
/** The optimiser's two vectors for each vector of weights, then for each of one input bucket. */
export const MOMENTS: usize = WEIGHT_BYTES;
export const JOINT_MOMENTS: usize = MOMENTS + 2 * WEIGHT_BYTES;
const ROUNDED: usize = JOINT_MOMENTS + 2 * (MAN_ROWS + KING_ROWS) * ROW;
/** The gap keeps a row and its gradients from falling in one set of the processor's cache. */
export const INPUT_GRADIENTS: usize = ROUNDED + ((WEIGHT_BYTES / 2 + 4095) & ~4095) + 2048 + 64;
/** A row for each output bucket, then one for their biases. */
export const OUTPUT_GRADIENTS: usize = INPUT_GRADIENTS + WEIGHT_BYTES / 2;
const SUMS: usize = OUTPUT_GRADIENTS + (OUTPUT_BUCKETS + 1) * ROW;
const ACTIVE_ROWS: usize = SUMS + HALF;
export const BATCH_LISTS: usize = ACTIVE_ROWS + 64 * 4;
const MODEL_END: usize = BATCH_LISTS + INPUT_BUCKETS * (BATCH + 1) * 4;

const SUM_ONE: f32 = <f32>UNIT_ONE;
const GRADIENT_ONE: f32 = 1024;

/** Eight vectors of gradients are added at a time, and four of weights. */
const BLOCK: usize = 128;

const FIRST_WEIGHT_SPREAD: f32 = 0.1;
const FIRST_UNIT_BIAS: f32 = 0.3;

export let model: usize = 0;
// What the last prediction used.
let activeEnd: usize = 0;
let outputBucket: OutputBucket = 0;

export function attachModel(address: usize): void {
  model = address;
}

/** What a checkpoint needs: the weights and the optimiser's moments. */
export function modelBytes(): usize {
  return ROUNDED;
}

/** The same random units in each input bucket. The output ignores them, so the net starts as material alone. */
export function randomiseModel(): void {
  memory.fill(model, 0, MODEL_END);
  const first = model + firstRowOf(0) * ROW;
  for (let at = 0; at < rowCountOf(0) * ROW; at += 4) {
    store<f32>(first + at, at < ROW ? FIRST_UNIT_BIAS : randomSigned() * FIRST_WEIGHT_SPREAD);
  }
  for (let bucket = 1; bucket < INPUT_BUCKETS; bucket++) {
    memory.copy(model + firstRowOf(bucket) * ROW, first, rowCountOf(bucket) * ROW);
  }
}


@inline
export function times(values: v128, factor: f32): v128 {
  return f32x4.mul(values, f32x4.splat(factor));
}

/** Rounds eight floats to `i16`. Adding this number leaves the nearest whole one in the low bits. */
@inline
function toWhole(low: v128, high: v128): v128 {
  const magic = f32x4.splat(12582912);
  const whole = i32x4.sub(f32x4.add(low, magic), magic);
  return i16x8.narrow_i32x4_s(whole, i32x4.sub(f32x4.add(high, magic), magic));
}


@inline
export function fourFloats(wholes: usize): v128 {
  return f32x4.convert_i32x4_s(v128.load16x4_s(wholes));
}

/** Makes the rounded copy: to the steps of a net's file, or finer. */
export function roundWeights(toSteps: bool): void {
  const step = toSteps ? WEIGHT_STEP : 1;
  const scale = SUM_ONE / <f32>step;
  const parts = i16x8.splat(<i16>step);
  for (let at: usize = firstRowOf(0) * ROW; at < <usize>ALL_ROWS * ROW; at += 32) {
    const low = times(v128.load(model + at), scale);
    const whole = toWhole(low, times(v128.load(model + at, 16), scale));
    v128.store(model + ROUNDED + at / 2, i16x8.mul(whole, parts));
  }
}


@inline
function activate(
  end: usize,
  firstRow: i32,
  plane: Plane,
  pieces: Bitboard,
  isTurned: bool,
): usize {
  for (; pieces; pieces = rest(pieces)) {
    const square = isTurned ? turned(firstSquare(pieces)) : firstSquare(pieces);
    store<i32>(end, firstRow + pieceRow(plane, square));
    end += 4;
  }
  return end;
}


@inline
function clipped(sums: v128): v128 {
  return i16x8.min_s(i16x8.max_s(sums, i16x8.splat(0)), i16x8.splat(<i16>UNIT_ONE));
}

/** Writes the units, clipped. */
function addUpRows(rows: usize, end: usize, sums: usize): void {
  for (let block: usize = 0; block < <usize>HALF; block += BLOCK / 2) {
    let a = i16x8.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let row = rows; row < end; row += 4) {
      const weights = model + ROUNDED + load<i32>(row) * HALF + block;
      a = i16x8.add(a, v128.load(weights, 0));
      b = i16x8.add(b, v128.load(weights, 16));
      c = i16x8.add(c, v128.load(weights, 32));
      d = i16x8.add(d, v128.load(weights, 48));
    }
    v128.store(sums + block, clipped(a), 0);
    v128.store(sums + block, clipped(b), 16);
    v128.store(sums + block, clipped(c), 32);
    v128.store(sums + block, clipped(d), 48);
  }
}

/** The output for a position, by the rounded weights. It leaves the sums for `backpropagate`. */
export function predict(own: Bitboard, enemy: Bitboard, kings: Bitboard, isTurned: bool): f32 {
  const rows = model + ACTIVE_ROWS;
  const phase = phaseOf(own | enemy, kings);
  const firstRow = firstRowOf(inputBucketOf(phase));
  store<i32>(rows, firstRow);
  let end = activate(rows + 4, firstRow, Plane.OwnMen, own & ~kings, isTurned);
  end = activate(end, firstRow, Plane.EnemyMen, enemy & ~kings, isTurned);
  end = activate(end, firstRow, Plane.OwnKings, own & kings, isTurned);
  activeEnd = activate(end, firstRow, Plane.EnemyKings, enemy & kings, isTurned);
  const patterns = patternModel ? predictPatterns(rows, activeEnd, own | enemy, kings != 0) : 0;
  const sums = model + SUMS;
  addUpRows(rows, activeEnd, sums);

  outputBucket = isTurned
    ? outputBucketOf<Far>(phase, own, enemy, kings)
    : outputBucketOf<Near>(phase, own, enemy, kings);
  const weights = model + outputBucket * ROW;
  let lanes = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>HALF; at += 16) {
    const low = fourFloats(sums + at);
    const high = fourFloats(sums + at + 8);
    const first = f32x4.mul(f32x4.mul(low, low), v128.load(weights + 2 * at));
    const second = f32x4.mul(f32x4.mul(high, high), v128.load(weights + 2 * at, 16));
    lanes = f32x4.add(lanes, f32x4.add(first, second));
  }
  let output = f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  output += f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
  output =
    output / (SUM_ONE * SUM_ONE) + load<f32>(model + OUTPUT_BIAS_ROW * ROW + outputBucket * 4);
  output += patterns + MAN_LOGITS * <f32>(count(own & ~kings) - count(enemy & ~kings));
  return output + KING_LOGITS * <f32>(count(own & kings) - count(enemy & kings));
}


@inline
function addTo(address: usize, values: v128): void {
  v128.store(address, f32x4.add(v128.load(address), values));
}

/** Adds the output weights' gradients, and puts the slope at each sum in its place. */
function slopesAtSums(slope: f32): void {
  const weights = model + outputBucket * ROW;
  const gradients = weights + OUTPUT_GRADIENTS;
  const bias = model + OUTPUT_GRADIENTS + OUTPUT_BUCKETS * ROW + outputBucket * 4;
  store<f32>(bias, load<f32>(bias) + slope);
  const toWeight = slope / (SUM_ONE * SUM_ONE);
  const toSum = (slope * 2 * GRADIENT_ONE) / SUM_ONE;
  for (let at: usize = 0; at < <usize>ROW; at += 32) {
    const sums = model + SUMS + at / 2;
    const low = fourFloats(sums);
    const high = fourFloats(sums + 8);
    addTo(gradients + at, times(f32x4.mul(low, low), toWeight));
    addTo(gradients + at + 16, times(f32x4.mul(high, high), toWeight));
    const slopes = toWhole(
      times(f32x4.mul(low, v128.load(weights + at)), toSum),
      times(f32x4.mul(high, v128.load(weights + at, 16)), toSum),
    );
    v128.store(sums, v128.and(slopes, i16x8.lt_s(v128.load(sums), i16x8.splat(<i16>UNIT_ONE))));
  }
}

/** A total that would overflow stays at its limit. */
@inline
function addWhole(address: usize, values: v128): void {
  v128.store(address, i16x8.add_sat_s(v128.load(address), values));
}

/** Adds the gradients of the last prediction, given the loss's slope at its output. */
export function backpropagate(slope: f32): void {
  slopesAtSums(slope);
  const rows = model + ACTIVE_ROWS;
  const end = activeEnd;
  for (let block: usize = 0; block < <usize>HALF; block += BLOCK) {
    const slopes = model + SUMS + block;
    const a = v128.load(slopes, 0);
    const b = v128.load(slopes, 16);
    const c = v128.load(slopes, 32);
    const d = v128.load(slopes, 48);
    const e = v128.load(slopes, 64);
    const f = v128.load(slopes, 80);
    const g = v128.load(slopes, 96);
    const h = v128.load(slopes, 112);
    for (let row = rows; row < end; row += 4) {
      const gradients = model + INPUT_GRADIENTS + load<i32>(row) * HALF + block;
      addWhole(gradients, a);
      addWhole(gradients + 16, b);
      addWhole(gradients + 32, c);
      addWhole(gradients + 48, d);
      addWhole(gradients + 64, e);
      addWhole(gradients + 80, f);
      addWhole(gradients + 96, g);
      addWhole(gradients + 112, h);
    }
  }
}
