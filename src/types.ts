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
  | "frysk";

export type Color = "white" | "black";

/** The variant's official number. In algebraic variants b8 is 1 and g1 is 32. */
export type Square = number;

/** Changes to a variant's rules. An option that is left out stays as the variant has it. */
export interface HouseRules {
  /** Optional: plain moves are legal beside the captures. */
  capture?: "compulsory" | "optional";
  menCaptureBackward?: boolean;
  menCaptureKings?: boolean;
  flyingKings?: boolean;
  /** Adjacent: a flying king lands directly behind each victim. */
  kingLanding?: "anywhere" | "adjacent";
  /** If a king can capture, no man may. */
  kingCapturesFirst?: boolean;
  /** The capture that takes most pieces must be chosen. */
  majorityCapture?: boolean;
  /** Whoever has no piece or no move wins. */
  giveaway?: boolean;
  /** For a player who has pieces and no move. Counts: more pieces wins, then more kings. */
  blocked?: "loses" | "draws" | "counts";
  /** A player whose king is captured loses at once. */
  kingLossEndsGame?: boolean;
  /** Space: at a third occurrence, the player with more free space wins. */
  gridlock?: "draws" | "space";
  /** Drawn once both sides have had the same number of pieces, this many or fewer, for 5 moves. */
  equalPiecesDraw?: number;
}

/** A game as JSON: where it began, and what has happened since. */
export interface Setup {
  variant: Variant;
  rules?: HouseRules;
  /** The start position by default. */
  fen?: string;
  moves?: readonly string[];
  ended?: { resigned: Color } | { agreedDraw: true } | { timedOut: Color } | { claimed: true };
}

/** A set-up as it may be given: a null `fen`, as from a database, is none. */
export interface SetupInput extends Omit<Setup, "fen"> {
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
  /** `from`, every landing square, and `to`. */
  path: Square[];
  /** In jumping order. */
  captured: Square[];
  crowns: boolean;
  /** The two ends, or the whole path where another move has the same ends. */
  notation: string;
}

/** A move as it may be given: whole, by its ends, or as text. */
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
