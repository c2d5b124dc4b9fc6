import { Side, STATE_BYTES } from "../contract";
import { bit } from "./bits";
import { BOARD } from "./constants";
import { Move } from "./move";

/**
 * A position, with all that the rules remember of the moves before it. States
 * lie end to end on the state stack: a move writes the next one and unmakes nothing.
 */
@unmanaged
export class State {
  /** The pieces of the side to move. */
  own: Bitboard;
  enemy: Bitboard;
  /** The kings of both sides. */
  kings: Bitboard;
  side: Side;
  /** Plies since a capture, or a man's move forward. No earlier position can come again. */
  reversiblePlies: i32;
  /** Plies until the nearest count draws the game; 0 or less when one has. */
  pliesLeft: i32;

  /** Plies since a capture or a crowning. */
  materialPlies: u16;
  /** Plies since a capture. */
  capturePlies: u16;
  /** Positions in a row in an ending against a lone king, this one included. */
  loneKingRun: u16;
  /** Positions in a row under a count for the long diagonal, this one included. */
  diagonalRun: u16;

  /** Each side's plain moves in a row with one king: bits 0-5 its square, 6-7 their number. */
  ownStreak: u8;
  enemyStreak: u8;
  /** The last move took a king. */
  lostKing: bool;


  @inline get empty(): Bitboard {
    return BOARD ^ (this.own | this.enemy);
  }


  @inline get next(): State {
    return this.plus(1);
  }


  @inline plus(plies: i32): State {
    return changetype<State>(changetype<usize>(this) + plies * STATE_BYTES);
  }


  @inline pliesAfter(earlier: State): i32 {
    return <i32>((changetype<usize>(this) - changetype<usize>(earlier)) / STATE_BYTES);
  }

  /** Whether the pieces are on the board, each on a square of its own. */
  get isSound(): bool {
    const pieces = this.own | this.enemy;
    return !(this.own & this.enemy) && !(pieces & ~BOARD) && !(this.kings & ~pieces);
  }

  /** Whether a move takes a piece of the side to move to a free square, and captures only enemies. */
  allows(move: Move): bool {
    const free = this.empty | bit(move.from) | move.captured;
    return (
      !!(this.own & bit(move.from)) && !!(free & bit(move.to)) && !(move.captured & ~this.enemy)
    );
  }


  @inline samePieces(other: State): bool {
    return ((this.own ^ other.own) | (this.enemy ^ other.enemy) | (this.kings ^ other.kings)) == 0;
  }
}
