// The counts of moves that draw a game. A count for an ending starts when its
// material arises and runs on through men's moves; a capture restarts it.

import { count, rest } from "./board/bits";
import { DARK_ONLY, LONG_DIAGONAL } from "./board/constants";
import { State } from "./board/state";
import { DrawCount } from "./contract";
import {
  DRAW_COUNTS,
  EQUAL_PIECES_LIMIT,
  KING_MOVE_LIMIT,
  ONE_PIECE_EACH_DRAWS,
  STRAIGHT_MOVES,
} from "./rules";

// Each count's length, in moves a side.
const TWO_PIECES_AGAINST_KING: i32 = 5;
const THREE_PIECES_AGAINST_KING: i32 = 16;
const MANY_KINGS_AGAINST_KING: i32 = 15;
const THREE_KINGS_AGAINST_KING: i32 = 13;
const TWO_KINGS_AGAINST_KING: i32 = 7;
const KING_AGAINST_KING: i32 = 2;
const KING_ON_LONG_DIAGONAL: i32 = 5;
const KINGS_HOLD_LONG_DIAGONAL: i32 = 12;
const KINGS_AMONG_FIVE_PIECES: i32 = 30;
const KINGS_AMONG_SEVEN_PIECES: i32 = 60;
const NO_CAPTURE_OR_CROWNING: i32 = 20;
const NO_CAPTURE: i32 = 50;
const EQUAL_PIECES: i32 = 5;

/** The length of a count that does not apply, in moves a side. */
const NEVER: i32 = 1 << 20;


@inline
function applies(rule: DrawCount): bool {
  return (DRAW_COUNTS & rule) != 0;
}


@inline
function countsNoCapture(): bool {
  return !DARK_ONLY && applies(DrawCount.NoCapture);
}

/** The count that an army with a king has for beating a lone king. */
@inline
function movesAgainstLoneKing(pieces: i32, kings: i32): i32 {
  if (applies(DrawCount.TwoPiecesAgainstKing) && pieces <= 2) return TWO_PIECES_AGAINST_KING;
  if (applies(DrawCount.ThreePiecesAgainstKing) && pieces == 3) return THREE_PIECES_AGAINST_KING;
  if (applies(DrawCount.ManyKingsAgainstKing) && kings >= 3) return MANY_KINGS_AGAINST_KING;
  if (pieces != kings) return NEVER;
  if (applies(DrawCount.ThreeKingsAgainstKing) && kings == 3) return THREE_KINGS_AGAINST_KING;
  if (applies(DrawCount.TwoKingsAgainstKing) && kings == 2) return TWO_KINGS_AGAINST_KING;
  if (applies(DrawCount.KingAgainstKing) && kings == 1) return KING_AGAINST_KING;
  return NEVER;
}

/** The count that three pieces have when the long diagonal decides it. */
@inline
function movesForLongDiagonal(loneKing: Bitboard, army: Bitboard, kings: Bitboard, run: i32): i32 {
  if (count(army) != 3) return NEVER;
  if (applies(DrawCount.KingOnLongDiagonal) && loneKing & LONG_DIAGONAL) {
    return KING_ON_LONG_DIAGONAL;
  }
  if (applies(DrawCount.KingsHoldLongDiagonal) && !(army & ~kings)) {
    if (run || army & LONG_DIAGONAL) return KINGS_HOLD_LONG_DIAGONAL;
  }
  return NEVER;
}

/** Updates the runs of a state in which both sides have a king, and returns the plies that they leave. */
@inline
function countAgainstLoneKing(state: State, carriesOn: bool): i32 {
  const kings = state.kings;
  let left = 2 * NEVER;
  const loneKing = rest(state.own) ? state.enemy : state.own;
  if (rest(loneKing)) return left;
  const army = (state.own | state.enemy) ^ loneKing;
  const loneKingRun: i32 = carriesOn ? state.plus(-1).loneKingRun : 0;
  const diagonalRun: i32 = carriesOn ? state.plus(-1).diagonalRun : 0;

  const moves = movesAgainstLoneKing(count(army), count(army & kings));
  if (moves != NEVER) {
    state.loneKingRun = <u16>(loneKingRun + 1);
    left = min(left, 2 * moves - loneKingRun);
  }
  const diagonalMoves = movesForLongDiagonal(loneKing, army, kings, diagonalRun);
  if (diagonalMoves != NEVER) {
    state.diagonalRun = <u16>(diagonalRun + 1);
    left = min(left, 2 * diagonalMoves - diagonalRun);
  }
  return left;
}

/** Updates a state's runs, and returns the plies that its ending leaves. */
function countEnding(state: State, carriesOn: bool): i32 {
  if (!(state.kings & state.own) || !(state.kings & state.enemy)) return 2 * NEVER;
  const left = countAgainstLoneKing(state, carriesOn);
  const pieces = count(state.own | state.enemy);
  if (!applies(DrawCount.KingsOnBothSides) || pieces < 4 || pieces > 7) return left;
  const moves = pieces <= 5 ? KINGS_AMONG_FIVE_PIECES : KINGS_AMONG_SEVEN_PIECES;
  return min(left, 2 * moves - state.materialPlies);
}

/** Whether the rules draw the game because each side has one piece. */
@inline
export function isDrawnOneEach(state: State): bool {
  return ONE_PIECE_EACH_DRAWS && count(state.own) == 1 && count(state.enemy) == 1;
}

/** The plies that the rules for few and equal pieces leave. */
@inline
export function equalPiecesPliesLeft(state: State): i32 {
  if (isDrawnOneEach(state)) return 0;
  const pieces = count(state.own);
  const equal = pieces <= EQUAL_PIECES_LIMIT && pieces == count(state.enemy);
  return equal ? 2 * EQUAL_PIECES - state.capturePlies : 2 * NEVER;
}

/** Sets `pliesLeft` and the runs, which may carry on from those of the state before. */
@inline
function settleCounts(state: State, kings: Bitboard, reversiblePlies: i32, carriesOn: bool): void {
  state.reversiblePlies = reversiblePlies;
  let left = KING_MOVE_LIMIT ? 2 * KING_MOVE_LIMIT - reversiblePlies : 2 * NEVER;
  if (applies(DrawCount.NoCaptureOrCrowning)) {
    left = min(left, 2 * NO_CAPTURE_OR_CROWNING - state.materialPlies);
  }
  if (countsNoCapture()) left = min(left, 2 * NO_CAPTURE - state.capturePlies);
  if (EQUAL_PIECES_LIMIT || ONE_PIECE_EACH_DRAWS) left = min(left, equalPiecesPliesLeft(state));
  if (DRAW_COUNTS) {
    state.loneKingRun = 0;
    state.diagonalRun = 0;
    if (rest(kings)) left = min(left, countEnding(state, carriesOn));
  }
  state.pliesLeft = left;
}

/** Four lanes: reversible plies, plies of the same material or with no capture, and the two runs. */
export type Counts = v128;

/** Those that the rules do not keep are 0. */
@inline
export function countsOf(state: State, reversiblePlies: i32): Counts {
  if (!DRAW_COUNTS) return i32x4(reversiblePlies, 0, 0, 0);
  if (countsNoCapture()) return i32x4(reversiblePlies, state.capturePlies, 0, 0);
  const isKept = applies(DrawCount.KingsOnBothSides) || applies(DrawCount.NoCaptureOrCrowning);
  return i32x4(
    reversiblePlies,
    isKept ? state.materialPlies : 0,
    state.loneKingRun,
    state.diagonalRun,
  );
}

/** Kings' plain moves cannot go on for longer than this. A lone king ends one count by leaving the long diagonal. */
export function pliesForKings(state: State): i32 {
  if (!applies(DrawCount.KingOnLongDiagonal) || !state.diagonalRun) return state.pliesLeft;
  return KING_MOVE_LIMIT ? 2 * KING_MOVE_LIMIT - state.reversiblePlies : 2 * NEVER;
}

/** Starts every count at this position. */
export function startCounts(state: State): void {
  state.materialPlies = 0;
  state.capturePlies = 0;
  settleCounts(state, state.kings, 0, false);
}

/** Carries the counts over a move, once the next state has its pieces, with these `kings`. */
@inline
export function advanceCounts(before: State, kings: Bitboard, canUndo: bool, captures: bool): void {
  const after = before.next;
  // Where men step sideways, the prover goes by the plies of the same material.
  if (
    applies(DrawCount.KingsOnBothSides) ||
    applies(DrawCount.NoCaptureOrCrowning) ||
    STRAIGHT_MOVES
  ) {
    const crowns = count(kings) > count(before.kings);
    after.materialPlies = select<u16>(0, before.materialPlies + 1, captures | crowns);
  }
  if (EQUAL_PIECES_LIMIT || countsNoCapture())
    after.capturePlies = select<u16>(0, before.capturePlies + 1, captures);
  settleCounts(
    after,
    kings,
    select<i32>(before.reversiblePlies + 1, 0, canUndo & !captures),
    !captures,
  );
}
