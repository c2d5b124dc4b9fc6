// The table of an ending in which a few pieces hunt a lone one. The hunters are always
// the near side. A row has one placing of them, and every square of the lone piece.

import { bit, count, firstSquare, rest } from "../board/bits";
import { BIT_COUNT, BOARD, Square, SQUARE_COUNT } from "../board/geometry";
import { Ply } from "../search/score";

export const MOST_HUNTERS: i32 = 3;
export const UNKNOWN: Ply = -1;

/** What is known of a row with one side to move. A byte for each square follows its field. */
@unmanaged
export class Verdicts {
  /** The squares on which the lone piece is known to lose. */
  doomed: Bitboard;

  /** The plies to the end, which may be set before the square is among the `doomed`. */
  @inline plies(square: Square): Ply {
    return <Ply>load<u8>(changetype<usize>(this) + square, sizeof<Bitboard>()) - 1;
  }


  @inline setPlies(square: Square, plies: Ply): void {
    store<u8>(changetype<usize>(this) + square, plies + 1, sizeof<Bitboard>());
  }
}
const VERDICTS_BYTES: i32 = sizeof<Bitboard>() + ((BIT_COUNT + 7) & ~7);


@unmanaged
export class Row {
  hunters: Bitboard;
  /** The kings among them. */
  kings: Bitboard;
  /** Squares from which the lone piece must capture, and loses later than the present round. */
  waiting: Bitboard;
  /** Squares that the present round has doomed, with the lone piece to move. */
  fresh: Bitboard;
  loneIsKing: bool;
  /** The hunters have wins here that the lone piece has not yet answered. */
  changed: bool;


  @inline get huntersToMove(): Verdicts {
    return changetype<Verdicts>(changetype<usize>(this) + 5 * sizeof<Bitboard>());
  }


  @inline get loneToMove(): Verdicts {
    return changetype<Verdicts>(changetype<usize>(this.huntersToMove) + VERDICTS_BYTES);
  }

  /** A row for a lone man follows the same placing's row for a lone king. */
  @inline plus(rows: i32): Row {
    return changetype<Row>(changetype<usize>(this) + rows * ROW_BYTES);
  }


  @inline allKings(lone: Bitboard): Bitboard {
    return this.kings | select<Bitboard>(lone, 0, this.loneIsKing);
  }
}
export const ROW_BYTES: i32 = 5 * sizeof<Bitboard>() + 2 * VERDICTS_BYTES;

let first: Row = changetype<Row>(0);
/** Where the hunters' men can ever stand, and how many they are. */
export let manSquares: Bitboard = 0;
export let mostMen: i32 = 0;
/** 2 if the lone piece is still a man. */
export let rowsPerPlacing: i32 = 1;
let rowsBelowTwo: i32 = 0;
let rowsBelowThree: i32 = 0;


@inline
function choose(from: i32, taken: i32): i32 {
  const pairs = (from * (from - 1)) >> 1;
  return taken == 0 ? 1 : taken == 1 ? from : taken == 2 ? pairs : (pairs * (from - 2)) / 3;
}

/** The place of a set among all those of its size on some `squares`. */
@inline
function rankOf(pieces: Bitboard, squares: Bitboard): i32 {
  let rank = 0;
  for (let nth = 1; pieces; pieces = rest(pieces)) {
    rank += choose(count(squares & (bit(firstSquare(pieces)) - 1)), nth++);
  }
  return rank;
}

/** The placings of `size` hunters with fewer than this many men. */
@inline
function placings(size: i32, menBelow: i32): i32 {
  let total = 0;
  for (let men = 0; men < menBelow; men++) {
    total += choose(SQUARE_COUNT, size - men) * choose(count(manSquares), men);
  }
  return total;
}

/** The rows for fewer than `size` hunters, which come before the others. */
export function rowsBelow(size: i32): i32 {
  let total = 0;
  while (--size) total += placings(size, min(size, mostMen) + 1);
  return total * rowsPerPlacing;
}

export function shapeTable(squares: Bitboard, men: i32, loneIsKing: bool): void {
  manSquares = squares;
  mostMen = men;
  rowsPerPlacing = loneIsKing ? 1 : 2;
  rowsBelowTwo = rowsBelow(2);
  rowsBelowThree = rowsBelow(3);
}

export function placeTable(address: usize): void {
  first = changetype<Row>(address);
}

export function rowAt(index: i32): Row {
  return first.plus(index);
}

export function rowOf(hunters: Bitboard, kings: Bitboard, loneIsKing: bool): Row {
  const size = count(hunters);
  const men = hunters & ~kings;
  let placing = rankOf(hunters & kings, BOARD);
  if (men) {
    placing = placing * choose(count(manSquares), count(men)) + rankOf(men, manSquares);
    placing += placings(size, count(men));
  }
  const start = size == 1 ? 0 : size == 2 ? rowsBelowTwo : rowsBelowThree;
  return first.plus(start + placing * rowsPerPlacing + <i32>!loneIsKing);
}

/** Labels the rows that have these hunters and `more`, all on `free` squares. */
export function labelRows(hunters: Bitboard, kings: Bitboard, more: i32, free: Bitboard): void {
  for (; more && free; free = rest(free)) {
    const piece = bit(firstSquare(free));
    labelRows(hunters | piece, kings | piece, more - 1, rest(free));
    if (!(piece & manSquares) || count(hunters ^ kings) == mostMen) continue;
    labelRows(hunters | piece, kings, more - 1, rest(free));
  }
  for (let kind = 0; !more && kind < rowsPerPlacing; kind++) {
    const row = rowOf(hunters, kings, !kind);
    row.hunters = hunters;
    row.kings = kings;
    row.loneIsKing = !kind;
  }
}

/** The plies to the hunters' win, or `UNKNOWN`. */
export function pliesToWin(
  hunters: Bitboard,
  lone: Bitboard,
  kings: Bitboard,
  huntersMove: bool,
): Ply {
  if (!hunters) return UNKNOWN;
  if (!lone) return 0;
  const row = rowOf(hunters, kings, (lone & kings) != 0);
  return (huntersMove ? row.huntersToMove : row.loneToMove).plies(firstSquare(lone));
}
