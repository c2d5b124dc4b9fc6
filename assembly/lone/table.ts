// The table of an ending in which a few pieces hunt a lone one. The hunters are always
// the near side. A row has one placing of them, and every square of the lone piece.
// The solver reads verdicts all over the table, so they lie packed after the rows,
// and their plies, which it seldom reads, lie after them.

import { bit, count, firstSquare, rest } from "../board/bits";
import { BOARD, Square, SQUARE_COUNT } from "../board/geometry";
import { Ply } from "../search/score";

export const MOST_HUNTERS: i32 = 3;
export const UNKNOWN: Ply = -1;

/** Where the parts of the table start. */
let first: Row = changetype<Row>(0);
let firstVerdicts: usize = 0;
let firstPlies: usize = 0;
let rowCount: i32 = 0;

/** The place of a square among some `squares`. */
@inline
function placeOf(square: Square, squares: Bitboard): i32 {
  return count(squares & (bit(square) - 1));
}

/** What is known of a row with one side to move. */
@unmanaged
export class Verdicts {
  /** The squares on which the lone piece is known to lose. */
  doomed: Bitboard;


  @inline private pliesAddress(square: Square): usize {
    const index = (changetype<usize>(this) - firstVerdicts) / offsetof<Verdicts>();
    return firstPlies + index * SQUARE_COUNT + placeOf(square, BOARD);
  }

  /**
   * The plies to the end, which may be set before the square is among the `doomed`.
   * Wins in one ply are the commonest by far, so they need not be set.
   */
  @inline plies(square: Square): Ply {
    const plies = <Ply>load<u8>(this.pliesAddress(square)) - 1;
    return plies == UNKNOWN && this.doomed & bit(square) ? 1 : plies;
  }


  @inline setPlies(square: Square, plies: Ply): void {
    store<u8>(this.pliesAddress(square), plies + 1);
  }
}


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


  @inline private verdicts(rowsBefore: i32): Verdicts {
    const index = <i32>((changetype<usize>(this) - changetype<usize>(first)) / LABEL_BYTES);
    return changetype<Verdicts>(firstVerdicts + (rowsBefore + index) * offsetof<Verdicts>());
  }


  @inline get huntersToMove(): Verdicts {
    return this.verdicts(0);
  }


  @inline get loneToMove(): Verdicts {
    return this.verdicts(rowCount);
  }

  /** A row for a lone man follows the same placing's row for a lone king. */
  @inline plus(rows: i32): Row {
    return changetype<Row>(changetype<usize>(this) + rows * LABEL_BYTES);
  }

  /** Rows that differ only in where the hunters' kings stand lie together, from this one on. */
  @inline get firstOfGroup(): Row {
    return this.plus(-rankOf(this.kings, BOARD) * rowsPerPlacing);
  }

  /** Given the first row of a group, the one with the kings on these squares. */
  @inline withKings(kings: Bitboard): Row {
    return this.plus(rankOf(kings, BOARD) * rowsPerPlacing);
  }


  @inline allKings(lone: Bitboard): Bitboard {
    return this.kings | select<Bitboard>(lone, 0, this.loneIsKing);
  }
}
const LABEL_BYTES: i32 = 5 * sizeof<Bitboard>();
/** What a row takes in all three parts. */
export const ROW_BYTES: i32 = LABEL_BYTES + 2 * (sizeof<Bitboard>() + SQUARE_COUNT);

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

/** The place of a set of up to three among all those of its size on some `squares`. */
@inline
function rankOf(pieces: Bitboard, squares: Bitboard): i32 {
  if (!pieces) return 0;
  let rank = placeOf(firstSquare(pieces), squares);
  pieces = rest(pieces);
  if (!pieces) return rank;
  rank += choose(placeOf(firstSquare(pieces), squares), 2);
  pieces = rest(pieces);
  return pieces ? rank + choose(placeOf(firstSquare(pieces), squares), 3) : rank;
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

export function placeTable(address: usize, rows: i32): void {
  rowCount = rows;
  first = changetype<Row>(address);
  firstVerdicts = address + rows * LABEL_BYTES;
  firstPlies = firstVerdicts + 2 * rows * offsetof<Verdicts>();
}

export function rowAt(index: i32): Row {
  return first.plus(index);
}

export function rowOf(hunters: Bitboard, kings: Bitboard, loneIsKing: bool): Row {
  const size = count(hunters);
  const men = hunters & ~kings;
  let placing = rankOf(hunters & kings, BOARD);
  if (men) {
    placing += rankOf(men, manSquares) * choose(SQUARE_COUNT, size - count(men));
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
