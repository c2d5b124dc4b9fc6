// The net in floating point. Its output is a logit of the points to expect.

import { count, firstSquare, rest } from "../board/bits";
import { BIT_COUNT, turned } from "../board/geometry";
import { bucketOf, BUCKETS, PLANES, UNITS } from "../eval/net";
import { FLYING_KINGS, GIVEAWAY } from "../rules";
import { randomSigned } from "./random";

/** Material's fixed part of the output, in logits. In giveaway, more is not plainly better or worse. */
export const MAN_LOGITS: f32 = GIVEAWAY ? 0 : 1;
export const KING_IN_MEN: f32 = FLYING_KINGS ? 2.5 : 1.3;
export const KING_LOGITS: f32 = MAN_LOGITS * KING_IN_MEN;

// The parameters are rows of `UNITS` floats; these are byte offsets.
export const ROW: i32 = UNITS * 4;
export const PIECE_ROWS: usize = 0;
export const BIAS_ROW: usize = PIECE_ROWS + PLANES * BIT_COUNT * ROW;
export const OUTPUT_ROWS: usize = BIAS_ROW + ROW;
export const OUTPUT_BIAS_ROW: usize = OUTPUT_ROWS + BUCKETS * ROW;
export const PARAMETER_BYTES: usize = OUTPUT_BIAS_ROW + ROW;

// The model's memory: the parameters, then three arrays of the same shape, then scratch.
export const GRADIENTS: usize = PARAMETER_BYTES;
export const MEANS: usize = 2 * PARAMETER_BYTES;
export const SQUARES: usize = 3 * PARAMETER_BYTES;
const ACTIVATIONS: usize = 4 * PARAMETER_BYTES;
const ACTIVE_ROWS: usize = ACTIVATIONS + ROW;
const MODEL_BYTES: usize = ACTIVE_ROWS + 64 * 4;

/** Four vectors are summed at a time, so that their additions overlap. */
const BLOCK: usize = 64;

const FIRST_WEIGHT_SPREAD: f32 = 0.1;
const FIRST_UNIT_BIAS: f32 = 0.3;

export let model: usize = 0;
let activeEnd: usize = 0;

export function attachModel(address: usize): void {
  model = address;
}

export function modelBytes(): usize {
  return MODEL_BYTES;
}

/** Random units that the output ignores, so that the net starts as material alone. */
export function randomiseModel(): void {
  memory.fill(model, 0, MODEL_BYTES);
  for (let at = PIECE_ROWS; at < BIAS_ROW; at += 4) {
    store<f32>(model + at, randomSigned() * FIRST_WEIGHT_SPREAD);
  }
  for (let at = BIAS_ROW; at < OUTPUT_ROWS; at += 4) store<f32>(model + at, FIRST_UNIT_BIAS);
}


@inline
function activate(end: usize, plane: i32, pieces: Bitboard, isTurned: bool): usize {
  for (; pieces; pieces = rest(pieces)) {
    const square = isTurned ? turned(firstSquare(pieces)) : firstSquare(pieces);
    store<usize>(end, model + PIECE_ROWS + (plane * BIT_COUNT + square) * ROW);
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
  store<usize>(rows, model + BIAS_ROW);
  let end = activate(rows + 4, 0, own & ~kings, isTurned);
  end = activate(end, 1, enemy & ~kings, isTurned);
  end = activate(end, 2, own & kings, isTurned);
  end = activate(end, 3, enemy & kings, isTurned);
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

  const bucket = bucketOf(own | enemy);
  const weights = model + OUTPUT_ROWS + bucket * ROW;
  let lanes = f32x4.splat(0);
  for (let at: usize = 0; at < <usize>ROW; at += 16) {
    const units = v128.load(activations + at);
    lanes = f32x4.add(lanes, f32x4.mul(f32x4.mul(units, units), v128.load(weights + at)));
  }
  let output = load<f32>(model + OUTPUT_BIAS_ROW + bucket * 4);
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
export function backpropagate(bucket: i32, slope: f32): void {
  const bias = model + GRADIENTS + OUTPUT_BIAS_ROW + bucket * 4;
  store<f32>(bias, load<f32>(bias) + slope);

  // Each activation is replaced by the slope at its unit's sum.
  const activations = model + ACTIVATIONS;
  const weights = model + OUTPUT_ROWS + bucket * ROW;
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
