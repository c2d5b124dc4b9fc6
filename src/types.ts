// The plain data of the public interface.

export type Variant =
  | "english"
  | "international"
  | "russian"
  | "brazilian"
  | "pool"
  | "spanish"
  | "portuguese"
  | "italian"
  | "czech"
  | "thai"
  | "poddavki"
  | "antidraughts"
  | "killer"
  | "breakthrough"
  | "frisian"
  | "frysk"
  | "turkish"
  | "dameo"
  | "spantsiretti"
  | "german"
  | "filipino"
  | "nigerian"
  | "tanzanian"
  | "jamaican";

/** A variant as it may be given. `checkers` and `american` mean `english`. */
export type VariantInput = Variant | "checkers" | "american";

export type Color = "white" | "black";

/**
 * A square's official number. In algebraic variants on the dark squares of 8x8, b8 is 1 and g1 is
 * 32. `VARIANTS` has every square's number, name and place.
 */
export type Square = number;

/** Changes to a variant's rules. An option that is left out stays as the variant has it. */
export interface HouseRules {
  /**
   * With `"optional"`, plain moves are legal beside the captures. A capture that is begun must
   * still be finished, and precedence still chooses among captures.
   */
  capture?: "compulsory" | "optional";
  /**
   * A man that reaches the far row and can jump on does so as a man, except where Russian rules
   * crown it at once. Frisian men capture sideways whatever this says.
   */
  menCaptureBackward?: boolean;
  /** Whether a man may capture a king. */
  menCaptureKings?: boolean;
  /** Whether a king moves and captures over any distance. */
  flyingKings?: boolean;
  /**
   * With `"adjacent"`, a flying king lands directly behind each victim. Either value replaces
   * killer's halt. It is refused where kings do not fly.
   */
  kingLanding?: "anywhere" | "adjacent";
  /**
   * If a king can capture, no man may. This comes before all other precedence. `false` leaves the
   * variant's own precedence as it is.
   */
  kingCapturesFirst?: boolean;
  /**
   * The capture that takes most pieces must be chosen. `true` comes before the variant's own
   * precedence, and `false` removes only "most pieces" from it.
   */
  majorityCapture?: boolean;
  /** Whoever has no piece or no move wins. The first king still wins breakthrough. */
  giveaway?: boolean;
  /**
   * What happens to a player who has pieces and no move. With `"counts"`, the side with more pieces
   * wins, then the side with more kings, and otherwise it is a draw. It is refused in giveaway.
   */
  blocked?: "loses" | "draws" | "counts";
  /** A player whose king is captured loses at once. */
  kingLossEndsGame?: boolean;
  /**
   * With `"space"`, the player with more space wins at the third occurrence of a position, and
   * equal space draws. A player's space is the empty squares that its pieces reach in fewer
   * diagonal steps, over empty squares, than the other side's do.
   */
  gridlock?: "draws" | "space";
  /**
   * The game is drawn once both sides have had the same number of pieces, this many or fewer, for 5
   * moves. It runs from 1 to 20.
   */
  equalPiecesDraw?: number;
}

/** A game as JSON: where it began, and what has happened since. */
export interface Setup {
  variant: Variant;
  rules?: HouseRules;
  /**
   * Where the game began; the start position by default. It may have up to 1,000 characters.
   *
   * It may have ranges, an empty side, a final dot or comma, either side first, spaces, numbers in
   * an algebraic variant, any dash, and Cyrillic letters that look like Latin ones. It may be in
   * quotation marks, or be a whole `[FEN "…"]` tag. A man on its far row is read as a king. A side
   * with no pieces has lost (in giveaway, won), whoever is to move.
   *
   * A king may also be written as PlayStrategy does, `a7.k`.
   *
   * Of lidraughts' trailing fields, `H` and `F` are ignored, and the Frisian count of king moves is
   * obeyed. That has each side's plain moves in a row and that king's square, Black's first, so
   * `:+0+327` is three moves by White's king on 27. A count that names no king of that side is
   * ignored. A game's `toJSON()` keeps the count, and its `fen()` leaves it out.
   */
  fen?: string;
  /** The moves since then, as text. A game may have up to 10,000 plies. */
  moves?: readonly string[];
  /** How the players ended the game, if they did. */
  ended?: { resigned: Color } | { agreedDraw: true } | { timedOut: Color } | { claimed: true };
}

/** A set-up as it may be given: a null `fen`, as from a database, is none. */
export interface SetupInput extends Omit<Setup, "variant" | "fen"> {
  variant: VariantInput;
  fen?: string | null;
}

/** A move by its ends: each a square's number, or its name. */
export interface MoveEnds {
  from: Square | string;
  to: Square | string;
}

export interface Move {
  from: Square;
  to: Square;
  /**
   * `from`, every landing square, and `to`. Between two jumps on one line, it names the square
   * directly behind the first victim.
   */
  path: Square[];
  /** The victims' squares, in the order in which they are jumped. */
  captured: Square[];
  crowns: boolean;
  /** The two ends, or the whole path where another move has the same ends. */
  notation: string;
}

/**
 * A move as it may be given: as a `Move`, which is matched by its ends and victims, by its ends
 * alone, or as text of up to 200 characters.
 *
 * Text may use `-`, `x` or `:`, whether or not the move captures. It may give any legal route,
 * whole or with landings left out, and a whole route beats another move's short form. It may have
 * either letter case, spaces, leading zeros, any dash, Cyrillic letters that look like Latin ones,
 * a move number before it, and `!`, `?` or `*` after it. `c3d4` and `3228` need no sign, and `cd4`
 * or `d:f6` gives only the file of its start.
 */
export type MoveInput = Move | MoveEnds | string;

export interface Continuations {
  /** The pieces that can move, or once one is chosen, where it can land next. */
  next: Square[];
  /** What has been jumped so far. */
  captured: Square[];
  /** Set when the path is a whole move. */
  move: Move | null;
}

export interface Piece {
  square: Square;
  color: Color;
  king: boolean;
}

/**
 * Why a game ended. These four are claims, and the others are always final:
 *
 * - `repetition`: the position has occurred three times.
 * - `move-count`: one of the variant's draw counts has run out.
 * - `equal-pieces`: the house rule `equalPiecesDraw` applies.
 * - `gridlock`: the house rule `gridlock: "space"` has decided a third occurrence.
 *
 * `first-king` ends breakthrough, and `king-lost` comes from the house rule `kingLossEndsGame`.
 */
export type OutcomeReason =
  | "no-pieces"
  | "blocked"
  | "first-king"
  | "king-lost"
  | "resignation"
  | "agreement"
  | "time"
  | "repetition"
  | "move-count"
  | "equal-pieces"
  | "gridlock";

export interface Outcome {
  /** `null` is a draw. */
  winner: Color | null;
  reason: OutcomeReason;
  /** False for a claim, past which the game may go on. */
  final: boolean;
}

export interface VariantInfo {
  title: string;
  /** The same as `columns`. */
  size: number;
  rows: number;
  columns: number;
  firstMover: Color;
  /** By number. Row 0, column 0 is top left as the first mover sees it. */
  squares: { number: Square; name: string; row: number; column: number }[];
}
