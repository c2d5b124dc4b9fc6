// Against a lone piece, a win is often twenty plies of kings' moves that all look alike,
// which no search can find in time. So a search of such an ending solves it outright, in
// memory borrowed from the hash table, and the root takes its scores from there.

import { bit, count, firstSquare, rest } from "../board/bits";
import { BOARD, SIZE, turned } from "../board/geometry";
import { Move } from "../board/move";
import { crowningRow, Far, Near } from "../board/side";
import { State } from "../board/state";
import { Side, WIN } from "../contract";
import { listMovesAt, playAt } from "../game";
import { helperRank } from "../host";
import { manTargets } from "../movegen/plain";
import { SUDDEN_ENDS } from "../outcome";
import {
  BLOCKED_COUNTS,
  BLOCKED_DRAWS,
  GIVEAWAY,
  KING_STREAK_LIMIT,
  OPTIONAL_CAPTURE,
  ORTHOGONAL_CAPTURES,
} from "../rules";
import { lendHash } from "../search/transposition";
import { canAfford } from "../search/limits";
import { Line } from "../search/line";
import { Ply, Score } from "../search/score";
import { solveRows } from "./retrograde";
import {
  MOST_HUNTERS,
  placeTable,
  pliesToWin,
  ROW_BYTES,
  rowsBelow,
  rowsPerPlacing,
  shapeTable,
  UNKNOWN,
} from "./table";
import { thread } from "../search/thread";

const RULES_ALLOW: bool =
  !(GIVEAWAY || SUDDEN_ENDS || BLOCKED_DRAWS || BLOCKED_COUNTS) &&
  !(OPTIONAL_CAPTURE || ORTHOGONAL_CAPTURES || KING_STREAK_LIMIT);

/**
 * Solving one placing of the hunters takes about as long as searching this many nodes.
 * A lone man's second row adds little, as he can reach few squares.
 */
const NODES_PER_PLACING: i32 = 3 * SIZE;
/** The search goes first, for this fraction of that work, and often needs no more. */
const HEAD_START: i32 = 16;

let huntersSide: Side = Side.Near;
let size: i32 = 0;
let loneRange: Bitboard = 0;
/** The table's memory; 0 if this search will have none. */
let address: usize = 0;
let rows: i32 = 0;
let isWritten = false;
let isSolved = false;

function fromHunters(pieces: Bitboard): Bitboard {
  if (huntersSide == Side.Near) return pieces;
  let result: Bitboard = 0;
  for (; pieces; pieces = rest(pieces)) result |= bit(turned(firstSquare(pieces)));
  return result;
}

/** Where some men of the root can stand before they capture or are crowned. */
function rangeOf<Us>(men: Bitboard): Bitboard {
  let squares = fromHunters(men);
  for (let row = 0; row < SIZE; row++)
    squares |= manTargets<Us>(squares, BOARD ^ crowningRow<Us>());
  return squares;
}

/** Every thread calls this as its search starts, so that all keep out of the table's memory. */
export function planEnding(root: State): void {
  const hunters = rest(root.own) ? root.own : root.enemy;
  const lone = hunters ^ root.own ^ root.enemy;
  size = count(hunters);
  rows = 0;
  if (RULES_ALLOW && size > 1 && size <= MOST_HUNTERS && count(lone) == 1) {
    huntersSide = hunters == root.own ? root.side : root.side ^ 1;
    const men = hunters & ~root.kings;
    shapeTable(rangeOf<Near>(men), count(men), (lone & root.kings) != 0);
    loneRange = rangeOf<Far>(lone);
    rows = rowsBelow(size + 1);
  }
  address = lendHash(rows * ROW_BYTES);
  isWritten = isSolved = false;
}

/** Solves the ending if it is time to. `list` is free for moves. */
export function solveEndingIfDue(root: State, list: Move): void {
  if (!RULES_ALLOW || !address || isWritten || helperRank) return;
  const work = (rows / rowsPerPlacing) * NODES_PER_PLACING;
  if (thread().nodes < work / HEAD_START || !canAfford(work)) return;
  isWritten = true;
  memory.fill(address, 0, rows * ROW_BYTES);
  placeTable(address, rows);
  for (let some = 1; some <= size && !thread().stopped; some++) {
    solveRows(some, some == size ? loneRange : BOARD, root.next, list);
  }
  isSolved = !thread().stopped;
}


@inline
export function endingIsSolved(): bool {
  return RULES_ALLOW && isSolved;
}

/** Gives the memory back to the hash table, empty. */
export function closeEnding(): void {
  if (isWritten) memory.fill(address, 0, rows * ROW_BYTES);
}

function pliesFrom(state: State): Ply {
  const huntersMove = state.side == huntersSide;
  const hunters = fromHunters(huntersMove ? state.own : state.enemy);
  const lone = fromHunters(huntersMove ? state.enemy : state.own);
  return pliesToWin(hunters, lone, fromHunters(state.kings), huntersMove);
}

/**
 * The root's score for the move to `child`, with the best play from there in `line`;
 * 0 if the table has no win that is in time for the counts.
 */
export function solvedScore(child: State, list: Move, line: Line): Score {
  const plies = pliesFrom(child);
  if (plies == UNKNOWN || plies > child.pliesLeft) return 0;
  for (let state = child; line.length < plies; state = state.next) {
    listMovesAt(state, list);
    let index = 0;
    while (pliesFrom(playAt(state, list.plus(index))) != plies - 1 - line.length) index++;
    line.add(index);
  }
  return plies & 1 ? plies + 1 - WIN : WIN - 1 - plies;
}
