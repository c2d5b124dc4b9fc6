// Adam, on the cross-entropy between the model's output and the samples' targets.

import { bucketOf, MAX_WEIGHT, WEIGHT_ONE } from "../eval/net";
import { backpropagate, GRADIENTS, MEANS, model, PARAMETER_BYTES, predict, SQUARES } from "./model";
import { randomBelow } from "./random";
import { isTurned, sampleAt, sigmoid, TARGET_ONE } from "./sample";

const BATCH: i32 = 1024;
/** Samples are drawn in runs, since one from anywhere costs a cache miss. */
const RUN: i32 = 2;
const MEAN_DECAY: f32 = 0.9;
const SQUARE_DECAY: f32 = 0.999;
const EPSILON: f32 = 1e-6;
/** The share of each weight that a step at a learning rate of 1 would take away. */
const WEIGHT_DECAY: f32 = 0.01;
/** Keeps an output weight within its range, and the sum of a full board within an `i16`. */
const WEIGHT_LIMIT: f32 = <f32>MAX_WEIGHT / <f32>WEIGHT_ONE;


@inline
function blend(old: v128, fresh: v128, decay: f32): v128 {
  return f32x4.add(f32x4.mul(old, f32x4.splat(decay)), f32x4.mul(fresh, f32x4.splat(1 - decay)));
}

function applyGradients(rate: f32): void {
  const epsilon = f32x4.splat(EPSILON);
  for (let at = model; at < model + PARAMETER_BYTES; at += 16) {
    const gradient = v128.load(at + GRADIENTS);
    v128.store(at + GRADIENTS, f32x4.splat(0));
    // Means of rare inputs would decay into subnormal numbers, which are slow.
    let mean = blend(v128.load(at + MEANS), gradient, MEAN_DECAY);
    mean = v128.and(mean, f32x4.gt(f32x4.abs(mean), f32x4.mul(epsilon, epsilon)));
    const square = f32x4.pmax(
      blend(v128.load(at + SQUARES), f32x4.mul(gradient, gradient), SQUARE_DECAY),
      f32x4.mul(epsilon, epsilon),
    );
    v128.store(at + MEANS, mean);
    v128.store(at + SQUARES, square);

    const change = f32x4.mul(f32x4.div(mean, f32x4.sqrt(square)), f32x4.splat(rate));
    const kept = f32x4.mul(v128.load(at), f32x4.splat(1 - rate * WEIGHT_DECAY));
    const weight = f32x4.pmax(f32x4.sub(kept, change), f32x4.splat(-WEIGHT_LIMIT));
    v128.store(at, f32x4.pmin(weight, f32x4.splat(WEIGHT_LIMIT)));
  }
}

/** Learns from `draws` samples drawn between `start` and `end`, and returns their mean squared error. */
export function learn(start: i32, end: i32, draws: i32, rate: f32): f64 {
  let error: f64 = 0;
  let drawn = 0;
  for (; drawn < draws; drawn += BATCH) {
    let index = 0;
    for (let inBatch = 0; inBatch < BATCH; inBatch++) {
      if (inBatch % RUN == 0) index = start + randomBelow(end - start - RUN + 1);
      const sample = sampleAt(index++);
      const logit = predict(sample.own, sample.enemy, sample.kings, isTurned(sample));
      const miss = sigmoid(logit) - <f32>sample.target / TARGET_ONE;
      error += miss * miss;
      backpropagate(bucketOf(sample.own | sample.enemy), miss);
    }
    applyGradients(rate);
  }
  return error / drawn;
}
