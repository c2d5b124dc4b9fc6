// Follows every route of one piece's capture, jump by jump. The type parameter
// says who visits them: the move list, or the route tracer.

import { bit, first, firstSquare, rest } from "../board/bits";
import { BOARD, DARK_ONLY, WRAPS_ROUND } from "../board/constants";
import {
  CAPTURE_DIRECTIONS,
  Direction,
  DOWN,
  FOUR_WAYS,
  jumpable,
  LEFT,
  LONGEST_LINE,
  NE,
  NW,
  opposite,
  RIGHT,
  SE,
  slide,
  squareBetween,
  stepInside,
  SW,
  UP,
} from "../board/geometry";
import { crowningRow, isNear } from "../board/side";
import { sight } from "../board/sight";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  LAND_ADJACENT,
  MEN_CAPTURE_BACKWARD,
  NO_TURNING_BACK,
  ORTHOGONAL_CAPTURES,
  REMOVE_AT_ONCE,
} from "../rules";
import { listCapture, worthListing } from "./capture-list";
import { allowJumps, mayJump } from "./effort";
import { kingTakeOffs, preyOfMen, victimInSight } from "./jumps";
import { KingOrder, orderWith, rankOf } from "./precedence";
import { traceEnd, traceJump, tracePause } from "./tracer";
import { forgetVisits } from "./visited";

export class Listing {}
export class Tracing {}

/** Where a piece may jump, besides along its rank. */
type Ways = i32;
const UPWARD: Ways = 1;
const DOWNWARD: Ways = 2;
const EVERY_WAY: Ways = UPWARD | DOWNWARD;

// The capture being walked. Victims stay in `enemy` until the move ends.
let origin: Bitboard = 0;
let enemy: Bitboard = 0;
let kings: Bitboard = 0;
/** Includes `origin`, since a capture may pass or end where it began. */
let empty: Bitboard = 0;
/** Where the piece would be crowned in mid-capture. */
let crownsOn: Bitboard = 0;


@inline
function isTracing<Visitor>(): bool {
  return idof<Visitor>() == idof<Tracing>();
}

/** Announces a jump, and says whether the routes after it are wanted. */
@inline
function jump<Visitor>(victim: Bitboard, behind: Bitboard, captured: Bitboard): bool {
  if (!mayJump()) return false;
  return isTracing<Visitor>()
    ? traceJump(victim, behind, captured)
    : worthListing(victim, behind, captured);
}

/** Announces the squares on which the piece may rest before its next jump. */
@inline
function pause<Visitor>(named: Bitboard, allowed: Bitboard, captured: Bitboard): void {
  if (isTracing<Visitor>()) tracePause(named, allowed, captured);
}


@inline
function finish<Visitor>(to: Bitboard, captured: Bitboard, order: KingOrder): void {
  const rank = rankOf((origin & kings) != 0, captured, kings, order);
  if (isTracing<Visitor>()) traceEnd(to, captured, rank);
  else listCapture(firstSquare(origin), firstSquare(to), captured, rank);
}

// Men and short kings hop.

@inline
function hopAlong(at: Bitboard, direction: Direction, prey: Bitboard): Bitboard {
  return stepInside(stepInside(at, direction) & jumpable(prey, direction), direction);
}

/** Where a piece can land next, found with no branch. */
@inline
function hopLandings(at: Bitboard, prey: Bitboard, ways: Ways): Bitboard {
  let above: Bitboard = 0;
  let below: Bitboard = 0;
  let landings: Bitboard = 0;
  if (DARK_ONLY) {
    above = hopAlong(at, NE, prey) | hopAlong(at, NW, prey);
    below = hopAlong(at, SE, prey) | hopAlong(at, SW, prey);
  }
  if (ORTHOGONAL_CAPTURES || !DARK_ONLY) {
    above |= hopAlong(at, UP, prey);
    below |= hopAlong(at, DOWN, prey);
    landings = hopAlong(at, LEFT, prey) | hopAlong(at, RIGHT, prey);
  }
  landings |=
    select<Bitboard>(above, 0, ways & UPWARD) | select<Bitboard>(below, 0, ways & DOWNWARD);
  return landings & empty;
}

/** Most jumps have one way on, so a loop follows the last way, and only a fork costs a call. */
function hopOn<Visitor>(
  at: Bitboard,
  prey: Bitboard,
  ways: Ways,
  captured: Bitboard,
  order: KingOrder,
): void {
  while (true) {
    pause<Visitor>(at, at, captured);
    if (CROWN_IN_CAPTURE && at & crownsOn) {
      if (FLYING_KINGS) {
        if (!(at & onwardSquares(captured, 0))) break;
        flyFrom<Visitor>(at, CAPTURE_DIRECTIONS, captured, order);
        return;
      }
      prey = enemy & ~captured;
      ways = EVERY_WAY;
    }
    let landings = hopLandings(at, prey, ways);
    if (!landings) break;

    while (true) {
      const landing = first(landings);
      const victim = bit(squareBetween(firstSquare(at), firstSquare(landings)));
      const taken = captured | victim;
      const newOrder = orderWith(order, (victim & kings) != 0, taken);
      const wanted = jump<Visitor>(victim, landing, taken);
      landings = rest(landings);
      if (landings) {
        if (wanted) hopOn<Visitor>(landing, prey ^ victim, ways, taken, newOrder);
        continue;
      }
      if (!wanted) return;
      at = landing;
      prey ^= victim;
      captured = taken;
      order = newOrder;
      break;
    }
  }
  finish<Visitor>(at, captured, order);
}

// Flying kings fly.

@inline
function freeSquares(captured: Bitboard): Bitboard {
  return REMOVE_AT_ONCE ? empty | captured : empty;
}

/** The piece that a king can jump in one direction, if any. */
@inline
function victimAlong(at: Bitboard, direction: Direction, captured: Bitboard): Bitboard {
  return victimInSight(firstSquare(at), direction, enemy & ~captured, freeSquares(captured));
}


@inline
function openWay(victim: Bitboard, direction: Direction): i32 {
  return (<i32>(victim != 0)) << direction;
}

/** Takes each victim that lies in one of the directions, given as bits. */
function flyFrom<Visitor>(
  at: Bitboard,
  directions: i32,
  captured: Bitboard,
  order: KingOrder,
): void {
  // Looking all four ways with no branch is quicker than guessing wrong.
  const ne = victimAlong(at, NE, captured);
  const nw = victimAlong(at, NW, captured);
  const se = victimAlong(at, SE, captured);
  const sw = victimAlong(at, SW, captured);
  const open = openWay(ne, NE) | openWay(nw, NW) | openWay(se, SE) | openWay(sw, SW);
  for (directions &= open | ~FOUR_WAYS; directions; directions &= directions - 1) {
    const direction = ctz(directions);
    const victim =
      ORTHOGONAL_CAPTURES && direction >= UP
        ? victimAlong(at, direction, captured)
        : select<Bitboard>(
            select<Bitboard>(sw, se, direction & 1),
            select<Bitboard>(nw, ne, direction & 1),
            direction & 2,
          );
    if (victim) flyOver<Visitor>(victim, direction, captured | victim, order);
  }
}

/** The squares from which the king could jump again. */
@inline
function onwardSquares(captured: Bitboard, barred: Bitboard): Bitboard {
  return kingTakeOffs(enemy & ~captured, freeSquares(captured) & ~barred);
}

function flyOver<Visitor>(
  victim: Bitboard,
  direction: Direction,
  captured: Bitboard,
  order: KingOrder,
): void {
  const behind = stepInside(victim, direction);
  if (!jump<Visitor>(victim, behind, captured)) return;
  order = orderWith(order, (victim & kings) != 0, captured);
  const free = freeSquares(captured);
  // Round a word, `sight` would branch on a direction that is not a constant.
  let landings = behind;
  if (!LAND_ADJACENT) {
    landings = !WRAPS_ROUND
      ? sight(firstSquare(victim), direction, free) & free
      : slide(victim, direction, free, LONGEST_LINE - 1);
  }
  // To go straight back, the king would have to cross this victim's square.
  let onward = landings & onwardSquares(captured, NO_TURNING_BACK ? victim : 0);

  if (!onward) {
    if (HALT_BEHIND_KING && victim & kings) landings = behind;
    for (; landings; landings = rest(landings)) finish<Visitor>(first(landings), captured, order);
    return;
  }

  // Two jumps on one line are one route, wherever the king rests between them.
  const line = (1 << direction) | (1 << opposite(direction));
  if (behind & onward) {
    pause<Visitor>(behind, landings, captured);
    flyFrom<Visitor>(behind, NO_TURNING_BACK ? 1 << direction : line, captured, order);
  }
  for (; onward; onward = rest(onward)) {
    pause<Visitor>(first(onward), first(onward), captured);
    flyFrom<Visitor>(first(onward), CAPTURE_DIRECTIONS ^ line, captured, order);
  }
}

/** Walks the captures of one piece, which must have at least one. */
@inline
export function walkCaptures<Us, Visitor>(
  piece: Bitboard,
  ownPieces: Bitboard,
  enemyPieces: Bitboard,
  allKings: Bitboard,
): void {
  assert(piece & ownPieces && !rest(piece));
  origin = piece;
  enemy = enemyPieces;
  kings = allKings;
  empty = BOARD ^ (ownPieces | enemyPieces) ^ piece;
  const isKing = (piece & allKings) != 0;
  if (CROWN_IN_CAPTURE) crownsOn = isKing ? 0 : crowningRow<Us>();
  forgetVisits();
  allowJumps();

  if (isKing && FLYING_KINGS) {
    flyFrom<Visitor>(piece, CAPTURE_DIRECTIONS, 0, 0);
  } else {
    const prey = isKing ? enemyPieces : preyOfMen(enemyPieces, allKings);
    const ways = isKing || MEN_CAPTURE_BACKWARD ? EVERY_WAY : isNear<Us>() ? UPWARD : DOWNWARD;
    hopOn<Visitor>(piece, prey, ways, 0, 0);
  }
}
