// The net in floating point. Its output is a logit of the points to expect.

import { count, firstSquare, rest } from "../board/bits";
import { turned } from "../board/geometry";
import { Far, Near } from "../board/side";
import {
  ALL_ROWS,
  firstRowOf,
  KING_ROWS,
  MAN_ROWS,
  pieceRow,
  Plane,
  rowCountOf,
  UNITS,
} from "../eval/net";
import {
  inputBucketOf,
  INPUT_BUCKETS,
  OutputBucket,
  outputBucketOf,
  phaseOf,
} from "../eval/buckets";
import { FLYING_KINGS, GIVEAWAY } from "../rules";
import { randomSigned } from "./random";
import { SAMPLE_BYTES } from "./sample";

/** Material's fixed part of the output, in logits. In giveaway, more is not plainly better or worse. */
export const MAN_LOGITS: f32 = GIVEAWAY ? 0 : 1;
export const KING_IN_MEN: f32 = FLYING_KINGS ? 2.5 : 1.3;
export const KING_LOGITS: f32 = MAN_LOGITS * KING_IN_MEN;

/** The parameters are rows of `UNITS` floats, in the net's order, then a row of output biases. */
export const ROW: i32 = UNITS * 4;
export const OUTPUT_BIAS_ROW: i32 = ALL_ROWS;
const PARAMETER_BYTES: usize = (ALL_ROWS + 1) * ROW;
/** Samples for each step of the optimiser. */
export const BATCH: i32 = 4096;

// The model's memory, as byte offsets. The parameters come first.
export const GRADIENTS: usize = PARAMETER_BYTES;
/** The optimiser's two vectors for each vector of parameters, then for each of one input bucket. */
export const MOMENTS: usize = GRADIENTS + PARAMETER_BYTES;
export const JOINT_MOMENTS: usize = MOMENTS + 2 * PARAMETER_BYTES;
const ACTIVATIONS: usize = JOINT_MOMENTS + 2 * (MAN_ROWS + KING_ROWS) * ROW;
const ACTIVE_ROWS: usize = ACTIVATIONS + ROW;
export const BATCH_LISTS: usize = ACTIVE_ROWS + 64 * 4;
export const BATCH_SAMPLES: usize = BATCH_LISTS + INPUT_BUCKETS * (BATCH + 1) * 4;
const MODEL_BYTES: usize = BATCH_SAMPLES + BATCH * SAMPLE_BYTES;

/** Four vectors are summed at a time, so that their additions overlap. */
const BLOCK: usize = 64;

const FIRST_WEIGHT_SPREAD: f32 = 0.1;
const FIRST_UNIT_BIAS: f32 = 0.3;

export let model: usize = 0;
// What the last prediction used.
let activeEnd: usize = 0;
let outputBucket: OutputBucket = 0;

export function attachModel(address: usize): void {
  model = address;
}

export function modelBytes(): usize {
  return MODEL_BYTES;
}

/** The same random units in each input bucket. The output ignores them, so the net starts as material alone. */
export function randomiseModel(): void {
  memory.fill(model, 0, MODEL_BYTES);
  const first = model + firstRowOf(0) * ROW;
  for (let at = 0; at < rowCountOf(0) * ROW; at += 4) {
    store<f32>(first + at, at < ROW ? FIRST_UNIT_BIAS : randomSigned() * FIRST_WEIGHT_SPREAD);
  }
  for (let bucket = 1; bucket < INPUT_BUCKETS; bucket++) {
    memory.copy(model + firstRowOf(bucket) * ROW, first, rowCountOf(bucket) * ROW);
  }
}


@inline
function activate(
  end: usize,
  bucket: usize,
  plane: Plane,
  pieces: Bitboard,
  isTurned: bool,
): usize {
  for (; pieces; pieces = rest(pieces)) {
    const square = isTurned ? turned(firstSquare(pieces)) : firstSquare(pieces);
    store<usize>(end, bucket + pieceRow(plane, square) * ROW);
    end += 4;
  }
  return end;
}


@inline
function clipped(sums: v128): v128 {
  return f32x4.pmin(f32x4.pmax(sums, f32x4.splat(0)), f32x4.splat(1));
}

/** The output for a position. It leaves the activations for `backpropagate`. */
export function predict(own: Bitboard, enemy: Bitboard, kings: Bitboard, isTurned: bool): f32 {
  const rows = model + ACTIVE_ROWS;
  const phase = phaseOf(own | enemy, kings);
  const bucket = model + firstRowOf(inputBucketOf(phase)) * ROW;
  store<usize>(rows, bucket);
  let end = activate(rows + 4, bucket, Plane.OwnMen, own & ~kings, isTurned);
  end = activate(end, bucket, Plane.EnemyMen, enemy & ~kings, isTurned);
  end = activate(end, bucket, Plane.OwnKings, own & kings, isTurned);
  end = activate(end, bucket, Plane.EnemyKings, enemy & kings, isTurned);
  activeEnd = end;

  const activations = model + ACTIVATIONS;
  for (let block: usize = 0; block < <usize>ROW; block += BLOCK) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let row = rows; row < end; row += 4) {
      const weights = load<usize>(row) + block;
      a = f32x4.add(a, v128.load(weights, 0));
      b = f32x4.add(b, v128.load(weights, 16));
      c = f32x4.add(c, v128.load(weights, 32));
      d = f32x4.add(d, v128.load(weights, 48));
    }
    v128.store(activations + block, clipped(a), 0);
    v128.store(activations + block, clipped(b), 16);
    v128.store(activations + block, clipped(c), 32);
    v128.store(activations + block, clipped(d), 48);
  }

  outputBucket = isTurned
    ? outputBucketOf<Far>(phase, own, enemy, kings)
    : outputBucketOf<Near>(phase, own, enemy, kings);
  const weights = model + outputBucket * ROW;
  let lanes = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>ROW; at += 16) {
    const units = v128.load(activations + at);
    lanes = f32x4.add(lanes, f32x4.mul(f32x4.mul(units, units), v128.load(weights + at)));
  }
  let output = load<f32>(model + OUTPUT_BIAS_ROW * ROW + outputBucket * 4);
  output += f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1);
  output += f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3);
  output += MAN_LOGITS * <f32>(count(own & ~kings) - count(enemy & ~kings));
  return output + KING_LOGITS * <f32>(count(own & kings) - count(enemy & kings));
}


@inline
function addTo(address: usize, values: v128): void {
  v128.store(address, f32x4.add(v128.load(address), values));
}

/** Adds the gradients of the last prediction, given the loss's slope at its output. */
export function backpropagate(slope: f32): void {
  const bias = model + GRADIENTS + OUTPUT_BIAS_ROW * ROW + outputBucket * 4;
  store<f32>(bias, load<f32>(bias) + slope);

  // Each activation is replaced by the slope at its unit's sum.
  const activations = model + ACTIVATIONS;
  const weights = model + outputBucket * ROW;
  for (let at: usize = 0; at < <usize>ROW; at += 16) {
    const units = v128.load(activations + at);
    const scaled = f32x4.mul(units, f32x4.splat(slope));
    addTo(weights + GRADIENTS + at, f32x4.mul(scaled, units));
    const slopes = f32x4.mul(f32x4.add(scaled, scaled), v128.load(weights + at));
    v128.store(activations + at, v128.and(slopes, f32x4.lt(units, f32x4.splat(1))));
  }

  const rows = model + ACTIVE_ROWS;
  const end = activeEnd;
  for (let block: usize = 0; block < <usize>ROW; block += BLOCK) {
    const a = v128.load(activations + block, 0);
    const b = v128.load(activations + block, 16);
    const c = v128.load(activations + block, 32);
    const d = v128.load(activations + block, 48);
    for (let row = rows; row < end; row += 4) {
      const gradients = load<usize>(row) + GRADIENTS + block;
      addTo(gradients, a);
      addTo(gradients + 16, b);
      addTo(gradients + 32, c);
      addTo(gradients + 48, d);
    }
  }
}
