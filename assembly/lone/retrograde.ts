// Fills the table backwards from the end of the game, two plies a round, and for all
// of a row's squares at once. A win is kept only if it would fit the draw counts
// were they to start at any position on its way.

import { bit, count, firstSquare, rest } from "../board/bits";
import { BOARD, BOTTOM_ROW, DOWN_LEFT, step, TOP_ROW, UP_RIGHT } from "../board/geometry";
import { kingsAfter, Move } from "../board/move";
import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { MAX_PLY } from "../contract";
import { startCounts } from "../draw-counts";
import { walkAllCaptures } from "../movegen/captures";
import { exposedSquares, kingTakeOffs, manTakeOffs, preyOfMen } from "../movegen/jumps";
import { kingReach, manTargets } from "../movegen/plain";
import { FLYING_KINGS } from "../rules";
import { askHostIfDue, countNode, pollIfDue } from "../search/limits";
import { Ply } from "../search/score";
import {
  labelRows,
  manSquares,
  mostMen,
  pliesToWin,
  Row,
  rowAt,
  rowOf,
  rowsBelow,
  rowsPerPlacing,
  UNKNOWN,
  Verdicts,
} from "./table";
import { thread } from "../search/thread";

let scratch: State = changetype<State>(0);
let loneManSquares: Bitboard = 0;
/** No round past this many plies has work to do. */
let lastPlies: Ply = 0;

function pliesAllowed(row: Row, lone: Bitboard): Ply {
  scratch.own = row.hunters;
  scratch.enemy = lone;
  scratch.kings = row.allKings(lone);
  startCounts(scratch);
  return scratch.pliesLeft;
}

/** Records the win on each of `squares` where it fits the counts, and returns those. */
function doom(row: Row, verdicts: Verdicts, squares: Bitboard, plies: Ply): Bitboard {
  let kept: Bitboard = 0;
  if (squares) countNode();
  for (; squares; squares = rest(squares)) {
    const lone = bit(firstSquare(squares));
    const fits = !plies || plies <= pliesAllowed(row, lone);
    verdicts.setPlies(firstSquare(squares), fits ? plies : UNKNOWN);
    if (fits) kept |= lone;
  }
  verdicts.doomed |= kept;
  return kept;
}

/** Has the next round answer the hunters' new wins. */
@inline
function noteWins(row: Row, plies: Ply): void {
  row.changed = true;
  if (row.loneIsKing && rowsPerPlacing > 1) row.plus(1).changed = true;
  lastPlies = max(lastPlies, plies + 1);
}


@inline
function addWins(row: Row, squares: Bitboard, plies: Ply): void {
  squares &= ~row.huntersToMove.doomed;
  if (squares && doom(row, row.huntersToMove, squares, plies)) noteWins(row, plies);
}


@inline
function loneSquares(row: Row): Bitboard {
  return (row.loneIsKing ? BOARD : loneManSquares) & ~row.hunters;
}

/** The squares from which the lone piece must capture. */
function loneTakeOffs(row: Row): Bitboard {
  const empty = BOARD ^ row.hunters;
  if (row.loneIsKing) return empty & kingTakeOffs(row.hunters, empty);
  return loneSquares(row) & manTakeOffs<Far>(preyOfMen(row.hunters, row.kings), empty);
}

/** The lone piece's longest resistance when it must capture, from the rows of fewer hunters. */
function pliesAfterCapture(row: Row, lone: Bitboard, list: Move): Ply {
  const kings = row.allKings(lone);
  const end = walkAllCaptures<Far>(list, lone, lone, row.hunters, kings);
  let longest: Ply = 0;
  countNode();
  for (let move = list; move != end; move = move.next) {
    const left = row.hunters ^ move.captured;
    const plies = pliesToWin(left, move.moved(lone), kingsAfter<Far>(move, kings), true);
    if (plies == UNKNOWN) return UNKNOWN;
    longest = max(longest, plies + 1);
  }
  return longest;
}

/** Settles the positions in which either side must capture. */
function addCaptures(row: Row, list: Move): void {
  for (let squares = loneTakeOffs(row); squares; squares = rest(squares)) {
    const lone = bit(firstSquare(squares));
    const plies = pliesAfterCapture(row, lone, list);
    if (plies == UNKNOWN) continue;
    row.loneToMove.setPlies(firstSquare(squares), plies);
    row.waiting |= lone;
    lastPlies = max(lastPlies, plies);
  }
  const exposed = exposedSquares<Near>(row.hunters, row.kings, row.loneIsKing);
  row.huntersToMove.doomed |= loneSquares(row) & exposed;
  noteWins(row, 1);
}

/** The squares from which the lone piece has a plain move that is not known to lose. */
@inline
function refuges(row: Row): Bitboard {
  const empty = BOARD ^ row.hunters;
  let safe = empty & ~row.huntersToMove.doomed;
  if (!row.loneIsKing) {
    safe &= ~(BOTTOM_ROW & row.plus(-1).huntersToMove.doomed);
    return manTargets<Near>(safe, empty);
  }
  let squares: Bitboard = 0;
  for (let direction = UP_RIGHT; direction <= DOWN_LEFT; direction++) {
    squares |= kingReach(safe, direction, empty);
  }
  return squares;
}

function findLosses(row: Row, plies: Ply): void {
  const verdicts = row.loneToMove;
  let squares: Bitboard = 0;
  if (row.changed || !plies) {
    squares = loneSquares(row) & ~(verdicts.doomed | refuges(row));
    if (squares) squares &= ~loneTakeOffs(row);
    row.changed = false;
  }
  for (let waiting = row.waiting; waiting; waiting = rest(waiting)) {
    if (verdicts.plies(firstSquare(waiting)) == plies) squares |= bit(firstSquare(waiting));
  }
  row.waiting &= ~squares;
  row.fresh = doom(row, verdicts, squares, plies);
}

/** Takes back each plain move by the hunters that leads to the fresh losses. */
function findWins(row: Row, plies: Ply): void {
  const hunters = row.hunters;
  const kings = row.kings;
  const empty = BOARD ^ hunters;
  const group = row.firstOfGroup;
  const mayUncrown = count(hunters ^ kings) < mostMen;
  for (let pieces = hunters; pieces; pieces = rest(pieces)) {
    const to = bit(firstSquare(pieces));
    const wasMan = to & kings ? mayUncrown && (to & TOP_ROW) != 0 : true;
    const origins = wasMan ? manTargets<Far>(to, empty & manSquares) : 0;
    for (let direction = UP_RIGHT; direction <= DOWN_LEFT; direction++) {
      let from = step(to, direction) & empty;
      let squares = row.fresh & ~from;
      if (from & origins) {
        addWins(rowOf(hunters ^ to ^ from, kings & ~to, row.loneIsKing), squares, plies);
      }
      while (to & kings && from && squares) {
        addWins(group.withKings(kings ^ to ^ from), squares, plies);
        from = FLYING_KINGS ? step(from, direction) & empty : 0;
        squares &= ~from;
      }
    }
  }
}

/**
 * Solves for this many hunters, given the rows of fewer, and for a lone man only within
 * its `range`. It may write at `state` and `list`.
 */
export function solveRows(size: i32, range: Bitboard, state: State, list: Move): void {
  loneManSquares = range & ~BOTTOM_ROW;
  scratch = state;
  const start = rowAt(rowsBelow(size));
  const end = rowAt(rowsBelow(size + 1));
  labelRows(0, 0, size, BOARD);
  lastPlies = 0;
  for (let plies: Ply = 0; plies <= min(lastPlies, MAX_PLY - 2) + 1; plies++) {
    for (let row = start; row != end; row = row.plus(1)) {
      // A row with no label has a man and a king on one square.
      if (!row.hunters) continue;
      if (plies == 1) addCaptures(row, list);
      if (!(plies & 1)) findLosses(row, plies);
      else if (row.fresh) findWins(row, plies);
      pollIfDue();
      askHostIfDue();
      if (thread().stopped) return;
    }
  }
}
