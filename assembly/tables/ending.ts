// An ending is all positions with the same material, and this is its index.
//
// One piece, a king if there is any, is the row piece. A row is one placing of the other pieces,
// with a bit for each square of the row piece, so the solver works on all those squares at once.
// From the most significant digit, a row's number is made of:
//
//   side to move | near men | far men | near kings | far kings | near streak | far streak
//
// Rows with the same men are a group; where men step sideways, the whole ending is one. Where the row piece has twins, a position is in one row for
// each of them, and its own is the row in which the row piece has the lowest place.

import { bit, count, firstSquare } from "../board/bits";
import { BIT_COUNT } from "../board/constants";
import { Square } from "../board/geometry";
import { State } from "../board/state";
import { Side } from "../contract";
import { LONGEST_STREAK, streakLength, streakOf } from "../movegen/king-streak";
import { KING_STREAK_LIMIT, STRAIGHT_MOVES } from "../rules";
import { countOf, Kind, Material, rowKindOf, streaksOf } from "./material";
import { choose, kingRange, Range } from "./placings";

/** The digit for a streak. `kings` are the side's others, and the row piece counts as the last. */
@inline
export function streakDigit(king: Bitboard, moves: i32, kings: Bitboard): i32 {
  return LONGEST_STREAK * count(king & kings ? kings & (king - 1) : kings) + moves;
}

/** The king that a digit other than 0 is about; 0 for the row piece. */
export function streakKing(digit: i32, kings: Bitboard): Bitboard {
  for (; digit > LONGEST_STREAK; digit -= LONGEST_STREAK) kings &= kings - 1;
  return kings & (0 - kings);
}


@inline
export function streakMoves(digit: i32): i32 {
  return 1 + ((digit - 1) % LONGEST_STREAK);
}

/** What is known of a row, for the side to move. A position in neither set is drawn. */
@unmanaged
export class Values {
  won: Bitboard;
  lost: Bitboard;
}
export const VALUES_BYTES: i32 = 2 * sizeof<Bitboard>();
/** A row's distances: a byte for each bit. */
export const DISTANCE_BYTES: i32 = (BIT_COUNT + 7) & ~7;

/** A row's pieces, without the row piece. */
@unmanaged
export class Row {
  near: Bitboard;
  far: Bitboard;
  kings: Bitboard;
  nearStreak: i32;
  farStreak: i32;
  /** Where the row piece can stand; nowhere if two of the others share a square. */
  squares: Bitboard;
  /** Those of them for which this is the position's own row. */
  ownSquares: Bitboard;
}


@unmanaged
export class Ending {
  material: Material;
  rowKind: Kind;
  nearMen: Range;
  farMen: Range;
  /** The bases of a row's digits. */
  farMenPlacings: i32;
  nearKingPlacings: i32;
  farKingPlacings: i32;
  nearStreaks: i32;
  farStreaks: i32;
  groupRows: i32;
  /** For each side to move. */
  rows: i32;
  /** Both sides have the same material, so a file has only the near side to move. */
  isSymmetric: bool;

  /** Addresses: of its `Values`, of its distances if it has any, and of its part of a file. */
  values: usize;
  distances: usize;
  packed: usize;
  /** The number of its first block, among all of a file's. */
  firstBlock: i32;


  @inline get storedSides(): i32 {
    return this.isSymmetric ? 1 : 2;
  }


  @inline get hasKings(): bool {
    return this.rowKind >= Kind.NearKings;
  }

  /** Whether a position can come again, so that the solver needs passes. */
  @inline get hasCycles(): bool {
    return STRAIGHT_MOVES || this.hasKings;
  }


  @inline get rowRange(): Range {
    return this.hasKings ? kingRange() : this.rowKind == Kind.NearMen ? this.nearMen : this.farMen;
  }


  @inline valuesAt(row: i32): Values {
    assert(row >= 0 && row < 2 * this.rows);
    return changetype<Values>(this.values + <usize>row * VALUES_BYTES);
  }


  @inline distancesAt(row: i32): usize {
    return this.distances + <usize>row * DISTANCE_BYTES;
  }

  /** How many pieces of a kind there are besides the row piece. */
  @inline others(kind: Kind): i32 {
    return countOf(this.material, kind) - <i32>(kind == this.rowKind);
  }

  /** The pieces of the row piece's kind. */
  @inline twins(near: Bitboard, far: Bitboard, kings: Bitboard): Bitboard {
    return select<Bitboard>(far, near, this.rowKind & 1) & (this.hasKings ? kings : ~kings);
  }

  shape(material: Material, nearMen: Range, farMen: Range): void {
    memory.fill(changetype<usize>(this), 0, offsetof<Ending>());
    this.material = material;
    this.rowKind = rowKindOf(material);
    this.nearMen = nearMen;
    this.farMen = farMen;
    this.farMenPlacings = choose(farMen.size, this.others(Kind.FarMen));
    this.nearKingPlacings = choose(kingRange().size, this.others(Kind.NearKings));
    this.farKingPlacings = choose(kingRange().size, this.others(Kind.FarKings));
    this.nearStreaks = streaksOf(material, Side.Near);
    this.farStreaks = streaksOf(material, Side.Far);
    this.groupRows =
      this.nearKingPlacings * this.farKingPlacings * this.nearStreaks * this.farStreaks;
    const groups = choose(nearMen.size, this.others(Kind.NearMen)) * this.farMenPlacings;
    this.rows = groups * this.groupRows;
    if (STRAIGHT_MOVES) this.groupRows = this.rows;
  }

  /** Puts its values at an address, and its distances after them. Returns where those end. */
  placeWithDistances(address: usize): usize {
    this.values = address;
    this.distances = address + 2 * <usize>this.rows * VALUES_BYTES;
    return this.distancesAt(2 * this.rows);
  }

  /** Where the row piece stands in a state's own row. */
  @inline rowSquareOf(state: State): Square {
    const near = select<Bitboard>(state.enemy, state.own, state.side);
    const twins = this.twins(near, state.own ^ state.enemy ^ near, state.kings);
    return this.rowRange.squareAt(this.rowRange.firstPlace(twins));
  }

  /** The row with the near side to move. The pieces are all but the row piece. */
  @inline rowOf(
    near: Bitboard,
    far: Bitboard,
    kings: Bitboard,
    nearStreak: i32,
    farStreak: i32,
  ): i32 {
    let row =
      this.nearMen.rankOf(near & ~kings) * this.farMenPlacings + this.farMen.rankOf(far & ~kings);
    row = row * this.nearKingPlacings + kingRange().rankOf(near & kings);
    row = row * this.farKingPlacings + kingRange().rankOf(far & kings);
    return KING_STREAK_LIMIT
      ? (row * this.nearStreaks + nearStreak) * this.farStreaks + farStreak
      : row;
  }

  /** The row of a state of this ending, if the piece on `square` is the row piece. */
  @inline rowWith(state: State, square: Square): i32 {
    const isNear = state.side == Side.Near;
    const others = ~bit(square);
    const near = select<Bitboard>(state.own, state.enemy, isNear);
    const far = select<Bitboard>(state.enemy, state.own, isNear);
    let nearStreak = 0;
    let farStreak = 0;
    if (KING_STREAK_LIMIT && this.nearStreaks > 1) {
      nearStreak = digitOf(
        isNear ? state.ownStreak : state.enemyStreak,
        near & state.kings,
        others,
      );
    }
    if (KING_STREAK_LIMIT && this.farStreaks > 1) {
      farStreak = digitOf(isNear ? state.enemyStreak : state.ownStreak, far & state.kings, others);
    }
    const row = this.rowOf(near & others, far & others, state.kings, nearStreak, farStreak);
    return row + select<i32>(0, this.rows, isNear);
  }

  /** The inverse of `rowOf`. */
  describe(number: i32, row: Row): void {
    let digits: u32 = number;
    if (KING_STREAK_LIMIT) {
      row.farStreak = digits % this.farStreaks;
      digits /= this.farStreaks;
      row.nearStreak = digits % this.nearStreaks;
      digits /= this.nearStreaks;
    }
    const farKings = kingRange().piecesAt(
      digits % this.farKingPlacings,
      this.others(Kind.FarKings),
    );
    digits /= this.farKingPlacings;
    const nearKings = kingRange().piecesAt(
      digits % this.nearKingPlacings,
      this.others(Kind.NearKings),
    );
    digits /= this.nearKingPlacings;
    const farMen = this.farMen.piecesAt(digits % this.farMenPlacings, this.others(Kind.FarMen));
    const nearMen = this.nearMen.piecesAt(digits / this.farMenPlacings, this.others(Kind.NearMen));
    row.near = nearMen | nearKings;
    row.far = farMen | farKings;
    row.kings = nearKings | farKings;
    const clash = (row.near & row.far) | (row.kings & (nearMen | farMen));
    const range = this.rowRange;
    row.squares = clash ? 0 : range.before(range.size) & ~(row.near | row.far);
    row.ownSquares =
      row.squares & range.before(range.firstPlace(this.twins(row.near, row.far, row.kings)));
  }

  /** Writes the position of a row that has the row piece on a square. */
  @inline setUp(state: State, row: Row, square: Square, side: Side): void {
    const piece = bit(square);
    const near = row.near | select<Bitboard>(0, piece, this.rowKind & 1);
    const far = row.far | select<Bitboard>(piece, 0, this.rowKind & 1);
    state.own = select<Bitboard>(far, near, side);
    state.enemy = select<Bitboard>(near, far, side);
    state.kings = row.kings | select<Bitboard>(piece, 0, this.hasKings);
    state.side = side;
    if (KING_STREAK_LIMIT) {
      const nearStreak = streakFrom(row.nearStreak, row.near & row.kings, piece);
      const farStreak = streakFrom(row.farStreak, row.far & row.kings, piece);
      state.ownStreak = side ? farStreak : nearStreak;
      state.enemyStreak = side ? nearStreak : farStreak;
    }
  }
}

export const ENDING_BYTES: i32 = 64;

/** A streak outlives its king's capture, and then counts for nothing. */
function digitOf(streak: i32, kings: Bitboard, others: Bitboard): i32 {
  const king = kings & bit(streak & 63);
  const moves = streakLength(streak, streak & 63);
  return king && moves ? streakDigit(king, moves, kings & others) : 0;
}

function streakFrom(digit: i32, kings: Bitboard, rowPiece: Bitboard): u8 {
  if (!digit) return 0;
  const king = streakKing(digit, kings);
  return streakOf(firstSquare(king ? king : rowPiece), streakMoves(digit));
}
