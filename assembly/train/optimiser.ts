// Adam, on the cross-entropy between the model's output and the samples' targets.
// An input bucket sees only a part of the samples, so each of its weights takes two
// steps: one on its own gradient, and one that all input buckets take on the sum of theirs.

import { DARK_ONLY } from "../board/constants";
import { inputBucketOf, OUTPUT_BUCKETS, phaseOf } from "../eval/buckets";
import { firstRowOf, KING_ROWS, MAN_ROWS, MAX_WEIGHT, WEIGHT_ONE } from "../eval/net";
import { INPUT_BUCKETS, KING_BUCKETS } from "../eval/shape";
import {
  backpropagate,
  BATCH,
  BATCH_LISTS,
  fourFloats,
  INPUT_GRADIENTS,
  JOINT_MOMENTS,
  model,
  MOMENTS,
  OUTPUT_BIAS_ROW,
  OUTPUT_GRADIENTS,
  predict,
  roundWeights,
  ROW,
  times,
} from "./model";
import { descendPatterns, patternModel } from "./pattern-model";
import { randomBelow } from "./random";
import { Sample, sampleAt, sigmoid } from "./sample";

const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-5;
/** The share of each weight that a step at a learning rate of 1 would take away. */
const WEIGHT_DECAY: f32 = 0.01;
/** An input bucket's own step, against the joint one. */
const OWN_STEP: f32 = 0.7;
/** The share of the way to the input buckets' mean that a step at a learning rate of 1 would go. */
const PULL_TO_MEAN: f32 = 0.1;
/** The rate rises over this share of the steps, and falls to nothing over all of them. */
const WARM_UP: f32 = 0.05;
/** From this share of the steps on, predictions use the weights as the net will have them. */
const ROUNDING_START: f32 = 0.7;
/** Keeps each weight within a byte of the file, and the sum of a full board within an `i16`. */
const WEIGHT_LIMIT: f32 = <f32>MAX_WEIGHT / <f32>WEIGHT_ONE;


@inline
function blend(old: v128, fresh: v128, decay: f32): v128 {
  return f32x4.add(times(old, decay), times(fresh, 1 - decay));
}

/** Updates the running mean and mean square at `moments`, and returns the step that they ask for. */
@inline
function adamStep(gradient: v128, moments: usize): v128 {
  const least = f32x4.splat(EPSILON * EPSILON);
  // Means of rare inputs would decay into subnormal numbers, which are slow.
  let mean = blend(v128.load(moments), gradient, MEAN_DECAY);
  mean = v128.and(mean, f32x4.gt(f32x4.abs(mean), least));
  const square = blend(v128.load(moments, 16), f32x4.mul(gradient, gradient), SQUARE_DECAY);
  v128.store(moments, mean);
  v128.store(moments, f32x4.pmax(square, least), 16);
  return f32x4.div(mean, f32x4.sqrt(f32x4.pmax(square, least)));
}

/** The gradients of the input weights at an offset. */
@inline
function inputGradients(offset: usize): v128 {
  return fourFloats(model + INPUT_GRADIENTS + offset / 2);
}


@inline
function descend(offset: usize, step: v128, rate: f32): void {
  const kept = times(v128.load(model + offset), 1 - rate * WEIGHT_DECAY);
  const weights = f32x4.pmax(f32x4.sub(kept, times(step, rate)), f32x4.splat(-WEIGHT_LIMIT));
  v128.store(model + offset, f32x4.pmin(weights, f32x4.splat(WEIGHT_LIMIT)));
}

function updateOutputBuckets(rate: f32): void {
  const gradients = model + OUTPUT_GRADIENTS;
  for (let at = 0; at < (OUTPUT_BUCKETS + 1) * ROW; at += 16) {
    const offset = at < OUTPUT_BUCKETS * ROW ? at : OUTPUT_BIAS_ROW * ROW + (at % ROW);
    descend(offset, adamStep(v128.load(gradients + at), model + MOMENTS + 2 * offset), rate);
  }
  memory.fill(gradients, 0, (OUTPUT_BUCKETS + 1) * ROW);
}

function updateInputBuckets(rate: f32): void {
  for (let at = 0; at < (MAN_ROWS + KING_ROWS) * ROW; at += 16) {
    const buckets = at < MAN_ROWS * ROW ? INPUT_BUCKETS : KING_BUCKETS;
    let gradient = f32x4.splat(0);
    let total = gradient;
    for (let bucket = 0; bucket < buckets; bucket++) {
      const offset = firstRowOf(bucket) * ROW + at;
      gradient = f32x4.add(gradient, inputGradients(offset));
      total = f32x4.add(total, v128.load(model + offset));
    }
    const mean = times(total, 1 / <f32>buckets);
    const joint = adamStep(gradient, model + JOINT_MOMENTS + 2 * at);
    for (let bucket = 0; bucket < buckets; bucket++) {
      const offset = firstRowOf(bucket) * ROW + at;
      const pull = times(f32x4.sub(v128.load(model + offset), mean), PULL_TO_MEAN);
      const own = adamStep(inputGradients(offset), model + MOMENTS + 2 * offset);
      descend(offset, f32x4.add(f32x4.add(joint, pull), times(own, OWN_STEP)), rate);
    }
  }
  memory.fill(model + INPUT_GRADIENTS, 0, OUTPUT_GRADIENTS - INPUT_GRADIENTS);
}

/** An input bucket's part of a batch: its length, then its samples. */
@inline
function batchList(bucket: i32): usize {
  return model + BATCH_LISTS + bucket * (BATCH + 1) * 4;
}


@inline
function missOn(sample: Sample): f32 {
  return sigmoid(predict(sample.own, sample.enemy, sample.kings, sample.isTurned)) - sample.target;
}

/** Adds up a batch's gradients, one input bucket at a time to stay in the cache, and returns its squared error. */
function runBatch(start: i32, end: i32, patternRate: f32): f32 {
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) store<i32>(batchList(bucket), 0);
  for (let index = start; index < end; index++) {
    const sample = sampleAt(index);
    const list = batchList(inputBucketOf(phaseOf(sample.own | sample.enemy, sample.kings)));
    const length = load<i32>(list) + 1;
    store<i32>(list, length);
    store<Sample>(list + length * 4, sample);
  }
  let error: f32 = 0;
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) {
    for (let place = load<i32>(batchList(bucket)); place > 0; place--) {
      const miss = missOn(load<Sample>(batchList(bucket) + place * 4));
      error += miss * miss;
      if (patternModel) descendPatterns(miss, patternRate);
      backpropagate(miss);
    }
  }
  return error;
}

/**
 * Learns from each of the first `samples` once, in a random order, and returns their mean squared
 * error. They are the part of a run between two shares of its length.
 */
export function learn(samples: i32, peakRate: f32, patternRate: f32, from: f32, to: f32): f64 {
  for (let index = samples - 1; index > 0; index--)
    sampleAt(index).swap(sampleAt(randomBelow(index + 1)));
  // Where all squares are played on, a position is worth the same as its mirror image.
  if (!DARK_ONLY) for (let index = 0; index < samples; index += 2) sampleAt(index).mirror();
  let error: f64 = 0;
  for (let start = 0; start < samples; start += BATCH) {
    const end = min(start + BATCH, samples);
    const along = from + ((to - from) * <f32>(start + end)) / <f32>samples / 2;
    roundWeights(along >= ROUNDING_START);
    error += runBatch(start, end, patternRate * (1 - along));
    const rate = peakRate * min<f32>(along / WARM_UP, 1) * (1 - along);
    updateOutputBuckets(rate);
    updateInputBuckets(rate);
  }
  return error / samples;
}

/** The mean squared error over the first `samples`, with the weights as the net would have them. */
export function loss(samples: i32): f64 {
  roundWeights(true);
  let error: f64 = 0;
  for (let index = 0; index < samples; index++) {
    const miss = missOn(sampleAt(index));
    error += miss * miss;
  }
  return error / samples;
}
