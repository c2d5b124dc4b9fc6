// What one piece sees along a diagonal. On 10x10 a diagonal's bits are evenly spaced
// and end at an unused one, so arithmetic finds the first piece faster than `slide` does.

import { ORTHOGONAL_CAPTURES } from "../rules";
import { bit } from "./bits";
import {
  Direction,
  DOWN_RIGHT,
  SIZE,
  slide,
  Square,
  step,
  UP,
  UP_LEFT,
  UP_RIGHT,
  WIDE,
} from "./geometry";

// Every sixth or fifth bit: above bit 0, and below bit 63.
const UP_RIGHT_RAY: u64 = 0x41041041041040;
const UP_LEFT_RAY: u64 = 0x210842108420;
const DOWN_LEFT_RAY: u64 = 0x208208208208200;
const DOWN_RIGHT_RAY: u64 = 0x421084210840000;

/** The empty squares in line, and the first piece. It may hold unused bits: mask it with real squares. */
@inline
export function sight(from: Square, direction: Direction, empty: Bitboard): Bitboard {
  if (!WIDE || (ORTHOGONAL_CAPTURES && direction >= UP)) {
    return step(bit(from) | slide(bit(from), direction, empty, SIZE - 2), direction);
  }
  const upward = select<u64>(UP_RIGHT_RAY, UP_LEFT_RAY, direction == UP_RIGHT) << from;
  const above = upward & ~(<u64>empty);
  const downward =
    select<u64>(DOWN_RIGHT_RAY, DOWN_LEFT_RAY, direction == DOWN_RIGHT) >> (63 - from);
  const below = (downward & ~(<u64>empty)) | 1;
  const toFirstAbove = upward & (above ^ (above - 1));
  const toFirstBelow = downward & (<u64>(i64.MIN_VALUE >> (<i64>clz(below))));
  return <Bitboard>select<u64>(toFirstAbove, toFirstBelow, direction <= UP_LEFT);
}
