// The evaluation: material plus a net. Each expert keeps, for each side to move, the
// unit sums of the position that it last saw, and brings them up to date by the pieces
// that differ, so the search needs no hook for making or unmaking a move.

import { count, firstSquare, rest } from "../board/bits";
import { BIT_COUNT, turned } from "../board/geometry";
import { isNear, sideOf } from "../board/side";
import { Side } from "../contract";
import { ACCUMULATORS, ACCUMULATORS_BYTES, region } from "../memory";
import { MAX_EVALUATION, Score } from "../search/score";
import { firstRowOf, netHeader, OUTPUT_BIASES, OUTPUT_WEIGHTS, pieceRow, ROW_BYTES, UNIT_ONE, ZERO_ROW } from "./net";
import { Expert, expertOf, EXPERTS, headOf, phaseOf } from "./phases";

/** The pieces that the sums stand for. The sums follow at `SUMS`. */
@unmanaged
class Accumulator {
  ownMen: Bitboard;
  enemyMen: Bitboard;
  ownKings: Bitboard;
  enemyKings: Bitboard;
  /** The address of its expert. */
  rows: usize;
}
const SUMS: i32 = 64;
const ACCUMULATOR_BYTES: i32 = SUMS + ROW_BYTES;

/** A list of changes, after the accumulators: each a row to add and a row to subtract. */
const CHANGES: usize = ACCUMULATORS + 2 * EXPERTS * ACCUMULATOR_BYTES;
const CHANGE_BYTES: i32 = 8;
/** Four vectors of sums stay in registers while the changes are applied. With eight, V8 spills. */
const BLOCK_BYTES: usize = 4 * 16;

@inline
function accumulatorOf(expert: Expert, side: Side): Accumulator {
  return changetype<Accumulator>(region(ACCUMULATORS + (2 * expert + side) * ACCUMULATOR_BYTES));
}

/** Sets every accumulator to the empty board. Call it whenever the net changes. */
export function resetAccumulators(): void {
  assert(CHANGES + 4 * BIT_COUNT * CHANGE_BYTES <= ACCUMULATORS + ACCUMULATORS_BYTES);
  for (let expert = 0; expert < EXPERTS; expert++) {
    for (let side = Side.Near; side <= Side.Far; side++) {
      const accumulator = accumulatorOf(expert, side);
      memory.fill(changetype<usize>(accumulator), 0, SUMS);
      accumulator.rows = OUTPUT_WEIGHTS + firstRowOf(expert) * ROW_BYTES;
      memory.copy(changetype<usize>(accumulator) + SUMS, accumulator.rows, ROW_BYTES);
    }
  }
}

/** The weights of the first of `pieces`, or zeros if there is none. */
@inline
function firstRow<Us>(rows: usize, plane: i32, pieces: Bitboard): usize {
  const square = isNear<Us>() ? firstSquare(pieces) : turned(firstSquare(pieces));
  return select<usize>(rows + pieceRow(plane, square) * ROW_BYTES, ZERO_ROW, pieces != 0);
}

/** Pairs arrivals with departures, as most changes are a piece that has moved. */
@inline
function listChanges<Us>(end: usize, rows: usize, plane: i32, before: Bitboard, after: Bitboard): usize {
  let arrived = after & ~before;
  let left = before & ~after;
  while (arrived | left) {
    store<usize>(end, firstRow<Us>(rows, plane, arrived));
    store<usize>(end, firstRow<Us>(rows, plane, left), 4);
    end += CHANGE_BYTES;
    arrived = rest(arrived);
    left = rest(left);
  }
  return end;
}

@inline
function changed(sums: v128, added: v128, removed: v128): v128 {
  return i16x8.add(sums, i16x8.sub(added, removed));
}

/** Clips units, squares them and weighs them. The weight goes in first, to stay within 16 bits. */
@inline
function weighed(sums: v128, weights: v128, zero: v128, one: v128): v128 {
  const units = i16x8.min_s(i16x8.max_s(sums, zero), one);
  return i32x4.dot_i16x8_s(i16x8.mul(units, weights), units);
}

/** Applies the changes to one block of sums, and returns the block's share of the output. */
@inline
function runBlock(sums: usize, weights: usize, block: usize, changes: usize, end: usize): v128 {
  sums += block;
  weights += block;
  let s0 = v128.load(sums, 0);
  let s1 = v128.load(sums, 16);
  let s2 = v128.load(sums, 32);
  let s3 = v128.load(sums, 48);
  for (let change = changes; change < end; change += CHANGE_BYTES) {
    const add = load<usize>(change) + block;
    const sub = load<usize>(change, 4) + block;
    s0 = changed(s0, v128.load(add, 0), v128.load(sub, 0));
    s1 = changed(s1, v128.load(add, 16), v128.load(sub, 16));
    s2 = changed(s2, v128.load(add, 32), v128.load(sub, 32));
    s3 = changed(s3, v128.load(add, 48), v128.load(sub, 48));
  }
  v128.store(sums, s0, 0);
  v128.store(sums, s1, 16);
  v128.store(sums, s2, 32);
  v128.store(sums, s3, 48);

  const zero = i16x8.splat(0);
  const one = i16x8.splat(<i16>UNIT_ONE);
  let output = weighed(s0, v128.load(weights, 0), zero, one);
  output = i32x4.add(output, weighed(s1, v128.load(weights, 16), zero, one));
  output = i32x4.add(output, weighed(s2, v128.load(weights, 32), zero, one));
  return i32x4.add(output, weighed(s3, v128.load(weights, 48), zero, one));
}

@inline
function sumOfLanes(lanes: v128): i32 {
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  lanes = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 1, 0, 3, 2));
  return i32x4.extract_lane(lanes, 0);
}

/** The worth of a position to the side to move. */
export function evaluate<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): Score {
  const phase = phaseOf(own | enemy, kings);
  const seen = accumulatorOf(expertOf(phase), sideOf<Us>());
  const rows = seen.rows;
  const ownMen = own & ~kings;
  const enemyMen = enemy & ~kings;
  const header = netHeader();
  let material = header.manValue * (count(ownMen) - count(enemyMen));

  const changes = region(CHANGES);
  let end = listChanges<Us>(changes, rows, 0, seen.ownMen, ownMen);
  end = listChanges<Us>(end, rows, 1, seen.enemyMen, enemyMen);
  seen.ownMen = ownMen;
  seen.enemyMen = enemyMen;
  if (kings) {
    end = listChanges<Us>(end, rows, 2, seen.ownKings, own & kings);
    end = listChanges<Us>(end, rows, 3, seen.enemyKings, enemy & kings);
    seen.ownKings = own & kings;
    seen.enemyKings = enemy & kings;
    material += header.kingValue * (count(own & kings) - count(enemy & kings));
  }

  const head = headOf<Us>(phase, own, enemy, kings);
  const sums = changetype<usize>(seen) + SUMS;
  const weights = OUTPUT_WEIGHTS + head * ROW_BYTES;
  let lanes = i32x4.splat(0);
  for (let block: usize = 0; block < <usize>ROW_BYTES; block += BLOCK_BYTES) {
    lanes = i32x4.add(lanes, runBlock(sums, weights, block, changes, end));
  }
  const output = sumOfLanes(lanes) + load<i32>(OUTPUT_BIASES + head * 4);
  const score = material + <Score>((<i64>output * header.scale) >> 32);
  return max(-MAX_EVALUATION, min(score, MAX_EVALUATION));
}
