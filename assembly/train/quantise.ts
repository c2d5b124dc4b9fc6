// Turns the model into the net that the search uses, and back.

import { bit } from "../board/bits";
import { BIT_COUNT, BOARD, BOTTOM_ROW, TOP_ROW } from "../board/geometry";
import { resetAccumulators } from "../eval/evaluate";
import {
  BUCKETS,
  NET_END,
  NET_MAGIC,
  netHeader,
  OUTPUT_BIASES,
  OUTPUT_ONE,
  OUTPUT_WEIGHTS,
  PIECE_WEIGHTS,
  PLANES,
  ROW_BYTES,
  UNIT_BIASES,
  UNIT_ONE,
  UNITS,
  WEIGHT_ONE,
} from "../eval/net";
import { NET } from "../memory";
import { GIVEAWAY } from "../rules";
import {
  BIAS_ROW,
  KING_IN_MEN,
  KING_LOGITS,
  MAN_LOGITS,
  model,
  OUTPUT_BIAS_ROW,
  OUTPUT_ROWS,
  PIECE_ROWS,
  predict,
  ROW,
} from "./model";
import { randomBelow, randomPiece } from "./random";
import { isTurned, sampleAt } from "./sample";

const MAN_SCORE: f32 = 100;
const SCALE_ONE: f64 = 4294967296;
const CALIBRATION_DRAWS: i32 = 20000;
/** A man's worth is measured in positions within this many logits of even. */
const EVEN_LOGITS: f32 = 0.5;
/** Keeps the scale sane where a man is worth next to nothing. */
const LEAST_MAN_LOGITS: f32 = 0.5;

/** The score that the net in use gives one logit. */
export function scorePerLogit(): f32 {
  return <f32>((<f64>netHeader().scale * OUTPUT_ONE) / SCALE_ONE);
}

/** The logits that losing a man costs in the even positions among some samples. */
export function manWorth(start: i32, end: i32): f32 {
  if (GIVEAWAY) return 1;
  let total: f32 = 0;
  let positions = 0;
  for (let draw = 0; draw < CALIBRATION_DRAWS; draw++) {
    const sample = sampleAt(start + randomBelow(end - start));
    if (sample.kings) continue;
    const turned = isTurned(sample);
    if (abs(predict(sample.own, sample.enemy, 0, turned)) > EVEN_LOGITS) continue;
    total += predict(sample.own, sample.enemy ^ randomPiece(sample.enemy), 0, turned);
    total -= predict(sample.own ^ randomPiece(sample.own), sample.enemy, 0, turned);
    positions += 2;
  }
  return positions ? max<f32>(LEAST_MAN_LOGITS, total / <f32>positions) : 1;
}

/** Copies a row between the model and the net, where 1 is written as `one`. */
function convertRow(floats: usize, integers: usize, one: i32, toNet: bool): void {
  for (let unit = 0; unit < UNITS; unit++) {
    const float = model + floats + unit * 4;
    const integer = integers + unit * 2;
    if (toNet) store<i16>(integer, <i32>nearest(load<f32>(float) * <f32>one));
    else store<f32>(float, <f32>load<i16>(integer) / <f32>one);
  }
}

function convert(toNet: bool): void {
  for (let plane = 0; plane < PLANES; plane++) {
    // Rows that no piece can use stay zero, which packs well.
    const squares = BOARD & ~(plane == 0 ? TOP_ROW : plane == 1 ? BOTTOM_ROW : 0);
    for (let square = 0; square < BIT_COUNT; square++) {
      if (!(squares & bit(square))) continue;
      const row = plane * BIT_COUNT + square;
      convertRow(PIECE_ROWS + row * ROW, PIECE_WEIGHTS + row * ROW_BYTES, UNIT_ONE, toNet);
    }
  }
  convertRow(BIAS_ROW, UNIT_BIASES, UNIT_ONE, toNet);
  for (let bucket = 0; bucket < BUCKETS; bucket++) {
    convertRow(OUTPUT_ROWS + bucket * ROW, OUTPUT_WEIGHTS + bucket * ROW_BYTES, WEIGHT_ONE, toNet);
    const float = model + OUTPUT_BIAS_ROW + bucket * 4;
    const integer = OUTPUT_BIASES + bucket * 4;
    if (toNet) store<i32>(integer, <i32>nearest(load<f32>(float) * <f32>OUTPUT_ONE));
    else store<f32>(float, <f32>load<i32>(integer) / <f32>OUTPUT_ONE);
  }
}

/** Writes the model as the net in use, scaled so that `manLogits` score as one man. */
export function quantise(manLogits: f32): void {
  memory.fill(NET, 0, NET_END - NET);
  const perLogit = MAN_SCORE / manLogits;
  const header = netHeader();
  header.magic = NET_MAGIC;
  header.bitCount = <u16>BIT_COUNT;
  header.units = <u16>UNITS;
  header.manValue = <i32>nearest(MAN_LOGITS * perLogit);
  header.kingValue = <i32>nearest(KING_LOGITS * perLogit);
  header.scale = <i32>nearest((<f64>perLogit * SCALE_ONE) / OUTPUT_ONE);
  convert(true);
  resetAccumulators();
}

/** Sets the model to the net in use, and returns the logits that it scores as one man. */
export function dequantise(): f32 {
  convert(false);
  return MAN_SCORE / scorePerLogit();
}

/** Makes the net in use count material and nothing else. In giveaway, each piece is a burden. */
export function countMaterialOnly(): void {
  const header = netHeader();
  const man = GIVEAWAY ? -MAN_SCORE : MAN_SCORE;
  header.manValue = <i32>man;
  header.kingValue = <i32>nearest(man * KING_IN_MEN);
  header.scale = 0;
}
