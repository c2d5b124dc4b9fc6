// The patterns as they learn, beside the net. A sample touches only a few of their millions of
// weights, so each takes a step of Adagrad at once, and waits for no batch.
//
// As in their file, a window's value is the sum of its two ends' and a correction. An entry is four
// floats: the weights for a full board and for an empty one, in logits, and their sums of squares.

import { count } from "../board/bits";
import { PATTERN_ENTRIES, PATTERN_FILE_BYTES } from "../contract";
import { MOST_PIECES_ON_BOARD } from "../eval/buckets";
import { rowAddress, UNIT_BYTES } from "../eval/net";
import { endEntriesOf, patternFile, strideOf } from "../eval/pattern-file";
import { PATTERN_LOGITS } from "../eval/patterns";
import { ENTRY_BYTES, placeWindows, Table, tableOf, TABLES, WINDOWS } from "../eval/windows";
import { patternAddress } from "../host";

const MOST_END_ENTRIES: i32 = 15625;
const ENDS: i32 = TABLES * PATTERN_ENTRIES;
const ALL_ENTRIES: i32 = ENDS + 2 * TABLES * MOST_END_ENTRIES;
/** The entries of the last prediction, then its windows' addresses, follow all entries. */
const ACTIVE_ENTRIES: i32 = 3 * WINDOWS;
const LONGEST_GAP: i32 = 255;

/** 0 in a model with no patterns. */
export let patternModel: usize = 0;
/** How full the board of the last prediction was, from 0 to 1. */
let fullness: f32 = 0;

export function patternModelBytes(): usize {
  return <usize>ALL_ENTRIES * 16;
}

/** The memory there must be zeros, for a kilobyte past the model's end. */
export function attachPatternModel(address: usize): void {
  patternModel = address;
  placeWindows();
}


@inline
function entryAt(index: i32): usize {
  return patternModel + <usize>index * 16;
}


@inline
function endEntryAt(table: Table, end: i32, index: i32): usize {
  return entryAt(ENDS + (2 * table + end) * MOST_END_ENTRIES + index);
}


@inline
function shares(): v128 {
  return f32x4(fullness, 1 - fullness, 0, 0);
}

/** Their logits. From `rows` to `end` are the net's rows for the position, as `i32`. */
export function predictPatterns(rows: usize, end: usize, pieces: Bitboard, hasKings: bool): f32 {
  const active = entryAt(ALL_ENTRIES);
  const addresses = active + ACTIVE_ENTRIES * 4;
  let a = i32x4.splat(0);
  let b = a;
  let c = a;
  for (let row = rows; row < end; row += 4) {
    const lanes = rowAddress(load<i32>(row)) + UNIT_BYTES;
    a = i32x4.add(a, v128.load(lanes, 0));
    b = i32x4.add(b, v128.load(lanes, 16));
    c = i32x4.add(c, v128.load(lanes, 32));
  }
  v128.store(addresses, a, 0);
  v128.store(addresses, b, 16);
  v128.store(addresses, c, 32);

  for (let window = 0; window < WINDOWS; window++) {
    const table = tableOf(window, hasKings);
    const entry = <u32>(load<usize>(addresses + window * 4) - patternAddress) / ENTRY_BYTES;
    const pattern = entry - table * PATTERN_ENTRIES;
    store<usize>(active + window * 4, entryAt(entry));
    const ends = active + (WINDOWS + 2 * window) * 4;
    store<usize>(ends, endEntryAt(table, 0, pattern % <u32>endEntriesOf(table)));
    store<usize>(ends, endEntryAt(table, 1, pattern / <u32>strideOf(table)), 4);
  }
  let sum = f32x4.splat(0);
  for (let nth = 0; nth < ACTIVE_ENTRIES; nth++)
    sum = f32x4.add(sum, v128.load(load<usize>(active + nth * 4)));
  fullness = <f32>count(pieces) / <f32>MOST_PIECES_ON_BOARD;
  sum = f32x4.mul(sum, shares());
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1);
}


@inline
function descend(address: usize, gradient: v128, rate: f32): void {
  const squares = f32x4.mul(gradient, gradient);
  const entry = f32x4.add(v128.load(address), v128.shuffle<f32>(squares, squares, 2, 3, 0, 1));
  // The sums of squares start at 1.
  const roots = f32x4.sqrt(f32x4.add(v128.shuffle<f32>(entry, entry, 2, 3, 2, 3), f32x4.splat(1)));
  v128.store(address, f32x4.sub(entry, f32x4.div(f32x4.mul(gradient, f32x4.splat(rate)), roots)));
}

/** Steps the entries of the last prediction, given the loss's slope at its output. */
export function descendPatterns(slope: f32, rate: f32): void {
  const active = entryAt(ALL_ENTRIES);
  const gradient = f32x4.mul(shares(), f32x4.splat(slope));
  for (let nth = 0; nth < ACTIVE_ENTRIES; nth++)
    descend(load<usize>(active + nth * 4), gradient, rate);
}


@inline
function stepsOf(weight: usize, step: i32): i32 {
  return max(-127, min(<i32>nearest(load<f32>(weight) / PATTERN_LOGITS / <f32>step), 127));
}

/** Counts the corrections that are not zero, with those that bridge long gaps, and writes them if `total` is their number. */
function listCorrections(step: i32, total: i32): i32 {
  const gaps = patternFile().gaps;
  let listed = 0;
  for (let index = 0, last = 0; index < ENDS; index++) {
    const full = stepsOf(entryAt(index), step);
    const empty = stepsOf(entryAt(index) + 4, step);
    if (!full && !empty && index - last < LONGEST_GAP) continue;
    if (total) {
      store<u8>(gaps + listed, index - last);
      store<i8>(gaps + total + listed, full);
      store<i8>(gaps + 2 * total + listed, empty);
    }
    listed++;
    last = index;
  }
  return listed;
}

/** Writes the patterns at `patternFileAddress`, with corrections in steps of this size, unless there is no room. */
export function quantisePatterns(step: i32): bool {
  const file = patternFile();
  file.step = step;
  file.corrections = listCorrections(step, 0);
  if (file.bytes > <usize>PATTERN_FILE_BYTES) return false;
  memory.fill(file.endOf(0, 0), 0, file.gaps - file.endOf(0, 0));
  for (let nth = 0; nth < 2 * TABLES; nth++) {
    const bytes = file.endOf(nth >> 1, nth & 1);
    for (let at = 0; at < ENTRY_BYTES * endEntriesOf(nth >> 1); at++)
      store<i8>(bytes + at, stepsOf(endEntryAt(nth >> 1, nth & 1, at >> 1) + (at & 1) * 4, 1));
  }
  listCorrections(step, file.corrections);
  return true;
}

/** Sets the model to the file that was last unpacked. */
export function dequantisePatterns(): void {
  memory.fill(patternModel, 0, patternModelBytes());
  const file = patternFile();
  for (let nth = 0; nth < 2 * TABLES; nth++) {
    const bytes = file.endOf(nth >> 1, nth & 1);
    for (let at = 0; at < ENTRY_BYTES * endEntriesOf(nth >> 1); at++) {
      const weight = endEntryAt(nth >> 1, nth & 1, at >> 1) + (at & 1) * 4;
      store<f32>(weight, <f32>load<i8>(bytes + at) * PATTERN_LOGITS);
    }
  }
  const gaps = file.gaps;
  const logits = <f32>file.step * PATTERN_LOGITS;
  for (let nth = 0, index = 0; nth < file.corrections; nth++) {
    index += load<u8>(gaps + nth);
    store<f32>(entryAt(index), <f32>load<i8>(gaps + file.corrections + nth) * logits);
    store<f32>(entryAt(index), <f32>load<i8>(gaps + 2 * file.corrections + nth) * logits, 4);
  }
}
