// Sets of squares.

import { Square } from "./geometry";

/** Whether two bitboards fit one `u64`. */
export const PAIR_FITS_WORD: bool = sizeof<Bitboard>() == 4;


@inline
export function bit(square: Square): Bitboard {
  const places: u32 = square;
  return (<Bitboard>1) << places;
}


@inline
export function count(squares: Bitboard): i32 {
  return <i32>popcnt<Bitboard>(squares);
}


@inline
export function firstSquare(squares: Bitboard): Square {
  return <Square>ctz<Bitboard>(squares);
}


@inline
export function first(squares: Bitboard): Bitboard {
  return squares & (0 - squares);
}

/** All but the first. */
@inline
export function rest(squares: Bitboard): Bitboard {
  return squares & (squares - 1);
}

/** Folds a value into a hash, so that each of its bits reaches the high half. */
@inline
export function mix(hash: u64, value: u64): u64 {
  return (hash ^ (hash >> 32) ^ value) * 0x9e3779b97f4a7c15;
}
