// The rules in force, which the host gives when it makes an instance. For each variant, the
// build fixes them in a copy of the core, so that the code of other rules drops out.

import { DARK_ONLY, HAS_GAPS } from "./board/constants";
import { Rule } from "./contract";
import { drawCountBits, equalPiecesLimit, kingMoveLimit, ruleBits } from "./host";

const RULES: i32 = ruleBits;

/** Plain moves are legal beside captures. */
export const OPTIONAL_CAPTURE: bool = (RULES & Rule.OptionalCapture) != 0;
export const MEN_CAPTURE_BACKWARD: bool = (RULES & Rule.MenCaptureBackward) != 0;
/** Men may not capture kings. */
export const MEN_SPARE_KINGS: bool = (RULES & Rule.MenSpareKings) != 0;
export const FLYING_KINGS: bool = (RULES & Rule.FlyingKings) != 0;
/** A flying king lands directly behind each victim. */
export const LAND_ADJACENT: bool = (RULES & Rule.LandAdjacent) != 0;
/** A flying king lands directly behind a last victim that is a king. */
export const HALT_BEHIND_KING: bool = (RULES & Rule.HaltBehindKing) != 0;
/** Victims leave as they are jumped, not when the move ends. */
export const REMOVE_AT_ONCE: bool = (RULES & Rule.RemoveAtOnce) != 0;
/** A man that reaches the far row in a capture goes on as a king. */
export const CROWN_IN_CAPTURE: bool = (RULES & Rule.CrownInCapture) != 0;
/** Captures also run along ranks and files. Among dark squares, only a board with gaps has them. */
export const ORTHOGONAL_CAPTURES: bool = HAS_GAPS && (RULES & Rule.OrthogonalCaptures) != 0;
/** A king's next jump may not go straight back. It could only where victims leave at once. */
export const NO_TURNING_BACK: bool = !DARK_ONLY && (RULES & Rule.NoTurningBack) != 0;
/** One piece may have so many routes that they have to be counted, and merged on the way. */
export const MANY_ROUTES: bool = ORTHOGONAL_CAPTURES || !DARK_ONLY;

// On a board of all squares, captures run along ranks and files only, and one of these two holds.
/** Men step forward or sideways, and kings move along ranks and files. So a man's move can be undone. */
export const STRAIGHT_MOVES: bool = !DARK_ONLY && (RULES & Rule.StraightMoves) != 0;
/** A line of men steps along itself, forward or diagonally forward. Kings move in all eight directions. */
export const LINE_MOVES: bool = !DARK_ONLY && (RULES & Rule.LineMoves) != 0;

// Precedence among captures, from the first test to the last.
export const KING_CAPTURES_FIRST: bool = (RULES & Rule.KingCapturesFirst) != 0;
export const MOST_PIECES: bool = (RULES & Rule.MostPieces) != 0;
export const HIGHEST_VALUE: bool = (RULES & Rule.HighestValue) != 0;
export const KING_BREAKS_TIES: bool = (RULES & Rule.KingBreaksTies) != 0;
export const MOST_KINGS: bool = (RULES & Rule.MostKings) != 0;
export const EARLIEST_KINGS: bool = (RULES & Rule.EarliestKings) != 0;

/** A player with a man may make only three plain moves in a row with one king. */
export const KING_STREAK_LIMIT: bool = (RULES & Rule.KingStreakLimit) != 0;

/** Whoever has no piece or no move wins. */
export const GIVEAWAY: bool = (RULES & Rule.Giveaway) != 0;
export const FIRST_KING_WINS: bool = (RULES & Rule.FirstKingWins) != 0;
export const KING_LOSS_ENDS_GAME: bool = (RULES & Rule.KingLossEndsGame) != 0;
export const BLOCKED_DRAWS: bool = (RULES & Rule.BlockedDraws) != 0;
/** A blocked game is judged on pieces, then on kings. */
export const BLOCKED_COUNTS: bool = (RULES & Rule.BlockedCounts) != 0;
/** A third occurrence goes to the side with more free space. */
export const GRIDLOCK_SPACE: bool = (RULES & Rule.GridlockSpace) != 0;
/** It is a rule and not a count, since the tables have to know it. */
export const ONE_PIECE_EACH_DRAWS: bool = !DARK_ONLY && (RULES & Rule.OnePieceEachDraws) != 0;

/** `DrawCount` bits. */
export const DRAW_COUNTS: i32 = drawCountBits;
/** Moves a side, by kings alone and with no capture, that draw; 0 for no limit. */
export const KING_MOVE_LIMIT: i32 = kingMoveLimit;
/** Equal armies of at most this size draw; 0 for never. */
export const EQUAL_PIECES_LIMIT: i32 = equalPiecesLimit;
