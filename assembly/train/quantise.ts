// Turns the model into a net's file, and the net in use into the model.

import { bit } from "../board/bits";
import { BIT_COUNT, BOARD, BOTTOM_ROW, TOP_ROW } from "../board/constants";
import { OUTPUT_BUCKETS } from "../eval/buckets";
import {
  ALL_ROWS,
  firstRowOf,
  NetScales,
  netScales,
  OUTPUT_ONE,
  outputBias,
  pieceRow,
  Plane,
  rowAddress,
  rowCountOf,
  SCALES_BYTES,
  UNIT_ONE,
  UNITS,
  WEIGHT_ONE,
} from "../eval/net";
import { fileRow, netBytes, netFileAddress, WEIGHT_STEP } from "../eval/net-file";
import { INPUT_BUCKETS } from "../eval/shape";
import { GIVEAWAY } from "../rules";
import {
  KING_IN_MEN,
  MAN_LOGITS,
  model,
  OUTPUT_BIAS_ROW,
  predict,
  roundWeights,
  ROW,
} from "./model";
import { patternModel } from "./pattern-model";
import { randomBelow, randomPiece } from "./random";
import { sampleAt } from "./sample";

const MAN_SCORE: f32 = 100;
const SCALE_ONE: f64 = 4294967296;
const CALIBRATION_DRAWS: i32 = 20000;
/** A man's worth is measured in positions within this many logits of even. */
const EVEN_LOGITS: f32 = 0.5;
/** Keeps the scale sane where a man is worth next to nothing. */
const LEAST_MAN_LOGITS: f32 = 0.5;

/** The score that the net in use gives one logit. */
export function scorePerLogit(): f32 {
  return <f32>((<f64>netScales().scale * OUTPUT_ONE) / SCALE_ONE);
}

/** The logits that losing a man costs in the even positions among the first `samples`. */
export function manWorth(samples: i32): f32 {
  if (GIVEAWAY) return 1;
  roundWeights(true);
  let total: f32 = 0;
  let positions = 0;
  for (let draw = 0; draw < CALIBRATION_DRAWS; draw++) {
    const sample = sampleAt(randomBelow(samples));
    if (sample.kings) continue;
    const turned = sample.isTurned;
    if (abs(predict(sample.own, sample.enemy, 0, turned)) > EVEN_LOGITS) continue;
    total += predict(sample.own, sample.enemy ^ randomPiece(sample.enemy), 0, turned);
    total -= predict(sample.own ^ randomPiece(sample.own), sample.enemy, 0, turned);
    positions += 2;
  }
  return positions ? max<f32>(LEAST_MAN_LOGITS, total / <f32>positions) : 1;
}

/** Whether a piece can ever use an input bucket's row. The others stay zero, which packs well. */
function isUsed(row: i32): bool {
  if (row < pieceRow(0, 0)) return true;
  const plane = (row - pieceRow(0, 0)) / BIT_COUNT;
  const squares =
    BOARD & ~(plane == Plane.OwnMen ? TOP_ROW : plane == Plane.EnemyMen ? BOTTOM_ROW : 0);
  return (squares & bit(row - pieceRow(plane, 0))) != 0;
}

/** Adds a row of the model, times `scale` and rounded, to a row of the file. */
function addRow(to: i32, from: i32, scale: f32): void {
  for (let unit = 0; unit < UNITS; unit++) {
    const steps = <i32>nearest(load<f32>(model + from * ROW + unit * 4) * scale);
    store<i8>(fileRow(to) + unit, load<i8>(fileRow(to) + unit) + steps);
  }
}

/** Starts a file that has only scales. */
function writeScales(perLogit: f32, manLogits: f32): void {
  memory.fill(netFileAddress(), 0, netBytes());
  const scales = changetype<NetScales>(netFileAddress());
  scales.manValue = <i32>nearest(manLogits * perLogit);
  scales.kingValue = <i32>nearest(manLogits * KING_IN_MEN * perLogit);
  scales.scale = <i32>nearest((<f64>perLogit * SCALE_ONE) / OUTPUT_ONE);
}

/** Writes the model as a file at `netFileAddress`, scaled so that `manLogits` score as one man. */
export function quantise(manLogits: f32): void {
  writeScales(MAN_SCORE / manLogits, MAN_LOGITS);
  changetype<NetScales>(netFileAddress()).hasPatterns = patternModel != 0;
  for (let outputBucket = 0; outputBucket < OUTPUT_BUCKETS; outputBucket++) {
    const bias = load<f32>(model + OUTPUT_BIAS_ROW * ROW + outputBucket * 4);
    store<i32>(
      netFileAddress() + SCALES_BYTES + outputBucket * 4,
      <i32>nearest(bias * <f32>OUTPUT_ONE),
    );
    addRow(outputBucket, outputBucket, <f32>WEIGHT_ONE);
  }
  const scale = <f32>UNIT_ONE / <f32>WEIGHT_STEP;
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) {
    for (let row = 0; row < rowCountOf(bucket); row++) {
      if (!isUsed(row)) continue;
      addRow(firstRowOf(bucket) + row, firstRowOf(bucket) + row, scale);
      if (bucket) addRow(firstRowOf(bucket) + row, firstRowOf(bucket - 1) + row, -scale);
    }
  }
}

/** Sets the model to the net in use. */
export function dequantise(): void {
  for (let at = 0; at < ALL_ROWS * UNITS; at++) {
    const one = at < OUTPUT_BUCKETS * UNITS ? WEIGHT_ONE : UNIT_ONE;
    store<f32>(
      model + at * 4,
      <f32>load<i16>(rowAddress(at / UNITS) + (at % UNITS) * 2) / <f32>one,
    );
  }
  for (let outputBucket = 0; outputBucket < OUTPUT_BUCKETS; outputBucket++) {
    const bias = <f32>outputBias(outputBucket) / <f32>OUTPUT_ONE;
    store<f32>(model + OUTPUT_BIAS_ROW * ROW + outputBucket * 4, bias);
  }
}

/** Writes a file that counts material and nothing else. In giveaway, each piece is a burden. */
export function countMaterialOnly(): void {
  writeScales(MAN_SCORE, GIVEAWAY ? -1 : 1);
}
