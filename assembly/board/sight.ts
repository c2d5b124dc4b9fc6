// What one piece sees along a line. A line's bits are evenly spaced, so arithmetic
// finds the first piece faster than `slide` does. Where they wrap round the word, a table does.

import { ORTHOGONAL_CAPTURES } from "../rules";
import { bit } from "./bits";
import { DARK_ONLY, HAS_GAPS, MAGICS, WRAPS_ROUND } from "./constants";
import {
  canGo,
  Direction,
  DOWN_RIGHT,
  LONGEST_LINE,
  opposite,
  rotation,
  slide,
  Square,
  step,
  UP,
  UP_LEFT,
  UP_RIGHT,
} from "./geometry";

// With gaps, every sixth or fifth bit: above bit 0, and below bit 63.
const UP_RIGHT_RAY: u64 = 0x41041041041040;
const UP_LEFT_RAY: u64 = 0x210842108420;
const DOWN_LEFT_RAY: u64 = 0x208208208208200;
const DOWN_RIGHT_RAY: u64 = 0x421084210840000;

/** The bits up to the lowest that is set, and that one. */
@inline
function toLowest(bits: u64): u64 {
  return bits ^ (bits - 1);
}

/** The bits down to the highest that is set, and that one. */
@inline
function toHighest(bits: u64): u64 {
  return <u64>(i64.MIN_VALUE >> (<i64>clz(bits)));
}

/** Here a diagonal ends at an unused bit, which stops the sight as a piece does. */
@inline
function sightToGap(from: Square, direction: Direction, empty: u64): u64 {
  const upward = select<u64>(UP_RIGHT_RAY, UP_LEFT_RAY, direction == UP_RIGHT) << from;
  const downward =
    select<u64>(DOWN_RIGHT_RAY, DOWN_LEFT_RAY, direction == DOWN_RIGHT) >> (63 - from);
  const above = upward & toLowest(upward & ~empty);
  return select<u64>(above, downward & toHighest((downward & ~empty) | 1), direction <= UP_LEFT);
}

/** Both ways along a diagonal that wraps round the word. `scripts/lib/magics.ts` lays out the words. */
@inline
function wrappedLine(from: Square, empty: u32): u32 {
  const words = MAGICS + <usize>from * 16;
  const index = ((empty & load<u32>(words)) * load<u32>(words, 4)) >> 27;
  return load<u32>(MAGICS + <usize>from * 128 + index * 4, 32 * 16);
}


@inline
function wrappedSight(from: Square, direction: Direction, empty: u32): u32 {
  const above = load<u32>(MAGICS + <usize>from * 16, 8);
  return wrappedLine(from, empty) & (direction == UP_LEFT ? above : ~above);
}

/** Here a square on the edge stops the sight. */
@inline
function sightToEdge(from: Square, direction: Direction, empty: u32): u32 {
  if (direction == UP_LEFT || direction == DOWN_RIGHT) return wrappedSight(from, direction, empty);
  const piece = <u32>bit(from);
  const stops = ~((empty | piece) & (<u32>canGo(direction)));
  if (direction == UP_RIGHT) return (stops - piece) ^ stops ^ piece;
  const squaresAbove: u32 = 31 - from;
  return piece - (piece >> clz(stops << squaresAbove));
}

/** Eight bits from bit 0, each this far past the last. */
@inline
function rayOf(stride: u64): u64 {
  const diagonal = select<u64>(0x8040201008040201, 0x2040810204081, stride == 9);
  return select<u64>(0xff, select<u64>(0x101010101010101, diagonal, stride == 8), stride == 1);
}

/** On a board of all squares, a square on the edge stops the sight, and no line wraps. */
@inline
function sightOnAllSquares(from: Square, direction: Direction, empty: u64): u64 {
  const piece = <u64>bit(from);
  const stops = ~((empty | piece) & canGo(direction));
  const turn = <u64>rotation(direction);
  const rising = rayOf(turn) << from;
  const falling = (rayOf(64 - turn) << clz(rayOf(64 - turn))) >> (63 - from);
  const above = rising & toLowest(rising & stops);
  return piece ^ select<u64>(above, falling & toHighest(falling & stops), turn < 32);
}

/** The empty squares in line, and the first piece. It may hold unused bits: mask it with real squares. */
@inline
export function sight(from: Square, direction: Direction, empty: Bitboard): Bitboard {
  if (!DARK_ONLY) return <Bitboard>sightOnAllSquares(from, direction, <u64>empty);
  if (ORTHOGONAL_CAPTURES && direction >= UP)
    return step(bit(from) | slide(bit(from), direction, empty, LONGEST_LINE - 1), direction);
  return HAS_GAPS
    ? <Bitboard>sightToGap(from, direction, <u64>empty)
    : <Bitboard>sightToEdge(from, direction, <u32>empty);
}

/** `sight` along a whole line, given its way up. */
@inline
export function lineSight(from: Square, direction: Direction, empty: Bitboard): Bitboard {
  if (WRAPS_ROUND && direction == UP_LEFT) return <Bitboard>wrappedLine(from, <u32>empty);
  return sight(from, direction, empty) | sight(from, opposite(direction), empty);
}
