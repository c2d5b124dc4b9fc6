// The host's questions about routes: which ones a move has, and why a move is refused.

import { bit } from "../board/bits";
import { BOARD, indexOf, Square } from "../board/geometry";
import { Move } from "../board/move";
import { State } from "../board/state";
import { Match, MAX_VICTIMS } from "../contract";
import { Refusal } from "../refusals";
import { OPTIONAL_CAPTURE } from "../rules";
import { capturers } from "./jumps";
import { plainTargets } from "./plain";
import { Rank } from "./precedence";
import { addWaypoint, askForRoutes, routesFound, waypointCount } from "./tracer";
import { Tracing, walkCaptures } from "./walk";

function trace<Us>(state: State, from: Square): i32 {
  walkCaptures<Us, Tracing>(bit(from), state.own, state.enemy, state.kings);
  return routesFound();
}

/** Writes down up to `most` routes of a legal capture that meet the waypoints, and counts them. */
export function routesOf<Us>(state: State, move: Move, rank: Rank, how: Match, most: i32): i32 {
  assert(move.captured);
  askForRoutes(how, most, bit(move.to), move.captured, rank);
  return trace<Us>(state, move.from);
}

/** Why no legal move goes from `from` by the waypoints to `to`. */
export function refusalOf<Us>(state: State, from: Square, to: Square): Refusal {
  const piece = bit(from);
  if (piece & state.enemy) return Refusal.WrongTurn;
  if (!(piece & state.own)) return Refusal.NoPiece;

  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  const isPlain = !waypointCount() && plainTargets<Us>(piece, state.kings, state.empty) & bit(to);
  if (piece & pieces && !isPlain) {
    askForRoutes(Match.Among, 1, bit(to), 0, 0);
    if (trace<Us>(state, from)) return Refusal.CapturePrecedence;
    if (waypointCount() < MAX_VICTIMS) {
      addWaypoint(indexOf(to));
      askForRoutes(Match.Among, 1, BOARD, 0, 0);
      if (trace<Us>(state, from)) return Refusal.UnfinishedCapture;
    }
  }
  if (pieces && !OPTIONAL_CAPTURE) return Refusal.MustCapture;
  return isPlain ? Refusal.KingLimit : Refusal.NoSuchMove;
}
