// The host's questions about routes: which ones a move has, and why a move is refused.

import { bit } from "../board/bits";
import { BOARD } from "../board/constants";
import { indexOf, Square } from "../board/geometry";
import { Move } from "../board/move";
import { State } from "../board/state";
import { MAX_VICTIMS, WaypointOrder } from "../contract";
import { Breach, BREACH_SHIFT, Refusal } from "../refusals";
import { OPTIONAL_CAPTURE } from "../rules";
import { breachOfPrecedence, breachOnTheWay, NOT_IN_LINE } from "./breach";
import { captureListEnd } from "./capture-list";
import { capturers } from "./jumps";
import { plainTargets } from "./plain";
import { Rank } from "./precedence";
import {
  addWaypoint,
  askForBestRoute,
  askForRoutes,
  routesFound,
  victimsOfBestRoute,
  waypointCount,
} from "./tracer";
import { Tracing, walkCaptures } from "./walk";

function trace<Us>(state: State, from: Square): i32 {
  walkCaptures<Us, Tracing>(bit(from), state.own, state.enemy, state.kings);
  return routesFound();
}

/** Writes down up to `most` routes of a legal capture that meet the waypoints, and counts them. */
export function routesOf<Us>(
  state: State,
  move: Move,
  rank: Rank,
  how: WaypointOrder,
  most: i32,
): i32 {
  assert(move.captured);
  askForRoutes(how, most, bit(move.to), move.captured, rank);
  return trace<Us>(state, move.from);
}

/** The victims of the best route, legal or not, that goes by the waypoints to one of `ends`. */
function bestVictims<Us>(state: State, from: Square, ends: Bitboard): Bitboard {
  askForBestRoute(ends);
  trace<Us>(state, from);
  return victimsOfBestRoute();
}

/**
 * Why no legal move goes from `from` by the waypoints to `to`, and the `Breach`. With
 * `UnfinishedCapture`, that holds only if no legal move starts so. The moves must lie listed.
 */
export function refusalOf<Us>(state: State, from: Square, to: Square): Refusal {
  const piece = bit(from);
  if (piece & state.enemy) return Refusal.WrongTurn;
  if (!(piece & state.own)) return Refusal.NoPiece;

  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  const isPlain =
    !waypointCount() && plainTargets<Us>(piece, state.own, state.kings, state.empty) & bit(to);
  const breach = isPlain ? Breach.None : breachOnTheWay(state, piece, bit(to));
  if (piece & pieces && !isPlain) {
    let refusal = Refusal.CapturePrecedence;
    let victims = bestVictims<Us>(state, from, bit(to));
    if (!victims && waypointCount() < MAX_VICTIMS) {
      refusal = Refusal.UnfinishedCapture;
      addWaypoint(indexOf(to));
      victims = bestVictims<Us>(state, from, BOARD);
    }
    if (victims) {
      const legal = captureListEnd().plus(-1);
      return refusal | (breachOfPrecedence(state.kings, piece, victims, legal) << BREACH_SHIFT);
    }
  }
  const mustCapture = pieces != 0 && !OPTIONAL_CAPTURE;
  if (isPlain) return mustCapture ? Refusal.MustCapture : Refusal.KingLimit;
  if (!mustCapture) return Refusal.NoSuchMove | (breach << BREACH_SHIFT);
  // Two ends that are not in line may be a capture's short form, which has no need to be.
  return Refusal.MustCapture | (breach == NOT_IN_LINE ? 0 : breach << BREACH_SHIFT);
}
