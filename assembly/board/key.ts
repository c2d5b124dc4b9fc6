// The hash key of a position.

import { mix, PAIR_FITS_WORD } from "./bits";

export type Key = u64;

/** `extra` is all else that tells positions apart, such as the side to move. It has 32 bits at most. */
@inline
export function keyOfPieces(own: Bitboard, enemy: Bitboard, kings: Bitboard, extra: u64): Key {
  // The products do not wait for one another. A product's high bits depend on few of its input's, so
  // no bitboard may go in unmultiplied, where its bits could cancel them.
  const pieces = PAIR_FITS_WORD
    ? mix(0, ((<u64>own) << 32) | enemy) ^ rotl<u64>(mix(0, (extra << 32) | kings), 21)
    : mix(0, own) ^ rotl<u64>(mix(0, enemy), 21) ^ rotl<u64>(mix(0, kings), 42);
  return mix(pieces, PAIR_FITS_WORD ? 0 : extra);
}
