// Numbers the ways to place like pieces on some squares, by the combinatorial number system.

import { bit, count, firstSquare, rest } from "../board/bits";
import { BOARD, BOTTOM_ROW, SQUARE_COUNT, TOP_ROW } from "../board/constants";
import { Square, squareAt } from "../board/geometry";
import { MAX_TABLE_PIECES, Side } from "../contract";
import { BINOMIAL_ROW, BINOMIALS, RANGE_BYTES, RANGES, region } from "../memory";

/** Ways to take some of up to 64 things. */
@inline
export function choose(from: i32, taken: i32): i32 {
  assert(from >= 0 && from <= 64 && taken >= 0 && taken < MAX_TABLE_PIECES);
  return load<i32>(region(BINOMIALS) + (taken * BINOMIAL_ROW + from) * 4);
}

/**
 * The squares on which a kind of piece can stand, each with a place. Men's places count back
 * from the far row, so a man's move forward always gives a placing with a lower number.
 */
@unmanaged
export class Range {
  size: i32;
  /** The places are in the order of the bits. */
  isSorted: bool;


  @inline placeOf(square: Square): i32 {
    return load<u8>(changetype<usize>(this) + square, 8);
  }


  @inline squareAt(place: i32): Square {
    return load<u8>(changetype<usize>(this) + place, 8 + 64);
  }

  /** The squares of the places before this one. */
  @inline before(place: i32): Bitboard {
    return load<Bitboard>(changetype<usize>(this) + place * 8, 8 + 128);
  }


  @inline has(pieces: Bitboard): bool {
    return !(pieces & ~this.before(this.size));
  }

  add(square: Square): void {
    const start = changetype<usize>(this);
    store<u8>(start + square, this.size, 8);
    store<u8>(start + this.size, square, 8 + 64);
    store<Bitboard>(start + this.size * 8, this.before(this.size) | bit(square), 8 + 128 + 8);
    this.size++;
  }

  /** A bit for the place of each piece. */
  @inline placesOf(pieces: Bitboard): Bitboard {
    assert(this.has(pieces));
    let places: Bitboard = 0;
    for (; pieces; pieces = rest(pieces)) places |= bit(this.placeOf(firstSquare(pieces)));
    return places;
  }

  /** The lowest place of some pieces; the range's size if there are none. */
  @inline firstPlace(pieces: Bitboard): i32 {
    if (!pieces) return this.size;
    return this.isSorted ? this.placeOf(firstSquare(pieces)) : firstSquare(this.placesOf(pieces));
  }


  @inline rankOf(pieces: Bitboard): i32 {
    if (!rest(pieces)) return pieces ? this.placeOf(firstSquare(pieces)) : 0;
    let rank = 0;
    let nth = 1;
    if (this.isSorted) {
      for (; pieces; pieces = rest(pieces))
        rank += choose(this.placeOf(firstSquare(pieces)), nth++);
      return rank;
    }
    for (let places = this.placesOf(pieces); places; places = rest(places)) {
      rank += choose(firstSquare(places), nth++);
    }
    return rank;
  }

  /** The inverse of `rankOf`. */
  piecesAt(rank: i32, pieces: i32): Bitboard {
    let squares: Bitboard = 0;
    for (let place = this.size; pieces > 1; pieces--) {
      do place--;
      while (choose(place, pieces) > rank);
      rank -= choose(place, pieces);
      squares |= bit(this.squareAt(place));
    }
    return pieces ? squares | bit(this.squareAt(rank)) : 0;
  }
}


@inline
function rangeAt(slot: i32): Range {
  return changetype<Range>(region(RANGES) + <usize>slot * RANGE_BYTES);
}


@inline
export function kingRange(): Range {
  return rangeAt(0);
}

/** `isNarrow` picks the range that `narrowMen` set, and not the whole board. */
@inline
export function manRange(side: Side, isNarrow: bool): Range {
  return rangeAt(1 + side + 2 * <i32>isNarrow);
}

export function setManRange(range: Range, side: Side, squares: Bitboard): void {
  memory.fill(changetype<usize>(range), 0, RANGE_BYTES);
  squares &= ~(side == Side.Near ? TOP_ROW : BOTTOM_ROW);
  for (let index = 0; index < SQUARE_COUNT; index++) {
    const square = squareAt(side == Side.Near ? index : SQUARE_COUNT - 1 - index);
    if (squares & bit(square)) range.add(square);
  }
  assert(range.size == count(squares));
}

export function narrowMen(side: Side, squares: Bitboard): void {
  setManRange(manRange(side, true), side, squares);
}

export function startPlacings(): void {
  for (let taken = 0; taken < MAX_TABLE_PIECES; taken++) {
    for (let from = 0; from <= 64; from++) {
      const ways = !taken ? 1 : from ? choose(from - 1, taken) + choose(from - 1, taken - 1) : 0;
      store<i32>(region(BINOMIALS) + (taken * BINOMIAL_ROW + from) * 4, ways);
    }
  }
  const kings = kingRange();
  memory.fill(changetype<usize>(kings), 0, RANGE_BYTES);
  kings.isSorted = true;
  for (let squares = BOARD; squares; squares = rest(squares)) kings.add(firstSquare(squares));
  setManRange(manRange(Side.Near, false), Side.Near, BOARD);
  setManRange(manRange(Side.Far, false), Side.Far, BOARD);
}
