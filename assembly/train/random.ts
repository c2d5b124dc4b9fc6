// The trainer's seeded random numbers.

import { bit, count, firstSquare, mix, rest } from "../board/bits";

let counter: u64 = 0;

/** Each stream of each seed is a sequence of its own. */
export function seedRandom(seed: u32, stream: u32): void {
  counter = mix(mix(1, seed), stream);
}

/** From 0 up to, but not including, `limit`. */
export function randomBelow(limit: u32): i32 {
  counter += 0x9e3779b97f4a7c15;
  return <i32>(((mix(mix(0, counter ^ (counter >> 29)), 0) >> 32) * limit) >> 32);
}

/** From -1 to 1. */
export function randomSigned(): f32 {
  return <f32>randomBelow(1 << 24) / <f32>(1 << 23) - 1;
}

export function randomPiece(pieces: Bitboard): Bitboard {
  assert(pieces);
  for (let skip = randomBelow(count(pieces)); skip > 0; skip--) pieces = rest(pieces);
  return bit(firstSquare(pieces));
}
