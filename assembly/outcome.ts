// How games end, for the host and the search alike.

import { count, mix } from "./board/bits";
import { neighbours } from "./board/geometry";
import { State } from "./board/state";
import { Result, Termination } from "./contract";
import { equalPiecesPliesLeft } from "./draw-counts";
import { hasMove } from "./movegen/legal";
import {
  BLOCKED_COUNTS,
  BLOCKED_DRAWS,
  FIRST_KING_WINS,
  GIVEAWAY,
  GRIDLOCK_SPACE,
  KING_LOSS_ENDS_GAME,
  STRAIGHT_MOVES,
} from "./rules";

/** `Termination | Result`, for the side to move. */
export type Outcome = i32;
export const ONGOING: Outcome = 0;

/** Whether a game can end while the side to move has moves, other than by a claim. */
export const SUDDEN_ENDS: bool = FIRST_KING_WINS || KING_LOSS_ENDS_GAME;

/** The shortest cycle: each side moves out and back. */
const CYCLE_PLIES: i32 = 4;


@inline
function resultOfLead(lead: i32): Result {
  return lead > 0 ? Result.Win : lead < 0 ? Result.Loss : Result.Draw;
}

/** Whether the game has ended, although the side to move may have moves. */
@inline
export function endsAtOnce(kings: Bitboard, lostKing: bool): bool {
  return (FIRST_KING_WINS && kings != 0) || (KING_LOSS_ENDS_GAME && lostKing);
}

function suddenOutcome(state: State): Outcome {
  if (KING_LOSS_ENDS_GAME && state.lostKing) return Termination.KingLost | Result.Loss;
  return Termination.FirstKing | (state.kings & state.enemy ? Result.Loss : Result.Win);
}

/** The outcome for a side that has no move. */
@inline
export function outcomeWithoutMove(state: State): Outcome {
  const usual = GIVEAWAY ? Result.Win : Result.Loss;
  if (!state.own) return Termination.NoPieces | usual;
  if (BLOCKED_DRAWS) return Termination.Blocked | Result.Draw;
  if (!BLOCKED_COUNTS) return Termination.Blocked | usual;
  const pieceLead = count(state.own) - count(state.enemy);
  const kingLead = count(state.own & state.kings) - count(state.enemy & state.kings);
  return Termination.Blocked | resultOfLead(pieceLead ? pieceLead : kingLead);
}

/** How many more empty squares the side to move reaches first than the enemy does. */
function spaceLead(state: State): i32 {
  let open = state.empty;
  let ownFront = state.own;
  let enemyFront = state.enemy;
  let lead = 0;
  while (ownFront | enemyFront) {
    ownFront = neighbours(ownFront) & open;
    enemyFront = neighbours(enemyFront) & open;
    lead += count(ownFront) - count(enemyFront);
    open &= ~(ownFront | enemyFront);
  }
  return lead;
}

/**
 * Whether the position stands for the third time, or for the second within the
 * last `searched` plies: a cycle that a search has found can be played again.
 */
@inline
function repeats(state: State, searched: i32): bool {
  let seen = false;
  for (let back = CYCLE_PLIES; back <= state.reversiblePlies; back += 2) {
    if (!state.samePieces(state.plus(-back))) continue;
    // Space differs along a cycle, so only the real third occurrence names the winner.
    if (seen || (back <= searched && !GRIDLOCK_SPACE)) return true;
    seen = true;
  }
  return false;
}

/** Whether a position is twice among `last` and the states before it. */
export function hasStoodTwice(state: State, last: State): bool {
  let times = 0;
  for (let back = state.side ^ last.side; back <= last.reversiblePlies; back += 2)
    times += <i32>state.samePieces(last.plus(-back));
  return times >= 2;
}

/** A hash of the positions that would draw if they came once more after `last`; 0 if there are none. */
export function hashOfRepeated(last: State): u64 {
  let hash: u64 = 0;
  for (let back = CYCLE_PLIES; back <= last.reversiblePlies; back++) {
    const state = last.plus(-back);
    if (hasStoodTwice(state, last))
      hash = mix(mix(mix(mix(hash, state.own), state.enemy), state.kings), state.side);
  }
  return hash;
}

/** A quick test that is true wherever `earlyOutcome` finds something. */
@inline
export function mayEndEarly(state: State): bool {
  const mayDraw = (state.reversiblePlies >= CYCLE_PLIES) | (state.pliesLeft <= 0);
  return mayDraw || (SUDDEN_ENDS && endsAtOnce(state.kings, state.lostKing));
}

/** The pieces whose plain move may complete a repetition or a count. */
@inline
export function piecesThatMayDraw(state: State): Bitboard {
  if (state.pliesLeft <= 1) return state.own;
  return state.reversiblePlies + 1 < CYCLE_PLIES
    ? 0
    : STRAIGHT_MOVES
      ? state.own
      : state.own & state.kings;
}

/** An end that listing the moves would not show: a sudden one, or a claim. */
export function earlyOutcome<Us>(state: State, searched: i32): Outcome {
  if (endsAtOnce(state.kings, state.lostKing)) return suddenOutcome(state);
  const repeated = repeats(state, searched);
  if (!repeated && state.pliesLeft > 0) return ONGOING;
  // A move that wins beats a count that it completes.
  if (!hasMove<Us>(state)) return outcomeWithoutMove(state);
  if (repeated && GRIDLOCK_SPACE) return Termination.Gridlock | resultOfLead(spaceLead(state));
  if (repeated) return Termination.Repetition | Result.Draw;
  return (
    (equalPiecesPliesLeft(state) <= 0 ? Termination.EqualPieces : Termination.MoveCount) |
    Result.Draw
  );
}

/** Whether no move may be played, for a cause other than having none. */
@inline
export function isOver(state: State): bool {
  return !state.enemy || endsAtOnce(state.kings, state.lostKing);
}

/** The outcome in a game, whose earlier states lie before this one. */
export function outcomeOf<Us>(state: State): Outcome {
  if (endsAtOnce(state.kings, state.lostKing)) return suddenOutcome(state);
  // Only a set-up position can have the move with no enemy left.
  if (state.own && !state.enemy)
    return Termination.NoPieces | (GIVEAWAY ? Result.Loss : Result.Win);
  return hasMove<Us>(state) ? earlyOutcome<Us>(state, 0) : outcomeWithoutMove(state);
}
