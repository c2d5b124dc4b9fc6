// A move in a list, and what it does to the three bitboards.

import { CROWN_IN_CAPTURE } from "../rules";
import { bit } from "./bits";
import { Square } from "./geometry";
import { crowningRow, rowBeforeCrowning } from "./side";

/** A move's two ends: bits 0-5 from, bits 6-11 to. 0 stands for no move. */
export type Ends = i32;
export const ENDS_BITS: i32 = 12;

export const MOVE_BYTES: i32 = 16;


@inline
export function endsOf(from: Square, to: Square): Ends {
  return from | (to << 6);
}

/** A slot of the move stack. A list is its first slot and the slot past its last. */
@unmanaged
export class Move {
  captured: Bitboard;
  ends: Ends;
  /** The generator leaves a capture's number of routes here; the search, its priority. */
  note: i32;


  @inline get from(): Square {
    return this.ends & 63;
  }


  @inline get to(): Square {
    return this.ends >>> 6;
  }


  @inline get next(): Move {
    return this.plus(1);
  }


  @inline plus(slots: i32): Move {
    return changetype<Move>(changetype<usize>(this) + <usize>slots * MOVE_BYTES);
  }


  @inline slotsAfter(start: Move): i32 {
    return <i32>((changetype<usize>(this) - changetype<usize>(start)) / MOVE_BYTES);
  }

  /** The two squares that change hands; none if the move ends where it began. */
  @inline get squares(): Bitboard {
    return bit(this.from) ^ bit(this.to);
  }

  /** The mover's pieces after the move. */
  @inline moved(own: Bitboard): Bitboard {
    return own ^ this.squares;
  }
}

/** Not 0 if a man is crowned in mid-capture. To jump a piece on the row before the last, it lands on the last. */
@inline
export function crownedOnTheWay<Us>(move: Move): Bitboard {
  return CROWN_IN_CAPTURE ? move.captured & rowBeforeCrowning<Us>() : 0;
}


@inline
export function kingsAfter<Us>(move: Move, kings: Bitboard): Bitboard {
  const from = bit(move.from);
  const to = bit(move.to);
  const isKing = ((kings & from) | crownedOnTheWay<Us>(move)) != 0;
  return (kings & ~(from | move.captured)) | select<Bitboard>(to, to & crowningRow<Us>(), isKing);
}

/** `kingsAfter`, for a move between two `squares` that captures nothing. */
@inline
export function kingsAfterPlain<Us>(squares: Bitboard, kings: Bitboard): Bitboard {
  return kings ^ select<Bitboard>(squares, squares & crowningRow<Us>(), (squares & kings) != 0);
}
