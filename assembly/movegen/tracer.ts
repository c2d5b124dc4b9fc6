// Follows a walk and writes down the routes that answer a question from the host.
// The search never comes here.

import { bit, count, firstSquare, rest } from "../board/bits";
import { indexOf, squareAt, SquareIndex } from "../board/geometry";
import { WaypointOrder, MAX_ROUTES, MAX_VICTIMS, ROUTE_BYTES } from "../contract";
import { region, ROUTES, TRACER } from "../memory";
import { Rank } from "./precedence";
import { forgetVisits, isFirstVisit } from "./visited";

/** Leg 0 is the start; leg n is the nth jump. */
@unmanaged
class Leg {
  victim: Bitboard;
  /** The landing that notation names. */
  landing: Bitboard;
  /** Every landing that makes the same route. */
  allowed: Bitboard;
  /** The nth square that the question asks the route to meet. */
  waypoint: Bitboard;
}


@inline
function leg(number: i32): Leg {
  assert(number >= 0 && number <= MAX_VICTIMS);
  return changetype<Leg>(region(TRACER) + number * offsetof<Leg>());
}

// The question.
let waypoints: i32 = 0;
let match: WaypointOrder = WaypointOrder.Among;
let wanted: i32 = 0;
/** With `victims` 0, it asks for the highest in rank of the routes that end in `targets`. */
let victims: Bitboard = 0;
let targets: Bitboard = 0;
let rank: Rank = 0;

let found: i32 = 0;
let bestVictims: Bitboard = 0;

export function clearWaypoints(): void {
  waypoints = 0;
}

export function addWaypoint(index: SquareIndex): void {
  leg(++waypoints).waypoint = bit(squareAt(index));
}

export function waypointCount(): i32 {
  return waypoints;
}

/** The nth waypoint, from 1. */
export function waypoint(number: i32): Bitboard {
  return leg(number).waypoint;
}

export function askForRoutes(
  how: WaypointOrder,
  most: i32,
  ending: Bitboard,
  taking: Bitboard,
  ofRank: Rank,
): void {
  assert(most <= MAX_ROUTES);
  match = how;
  wanted = most;
  targets = ending;
  victims = taking;
  rank = ofRank;
  found = 0;
}

/** Asks for the highest in rank of the routes, legal or not, that meet the waypoints and end so. */
export function askForBestRoute(ending: Bitboard): void {
  askForRoutes(WaypointOrder.Among, 1, ending, 0, 0);
  bestVictims = 0;
}

/** None if there is no such route. */
export function victimsOfBestRoute(): Bitboard {
  return bestVictims;
}

export function routesFound(): i32 {
  return found;
}

export function routesAddress(): usize {
  return region(ROUTES);
}

/** How many waypoints the first `legs` legs meet, or -1 if they rule a match out. */
function waypointsMet(legs: i32): i32 {
  let met = 0;
  for (let number = 1; number <= legs && met < waypoints; number++) {
    if (leg(number).allowed & leg(met + 1).waypoint) met++;
    else if (match == WaypointOrder.Start) return -1;
  }
  return met;
}

export function traceJump(victim: Bitboard, behind: Bitboard, captured: Bitboard): bool {
  if (found >= wanted || (victims && !(victims & victim))) return false;
  const number = count(captured);
  leg(number).victim = victim;
  const met = waypointsMet(number - 1);
  return met >= 0 && isFirstVisit(victim, behind, captured, met);
}

export function tracePause(named: Bitboard, allowed: Bitboard, captured: Bitboard): void {
  const last = leg(count(captured));
  last.landing = named;
  last.allowed = allowed;
}

export function traceEnd(to: Bitboard, captured: Bitboard, routeRank: Rank): void {
  if (found >= wanted || !(to & targets)) return;
  // Routes with the same victims can differ in rank, by the order in which they meet kings.
  if (victims && (captured != victims || (rest(captured) && routeRank != rank))) return;
  tracePause(to, to, captured);
  const jumps = count(captured);
  if (waypointsMet(match == WaypointOrder.Start ? jumps : jumps - 1) != waypoints) return;
  if (!victims) {
    if (routeRank >= rank) bestVictims = captured;
    rank = max(rank, routeRank);
    return;
  }

  // What is remembered from here to the next route is a dead end, so skipping it loses no route.
  forgetVisits();
  const route = routesAddress() + found++ * ROUTE_BYTES;
  for (let number = 1; number <= jumps; number++) {
    store<u8>(route + 2 * number - 2, indexOf(firstSquare(leg(number).victim)));
    store<u8>(route + 2 * number - 1, indexOf(firstSquare(leg(number).landing)));
  }
}
