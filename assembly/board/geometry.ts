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
// A step in any direction is one rotation. On 10x10 a diagonal step off the
// board falls on an unused bit, so it needs no mask.

import { ORTHOGONAL_CAPTURES } from "../rules";

/** The number of a bit in a `Bitboard`. */
export type Square = i32;
/** The host's name for a square: its place in reading order, from 0 at the top left. */
export type SquareIndex = i32;
export type Direction = i32;

export const WIDE: bool = sizeof<Bitboard>() == 8;
export const SIZE: i32 = WIDE ? 10 : 8;
export const SQUARE_COUNT: i32 = (SIZE * SIZE) / 2;
/** Bits in use, counting the gaps between them. */
export const BIT_COUNT: i32 = WIDE ? 55 : 32;

export const BOARD = <Bitboard>(WIDE ? 0x7dffbff7feffdf : 0xffffffff);
export const BOTTOM_ROW = <Bitboard>(WIDE ? 0x1f : 0x41041);
export const ABOVE_BOTTOM_ROW = <Bitboard>(WIDE ? 0x7c0 : 0x82082);
export const BELOW_TOP_ROW = <Bitboard>(WIDE ? 0x1f00000000000 : 0x41000410);
export const TOP_ROW = <Bitboard>(WIDE ? 0x7c000000000000 : 0x82000820);
export const LONG_DIAGONAL = <Bitboard>(WIDE ? 0x41041041041041 : 0x3fc0000);
/** Where a step wraps: a diagonal one on 8x8, one along the rank on 10x10. */
const LEFT_EDGE = <Bitboard>(WIDE ? 0x4108210420841 : 0x4040404);
const RIGHT_EDGE = <Bitboard>(WIDE ? 0x41082104208410 : 0x2020202);

// Numbered so that `direction ^ 3` is the opposite one.
export const UP_RIGHT: Direction = 0;
export const UP_LEFT: Direction = 1;
export const DOWN_RIGHT: Direction = 2;
export const DOWN_LEFT: Direction = 3;
export const UP: Direction = 4;
export const RIGHT: Direction = 5;
export const LEFT: Direction = 6;
export const DOWN: Direction = 7;

// Sets of directions, a bit for each.
export const DIAGONALS: i32 = 0x0f;
export const CAPTURE_DIRECTIONS: i32 = ORTHOGONAL_CAPTURES ? 0xff : DIAGONALS;

/** The left rotation that steps in each direction, a byte each, from the lowest. */
const ROTATIONS: u64 = WIDE ? 0x353f010b3a3b0506 : 0x1f190701;


@inline
export function opposite(direction: Direction): Direction {
  return direction ^ 3;
}


@inline
function rotation(direction: Direction): Bitboard {
  return (<Bitboard>(ROTATIONS >> (<u64>direction * 8))) & 63;
}

/** The squares from which a step does not wrap round onto the board. */
@inline
export function canGo(direction: Direction): Bitboard {
  if (!WIDE) {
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
  return (square + steps * <i32>rotation(direction)) & (WIDE ? 63 : 31);
}

/** The square that a jump of two steps passes over. */
@inline
export function squareBetween(from: Square, to: Square): Square {
  // On 8x8 the distance is a signed number of five bits.
  return WIDE ? (from + to) >> 1 : (from + (((to - from) << 27) >> 28)) & 31;
}

/**
 * The empty squares that pieces reach by sliding, found by doubling the distance
 * with no branch. Squares more than `farthest` steps away may be left out.
 */
@inline
export function slide(
  pieces: Bitboard,
  direction: Direction,
  empty: Bitboard,
  farthest: i32,
): Bitboard {
  const turn = rotation(direction);
  const open1 = empty & canGo(opposite(direction));
  const open2 = open1 & rotl<Bitboard>(open1, turn);
  const open4 = open2 & rotl<Bitboard>(open2, 2 * turn);
  let reached = open1 & rotl<Bitboard>(pieces, turn);
  reached |= open1 & rotl<Bitboard>(reached, turn);
  reached |= open2 & rotl<Bitboard>(reached, 2 * turn);
  if (farthest > 4) reached |= open4 & rotl<Bitboard>(reached, 4 * turn);
  if (farthest > 8) reached |= open1 & rotl<Bitboard>(reached, turn);
  return reached;
}

/** The most steps that a direction has room for. */
@inline
export function longestLine(direction: Direction): i32 {
  if (direction >= UP) return SIZE / 2 - 1;
  return direction == UP_RIGHT || direction == DOWN_LEFT ? SIZE - 1 : SIZE - 2;
}

/** The squares one diagonal step from any of these. */
@inline
export function neighbours(squares: Bitboard): Bitboard {
  const above = step(squares, UP_RIGHT) | step(squares, UP_LEFT);
  return (above | step(squares, DOWN_RIGHT) | step(squares, DOWN_LEFT)) & BOARD;
}

/** The same square with the board turned round. */
@inline
export function turned(square: Square): Square {
  return WIDE ? 54 - square : (11 - square) & 31;
}

/** The same squares with the board turned round. */
@inline
export function turnedRound(squares: Bitboard): Bitboard {
  let bits = <u64>squares;
  bits = ((bits >> 1) & 0x5555555555555555) | ((bits & 0x5555555555555555) << 1);
  bits = ((bits >> 2) & 0x3333333333333333) | ((bits & 0x3333333333333333) << 2);
  bits = ((bits >> 4) & 0x0f0f0f0f0f0f0f0f) | ((bits & 0x0f0f0f0f0f0f0f0f) << 4);
  return WIDE ? <Bitboard>(bswap<u64>(bits) >> 9) : <Bitboard>rotl<u32>(bswap<u32>(<u32>bits), 12);
}

export function squareAt(index: SquareIndex): Square {
  assert(index >= 0 && index < SQUARE_COUNT);
  const y = SIZE - 1 - index / (SIZE / 2);
  const x = 2 * (index % (SIZE / 2)) + (y & 1);
  return WIDE ? (11 * y + x) / 2 : (18 + 4 * y - 3 * x) & 31;
}

/** `squareAt` for the 8x8 board, inverted. */
const NARROW_INDEXES: usize = memory.data<u8>([
  31, 27, 12, 8, 5, 1, 30, 26, 23, 19, 4, 0, 29, 25, 22, 18, 15, 11, 28, 24, 21, 17, 14, 10, 7, 3,
  20, 16, 13, 9, 6, 2,
]);

export function indexOf(square: Square): SquareIndex {
  if (!WIDE) return load<u8>(NARROW_INDEXES + square);
  return (SIZE - 1 - (2 * square) / 11) * (SIZE / 2) + (((2 * square) % 11) >> 1);
}
