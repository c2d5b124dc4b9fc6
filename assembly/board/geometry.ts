// The board as bits. The near side is at the bottom; x runs right and y up.
//
//   8x8, u32: (18 + 4y - 3x) mod 32      10x10, u64: (11y + x) / 2
//
//      11   5  31  25                       50  51  52  53  54
//    10   4  30  24                       44  45  46  47  48   (49)
//       3  29  23  17                       39  40  41  42  43
//     2  28  22  16                       33  34  35  36  37   (38)
//      27  21  15   9                       28  29  30  31  32
//    26  20  14   8                       22  23  24  25  26   (27)
//      19  13   7   1                       17  18  19  20  21
//    18  12   6   0                       11  12  13  14  15   (16)
//                                            6   7   8   9  10
//                                          0   1   2   3   4   (5)
//
// 10x8 is the lowest eight rows of 10x10. With all 64 squares, a square's bit is 8y + x.
//
// A step in any direction is one rotation. Where there are gaps, a diagonal step off the
// board falls on an unused bit, so it needs no mask.

import { LINE_MOVES, ORTHOGONAL_CAPTURES, STRAIGHT_MOVES } from "../rules";
import {
  ABOVE_BOTTOM_ROW,
  BELOW_TOP_ROW,
  BOARD,
  BOTTOM_ROW,
  COLUMNS,
  DARK_ONLY,
  HAS_GAPS,
  INDEXES_BY_SQUARE,
  LEFT_EDGE,
  LONGEST_LINES,
  RIGHT_EDGE,
  ROTATIONS,
  ROWS,
  SQUARE_COUNT,
  SQUARES_BY_INDEX,
  TOP_ROW,
  TURNED_ZERO,
  WRAPS_ROUND,
} from "./constants";

/** The number of a bit in a `Bitboard`. */
export type Square = i32;
/** The host's name for a square: its place in reading order, from 0 at the top left. */
export type SquareIndex = i32;
export type Direction = i32;

const WORD_BITS: i32 = 8 * sizeof<Bitboard>();
export const SQUARES_PER_ROW: i32 = SQUARE_COUNT / ROWS;

// Numbered so that `direction ^ 3` is the opposite one.
export const UP_RIGHT: Direction = 0;
export const UP_LEFT: Direction = 1;
export const DOWN_RIGHT: Direction = 2;
export const DOWN_LEFT: Direction = 3;
export const UP: Direction = 4;
export const RIGHT: Direction = 5;
export const LEFT: Direction = 6;
export const DOWN: Direction = 7;

// The four ways of a capture, by the compass. They are the diagonals, but on a board of all squares
// the compass is turned by an eighth, so that they are the ranks and files.
export const NE: Direction = DARK_ONLY ? UP_RIGHT : UP;
export const NW: Direction = NE + 1;
export const SE: Direction = NE + 2;
export const SW: Direction = NE + 3;

// A king's plain moves go in the directions from the first to the last of these.
export const FIRST_KING_WAY: Direction = STRAIGHT_MOVES ? UP : UP_RIGHT;
export const LAST_KING_WAY: Direction = DARK_ONLY ? DOWN_LEFT : DOWN;

// Sets of directions, a bit for each.
export const FOUR_WAYS: i32 = 0x0f << NE;
export const CAPTURE_DIRECTIONS: i32 = ORTHOGONAL_CAPTURES ? 0xff : FOUR_WAYS;
export const UPWARD_WAYS: i32 = (1 << UP_RIGHT) | (1 << UP_LEFT) | (1 << UP);
export const DOWNWARD_WAYS: i32 = (1 << DOWN_RIGHT) | (1 << DOWN_LEFT) | (1 << DOWN);
const LEFTWARD_WAYS: i32 = (1 << UP_LEFT) | (1 << DOWN_LEFT) | (1 << LEFT);
const RIGHTWARD_WAYS: i32 = (1 << UP_RIGHT) | (1 << DOWN_RIGHT) | (1 << RIGHT);


@inline
export function opposite(direction: Direction): Direction {
  return direction ^ 3;
}


@inline
export function rotation(direction: Direction): Bitboard {
  return (<Bitboard>(ROTATIONS >> (<u64>direction * 8))) & 63;
}

/** The squares from which a step does not wrap round onto the board. */
@inline
export function canGo(direction: Direction): Bitboard {
  if (!DARK_ONLY) {
    const way = 1 << direction;
    const row =
      select<Bitboard>(TOP_ROW, 0, way & UPWARD_WAYS) |
      select<Bitboard>(BOTTOM_ROW, 0, way & DOWNWARD_WAYS);
    const file =
      select<Bitboard>(LEFT_EDGE, 0, way & LEFTWARD_WAYS) |
      select<Bitboard>(RIGHT_EDGE, 0, way & RIGHTWARD_WAYS);
    return ~(row | file);
  }
  if (!HAS_GAPS) {
    const row = select<Bitboard>(BOTTOM_ROW, TOP_ROW, direction & 2);
    return ~(row | select<Bitboard>(LEFT_EDGE, RIGHT_EDGE, direction & 1));
  }
  if (!ORTHOGONAL_CAPTURES || direction < UP) return ~(<Bitboard>0);
  if (direction == UP) return ~(TOP_ROW | BELOW_TOP_ROW);
  if (direction == DOWN) return ~(BOTTOM_ROW | ABOVE_BOTTOM_ROW);
  return direction == RIGHT ? ~RIGHT_EDGE : ~LEFT_EDGE;
}

/** Moves every piece one square. The result may hold unused bits: mask it with real squares. */
@inline
export function step(pieces: Bitboard, direction: Direction): Bitboard {
  return rotl<Bitboard>(pieces & canGo(direction), rotation(direction));
}

/** Like `step`, for pieces that are known to stay on the board. */
@inline
export function stepInside(pieces: Bitboard, direction: Direction): Bitboard {
  return rotl<Bitboard>(pieces, rotation(direction));
}

/** The pieces that have a square on either side in a direction, so that `stepInside` is safe. */
@inline
export function jumpable(pieces: Bitboard, direction: Direction): Bitboard {
  return pieces & (canGo(direction) & canGo(opposite(direction)));
}

/** The square `steps` further on, which is known to be on the board. */
@inline
export function squareBeyond(square: Square, direction: Direction, steps: i32): Square {
  return (square + steps * <i32>rotation(direction)) & (WORD_BITS - 1);
}

/** The square that a jump of two steps passes over. */
@inline
export function squareBetween(from: Square, to: Square): Square {
  if (!WRAPS_ROUND) return (from + to) >> 1;
  // The distance is then a signed number, with as many bits as a square has.
  const spare = clz(WORD_BITS - 1);
  return (from + (((to - from) << spare) >> (spare + 1))) & (WORD_BITS - 1);
}

/**
 * Pieces, and the empty squares that they reach by sliding, found by doubling the distance with no
 * branch (a Kogge-Stone fill). Squares more than `farthest` steps away may be left out.
 */
@inline
export function fill(
  pieces: Bitboard,
  direction: Direction,
  empty: Bitboard,
  farthest: i32,
): Bitboard {
  const turn = rotation(direction);
  const open1 = empty & canGo(opposite(direction));
  const open2 = open1 & rotl<Bitboard>(open1, turn);
  const open4 = open2 & rotl<Bitboard>(open2, 2 * turn);
  let reached = pieces | (open1 & rotl<Bitboard>(pieces, turn));
  reached |= open2 & rotl<Bitboard>(reached, 2 * turn);
  if (farthest > 3) reached |= open4 & rotl<Bitboard>(reached, 4 * turn);
  if (farthest > 7) reached |= open1 & rotl<Bitboard>(reached, turn);
  return reached;
}

/** The empty squares of a `fill`. */
@inline
export function slide(
  pieces: Bitboard,
  direction: Direction,
  empty: Bitboard,
  farthest: i32,
): Bitboard {
  const next = stepInside(pieces, direction) & (empty & canGo(opposite(direction)));
  return fill(next, direction, empty, farthest - 1);
}

/** No direction has room for more steps. */
export const LONGEST_LINE: i32 = (<i32>LONGEST_LINES) & 0xff;

/** The most steps that a direction has room for. */
@inline
export function longestLine(direction: Direction): i32 {
  return (<i32>(LONGEST_LINES >> (<u64>direction * 8))) & 0xff;
}

/** The squares that are one step of a king's plain move from any of these. */
@inline
export function neighbours(squares: Bitboard): Bitboard {
  let near = step(squares, NE) | step(squares, NW) | step(squares, SE) | step(squares, SW);
  if (LINE_MOVES) {
    near |= step(squares, UP_RIGHT) | step(squares, UP_LEFT);
    near |= step(squares, DOWN_RIGHT) | step(squares, DOWN_LEFT);
  }
  return near & BOARD;
}

/** Whether two squares of a board of all squares are on one rank. */
@inline
export function isSameRank(a: Square, b: Square): bool {
  return <u32>a / COLUMNS == <u32>b / COLUMNS;
}

/** The same square with the board turned round. */
@inline
export function turned(square: Square): Square {
  return WRAPS_ROUND ? (TURNED_ZERO - square) & (WORD_BITS - 1) : TURNED_ZERO - square;
}

/** The same squares with the board turned round. */
@inline
export function turnedRound(squares: Bitboard): Bitboard {
  let bits = <u64>squares;
  bits = ((bits >> 1) & 0x5555555555555555) | ((bits & 0x5555555555555555) << 1);
  bits = ((bits >> 2) & 0x3333333333333333) | ((bits & 0x3333333333333333) << 2);
  bits = ((bits >> 4) & 0x0f0f0f0f0f0f0f0f) | ((bits & 0x0f0f0f0f0f0f0f0f) << 4);
  return rotl<Bitboard>(bswap<Bitboard>(<Bitboard>bits), TURNED_ZERO + 1);
}

export function squareAt(index: SquareIndex): Square {
  assert(index >= 0 && index < SQUARE_COUNT);
  return load<u8>(SQUARES_BY_INDEX + index);
}

export function indexOf(square: Square): SquareIndex {
  return load<u8>(INDEXES_BY_SQUARE + square);
}

/** A square's y. */
export function rankOf(index: SquareIndex): i32 {
  return ROWS - 1 - index / SQUARES_PER_ROW;
}

/** A square's x. */
export function fileOf(index: SquareIndex): i32 {
  const nth = index % SQUARES_PER_ROW;
  return DARK_ONLY ? 2 * nth + (rankOf(index) & 1) : nth;
}
