// The position that the host is asking about, and its questions about it. The
// host keeps each game's states, and copies them onto the state stack before it asks.

import { bit, count } from "./board/bits";
import { BOTTOM_ROW, TOP_ROW } from "./board/constants";
import { indexOf, squareAt, SquareIndex } from "./board/geometry";
import { keyOfPieces } from "./board/key";
import { Move } from "./board/move";
import { Far, Near } from "./board/side";
import { State } from "./board/state";
import { MAX_GAME_PLIES, PieceBit, Side, STATE_BYTES, WaypointOrder } from "./contract";
import { startCounts } from "./draw-counts";
import { MOVE_STACK, region, STATE_STACK } from "./memory";
import { legalRank } from "./movegen/capture-list";
import { streakLength, streakOf } from "./movegen/king-streak";
import { listMovesOf } from "./movegen/legal";
import { refusalOf, routesOf } from "./movegen/routes";
import { isOver, Outcome, outcomeOf } from "./outcome";
import { play } from "./play";
import { Refusal } from "./refusals";

let currentSlot: i32 = 0;

export function stateAddress(slot: i32): usize {
  assert(slot >= 0 && slot <= MAX_GAME_PLIES + 1 && offsetof<State>() <= <usize>STATE_BYTES);
  return region(STATE_STACK) + slot * STATE_BYTES;
}

/** Makes the state in a slot the current one. Those before it are its past. */
export function selectState(slot: i32): void {
  assert(slot >= 0 && slot <= MAX_GAME_PLIES);
  currentSlot = slot;
}

export function current(): State {
  return changetype<State>(stateAddress(currentSlot));
}

/** The current state's moves, once `listLegalMoves` has run. */
export function currentMoves(): Move {
  return changetype<Move>(region(MOVE_STACK));
}


@inline
function nearMoves(): bool {
  return current().side == Side.Near;
}

/** Starts a game in slot 0, on an empty board. */
export function clearBoard(toMove: Side): void {
  currentSlot = 0;
  memory.fill(stateAddress(0), 0, STATE_BYTES);
  current().side = toMove;
  startCounts(current());
}

/** Adds a piece, given as `PieceBit`s, to the set-up. A man on its far row is crowned. */
export function placePiece(index: SquareIndex, piece: i32): void {
  const state = current();
  const square = bit(squareAt(index));
  assert(state.empty & square);
  const side = piece & PieceBit.Far ? Side.Far : Side.Near;
  if (side == state.side) state.own |= square;
  else state.enemy |= square;
  const farRow = side == Side.Near ? TOP_ROW : BOTTOM_ROW;
  if (piece & PieceBit.King || square & farRow) state.kings |= square;
  startCounts(state);
}

export function pieceAt(index: SquareIndex): i32 {
  const state = current();
  const square = bit(squareAt(index));
  if (state.empty & square) return 0;
  const isFar = ((state.own & square) != 0) != nearMoves();
  return PieceBit.Present | (isFar ? PieceBit.Far : 0) | (state.kings & square ? PieceBit.King : 0);
}

export function clearKingStreaks(): void {
  current().ownStreak = 0;
  current().enemyStreak = 0;
}

/** The plain moves in a row that the king on a square has just made; 0 for any other square. */
export function kingStreakAt(index: SquareIndex): i32 {
  const state = current();
  const square = squareAt(index);
  const streak = state.own & bit(square) ? state.ownStreak : state.enemyStreak;
  return state.kings & bit(square) ? streakLength(streak, square) : 0;
}

/** Adds to the set-up that the king on a square has just made this many plain moves in a row. */
export function setKingStreak(index: SquareIndex, moves: i32): void {
  const state = current();
  const square = squareAt(index);
  assert(state.kings & bit(square) && moves > 0);
  if (state.own & bit(square)) state.ownStreak = streakOf(square, moves);
  else state.enemyStreak = streakOf(square, moves);
}

/** The pieces and the side to move, in as many bits as a JavaScript number holds. */
export function hashKey(): f64 {
  const state = current();
  return <f64>(keyOfPieces(state.own, state.enemy, state.kings, state.side) >> 11);
}

/** How many states before the current one could bear on a repetition. */
export function repeatablePlies(): i32 {
  return current().reversiblePlies;
}

/** `outcomeOf`, for whichever side is to move. */
export function outcomeAt(state: State): Outcome {
  return state.side == Side.Near ? outcomeOf<Near>(state) : outcomeOf<Far>(state);
}

export function outcome(): Outcome {
  return outcomeAt(current());
}

/** `listMovesOf`, for whichever side is to move. */
export function listMovesAt(state: State, list: Move): Move {
  return state.side == Side.Near ? listMovesOf<Near>(state, list) : listMovesOf<Far>(state, list);
}

/** `play`, for whichever side is to move. */
export function playAt(state: State, move: Move): State {
  return state.side == Side.Near ? play<Near>(state, move) : play<Far>(state, move);
}

/** Lists the moves and counts them. The functions below take an index into this list. */
export function listLegalMoves(): i32 {
  const state = current();
  if (isOver(state)) return 0;
  return listMovesAt(state, currentMoves()).slotsAfter(currentMoves());
}

export function moveFrom(move: i32): SquareIndex {
  return indexOf(currentMoves().plus(move).from);
}

export function moveTo(move: i32): SquareIndex {
  return indexOf(currentMoves().plus(move).to);
}

export function victimCount(move: i32): i32 {
  return count(currentMoves().plus(move).captured);
}

/** Writes the state after a move into the next slot, and says whether the move crowns. */
export function previewMove(index: i32): bool {
  const state = current();
  const move = currentMoves().plus(index);
  const next = playAt(state, move);
  return !(state.kings & bit(move.from)) && (next.kings & bit(move.to)) != 0;
}

export function playMove(index: i32): void {
  previewMove(index);
  currentSlot++;
}

/** Writes down up to `most` routes of a capture that meet the waypoints, and counts them. */
export function traceRoutes(index: i32, how: WaypointOrder, most: i32): i32 {
  const state = current();
  const move = currentMoves().plus(index);
  return nearMoves()
    ? routesOf<Near>(state, move, legalRank(), how, most)
    : routesOf<Far>(state, move, legalRank(), how, most);
}

/** Why no legal move goes from `from` by the waypoints to `to`. */
export function refusal(from: SquareIndex, to: SquareIndex): Refusal {
  return nearMoves()
    ? refusalOf<Near>(current(), squareAt(from), squareAt(to))
    : refusalOf<Far>(current(), squareAt(from), squareAt(to));
}
