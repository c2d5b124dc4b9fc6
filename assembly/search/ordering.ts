// The order in which a node tries its moves: the hash move, then larger
// captures, then by how often a move has been the best.

import { count } from "../board/bits";
import { Ends, ENDS_BITS, Move } from "../board/move";
import { sideOf } from "../board/side";
import { MAX_MOVES } from "../contract";
import { HISTORY, HISTORY_BYTES, PLACES, region } from "../memory";
import { HISTORY_STEP, HISTORY_STEP_FAIL_LOW, HISTORY_STEP_PER_PLY } from "./margins";
import { Depth } from "./score";

// A move's `note` is its priority above its index in the list, so the largest note names it.
// Once the list is sorted, the note in each slot is the move that has that place.
const INDEX_BITS: i32 = 15;
const INDEX_MASK: i32 = (1 << INDEX_BITS) - 1;

/** History is a running share of successes, from -HISTORY_LIMIT to HISTORY_LIMIT. */
const HISTORY_LIMIT: i32 = 1 << 10;
const VICTIM_PRIORITY: i32 = 2 * HISTORY_LIMIT;
const HASH_PRIORITY: i32 = 0xffff - HISTORY_LIMIT;


@inline
function historiesOf<Us>(): usize {
  return region(HISTORY + (sideOf<Us>() << ENDS_BITS) * 2);
}

export function clearHistory(): void {
  memory.fill(region(HISTORY), 0, HISTORY_BYTES);
}


@inline
function moveHistoryToward<Us>(move: Move, target: i32, step: i32): void {
  const address = historiesOf<Us>() + move.ends * 2;
  const history = <i32>load<i16>(address);
  assert(abs(history) <= HISTORY_LIMIT);
  store<i16>(address, history + (((target - history) * step) >> 10));
}

/** Gives each move its priority, and returns the first. */
@inline
export function firstMove<Us>(list: Move, end: Move, hashEnds: Ends): Move {
  assert(end.slotsAfter(list) > 0 && end.slotsAfter(list) <= INDEX_MASK);
  // Captures come first in a list, so most lists can skip counting victims.
  const captures = list.captured != 0;
  const histories = historiesOf<Us>();
  let best = 0;
  let index = HISTORY_LIMIT << INDEX_BITS;
  let move = list;
  do {
    let usual = <i32>load<i16>(histories + move.ends * 2);
    if (captures) usual += VICTIM_PRIORITY * count(move.captured);
    const note = (select<i32>(HASH_PRIORITY, usual, move.ends == hashEnds) << INDEX_BITS) + index++;
    move.note = note;
    best = max(best, note);
    move = move.next;
  } while (move != end);
  return list.plus(best & INDEX_MASK);
}


@inline
function fourNotes(moves: Move): v128 {
  let notes = i32x4.splat(moves.note);
  notes = i32x4.replace_lane(notes, 1, moves.plus(1).note);
  notes = i32x4.replace_lane(notes, 2, moves.plus(2).note);
  return i32x4.replace_lane(notes, 3, moves.plus(3).note);
}

/**
 * Sorts a list that `firstMove` has seen. A move's place is the number of larger
 * notes, which is counted for twelve moves at once, with no branch to guess.
 */
export function sortMoves(list: Move, end: Move): void {
  const places = region(PLACES);
  let group = list;
  let at = places;
  do {
    const a = fourNotes(group);
    const b = fourNotes(group.plus(4));
    const c = fourNotes(group.plus(8));
    let aboveA = i32x4.splat(0);
    let aboveB = aboveA;
    let aboveC = aboveA;
    let move = list;
    do {
      const note = i32x4.splat(move.note);
      aboveA = i32x4.sub(aboveA, i32x4.gt_s(note, a));
      aboveB = i32x4.sub(aboveB, i32x4.gt_s(note, b));
      aboveC = i32x4.sub(aboveC, i32x4.gt_s(note, c));
      move = move.next;
    } while (move != end);
    v128.store(at, aboveA, 0);
    v128.store(at, aboveB, 16);
    v128.store(at, aboveC, 32);
    at += 48;
    group = group.plus(12);
  } while (changetype<usize>(group) < changetype<usize>(end));

  at = places;
  for (let move = list; move != end; move = move.next) {
    list.plus(load<i32>(at)).note = changetype<i32>(move);
    at += 4;
  }
}

/** Brings a move to the front of its list, for a caller that takes the others as they lie. */
@inline
export function putFirst(list: Move, move: Move): void {
  const front = v128.load(changetype<usize>(list));
  v128.store(changetype<usize>(list), v128.load(changetype<usize>(move)));
  v128.store(changetype<usize>(move), front);
  keepInPlace(list);
}

/** Makes a move's slot its place. */
@inline
export function keepInPlace(move: Move): void {
  move.note = changetype<i32>(move);
}

/** The move at a place in a sorted list, from 0. */
@inline
export function moveAt(list: Move, place: i32): Move {
  const move = changetype<Move>(list.plus(place).note);
  assert(move.slotsAfter(list) < MAX_MOVES && move.slotsAfter(list) >= 0);
  return move;
}

/** Credits the best move, and debits the others that were tried. If there are any, they have their places. */
@inline
export function updateHistory<Us>(best: Move, list: Move, tried: i32, depth: Depth): void {
  const step = max(1, min(HISTORY_STEP + HISTORY_STEP_PER_PLY * depth, 512));
  moveHistoryToward<Us>(best, HISTORY_LIMIT, step);
  if (tried == 1) return;
  for (let place = 0; place < tried; place++) {
    const move = moveAt(list, place);
    if (move != best) moveHistoryToward<Us>(move, -HISTORY_LIMIT, step);
  }
}

/** Where every move fails low, the one that came nearest gets a little credit. */
@inline
export function creditNearestMiss<Us>(move: Move): void {
  moveHistoryToward<Us>(move, HISTORY_LIMIT, max(0, HISTORY_STEP_FAIL_LOW));
}

/** The move to try after `tried` others, of which the first came from `firstMove`. */
@inline
export function nextMove(list: Move, end: Move, tried: i32): Move {
  if (tried == 1) sortMoves(list, end);
  return moveAt(list, tried);
}
