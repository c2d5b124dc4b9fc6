// Follows every route of one piece's capture, jump by jump. The type parameter
// says who hears of them: the move list, or the route tracer.

import { first, firstSquare, rest } from "../board/bits";
import {
  BOARD,
  CAPTURE_DIRECTIONS,
  Direction,
  DOWN,
  DOWN_LEFT,
  DOWN_RIGHT,
  LEFT,
  opposite,
  RIGHT,
  step,
  UP,
  UP_LEFT,
  UP_RIGHT,
} from "../board/geometry";
import { crowningRow, isNear } from "../board/side";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  LAND_ADJACENT,
  MEN_CAPTURE_BACKWARD,
  ORTHOGONAL_CAPTURES,
  REMOVE_AT_ONCE,
} from "../rules";
import { listCapture, worthListing } from "./capture-list";
import { allowJumps, mayJump } from "./effort";
import { preyOfMen } from "./jumps";
import { KingOrder, orderWith, rankOf } from "./precedence";
import { traceEnd, traceJump, tracePause } from "./tracer";
import { forgetVisits } from "./visited";

export class Listing {}
export class Tracing {}

/** A bit for each direction in which a piece may jump. */
type Directions = i32;
const EVERY_WAY: Directions = 0xff;
const NOT_DOWN: Directions = EVERY_WAY ^ ((1 << DOWN_LEFT) | (1 << DOWN) | (1 << DOWN_RIGHT));
const NOT_UP: Directions = EVERY_WAY ^ ((1 << UP_LEFT) | (1 << UP) | (1 << UP_RIGHT));

// The capture being walked. Victims stay in `enemy` until the move ends.
let origin: Bitboard = 0;
let enemy: Bitboard = 0;
let kings: Bitboard = 0;
/** Includes `origin`, since a capture may pass or end where it began. */
let empty: Bitboard = 0;
/** Where the piece would be crowned in mid-capture. */
let crownsOn: Bitboard = 0;


@inline
function isTracing<Hearer>(): bool {
  return idof<Hearer>() == idof<Tracing>();
}

/** Announces a jump, and says whether the routes after it are wanted. */
@inline
function jump<Hearer>(victim: Bitboard, direction: Direction, captured: Bitboard): bool {
  if (!mayJump()) return false;
  return isTracing<Hearer>()
    ? traceJump(victim, direction, captured)
    : worthListing(victim, direction, captured);
}

/** Announces the squares on which the piece may rest before its next jump. */
@inline
function pause<Hearer>(named: Bitboard, allowed: Bitboard, captured: Bitboard): void {
  if (isTracing<Hearer>()) tracePause(named, allowed, captured);
}


@inline
function finish<Hearer>(to: Bitboard, captured: Bitboard, order: KingOrder): void {
  const rank = rankOf((origin & kings) != 0, captured, kings, order);
  if (isTracing<Hearer>()) traceEnd(to, captured, rank);
  else listCapture(firstSquare(origin), firstSquare(to), captured, rank);
}

// Men and short kings hop.

@inline
function hop<Hearer>(
  at: Bitboard,
  direction: Direction,
  prey: Bitboard,
  ways: Directions,
  captured: Bitboard,
  order: KingOrder,
): bool {
  const victim = step(at, direction) & prey;
  const landing = step(victim, direction) & empty;
  if (!landing || !(ways & (1 << direction))) return false;
  captured |= victim;
  if (jump<Hearer>(victim, direction, captured)) {
    order = orderWith(order, (victim & kings) != 0, captured);
    hopOn<Hearer>(landing, prey ^ victim, ways, captured, order);
  }
  return true;
}

function hopOn<Hearer>(
  at: Bitboard,
  prey: Bitboard,
  ways: Directions,
  captured: Bitboard,
  order: KingOrder,
): void {
  pause<Hearer>(at, at, captured);
  if (CROWN_IN_CAPTURE && at & crownsOn) {
    if (FLYING_KINGS) {
      if (!flyFrom<Hearer>(at, captured, order)) finish<Hearer>(at, captured, order);
      return;
    }
    prey = enemy & ~captured;
    ways = EVERY_WAY;
  }
  let goesOn = hop<Hearer>(at, UP_RIGHT, prey, ways, captured, order);
  if (hop<Hearer>(at, UP_LEFT, prey, ways, captured, order)) goesOn = true;
  if (hop<Hearer>(at, DOWN_RIGHT, prey, ways, captured, order)) goesOn = true;
  if (hop<Hearer>(at, DOWN_LEFT, prey, ways, captured, order)) goesOn = true;
  if (ORTHOGONAL_CAPTURES) {
    if (hop<Hearer>(at, UP, prey, ways, captured, order)) goesOn = true;
    if (hop<Hearer>(at, RIGHT, prey, ways, captured, order)) goesOn = true;
    if (hop<Hearer>(at, LEFT, prey, ways, captured, order)) goesOn = true;
    if (hop<Hearer>(at, DOWN, prey, ways, captured, order)) goesOn = true;
  }
  if (!goesOn) finish<Hearer>(at, captured, order);
}

// Flying kings fly.

@inline
function freeSquares(captured: Bitboard): Bitboard {
  return REMOVE_AT_ONCE ? empty | captured : empty;
}

/** The piece that a king can jump in one direction, if any. */
@inline
function victimAlong(at: Bitboard, direction: Direction, captured: Bitboard): Bitboard {
  const free = freeSquares(captured);
  let victim = step(at, direction);
  while (victim & free) victim = step(victim, direction);
  victim &= enemy & ~captured;
  return step(victim, direction) & free ? victim : 0;
}


@inline
function fly<Hearer>(
  at: Bitboard,
  direction: Direction,
  captured: Bitboard,
  order: KingOrder,
): bool {
  const victim = victimAlong(at, direction, captured);
  if (victim) flyOver<Hearer>(victim, direction, captured | victim, order);
  return victim != 0;
}

function flyFrom<Hearer>(at: Bitboard, captured: Bitboard, order: KingOrder): bool {
  let goesOn = false;
  for (let direction = 0; direction < CAPTURE_DIRECTIONS; direction++) {
    const victim = victimAlong(at, direction, captured);
    if (!victim) continue;
    flyOver<Hearer>(victim, direction, captured | victim, order);
    goesOn = true;
  }
  return goesOn;
}

function flyOver<Hearer>(
  victim: Bitboard,
  direction: Direction,
  captured: Bitboard,
  order: KingOrder,
): void {
  if (!jump<Hearer>(victim, direction, captured)) return;
  order = orderWith(order, (victim & kings) != 0, captured);
  const free = freeSquares(captured);
  const behind = step(victim, direction);
  let landings: Bitboard = 0;
  let goesOn = false;

  for (let at = behind; at; at = LAND_ADJACENT ? 0 : step(at, direction) & free) {
    landings |= at;
    pause<Hearer>(at, at, captured);
    if (ORTHOGONAL_CAPTURES) {
      for (let turn = 0; turn < CAPTURE_DIRECTIONS; turn++) {
        if (turn == direction || turn == opposite(direction)) continue;
        if (fly<Hearer>(at, turn, captured, order)) goesOn = true;
      }
    } else {
      if (fly<Hearer>(at, direction ^ 1, captured, order)) goesOn = true;
      if (fly<Hearer>(at, direction ^ 2, captured, order)) goesOn = true;
    }
  }

  // Two jumps on one line are one route, wherever the king rests between them.
  pause<Hearer>(behind, landings, captured);
  if (fly<Hearer>(behind, direction, captured, order)) goesOn = true;
  if (REMOVE_AT_ONCE && fly<Hearer>(behind, opposite(direction), captured, order)) goesOn = true;
  if (goesOn) return;

  if (HALT_BEHIND_KING && victim & kings) landings = behind;
  for (; landings; landings = rest(landings)) finish<Hearer>(first(landings), captured, order);
}

/** Walks the captures of one piece, which must have at least one. */
@inline
export function walkCaptures<Us, Hearer>(
  piece: Bitboard,
  ownPieces: Bitboard,
  enemyPieces: Bitboard,
  allKings: Bitboard,
): void {
  origin = piece;
  enemy = enemyPieces;
  kings = allKings;
  empty = BOARD ^ (ownPieces | enemyPieces) ^ piece;
  const isKing = (piece & allKings) != 0;
  if (CROWN_IN_CAPTURE) crownsOn = isKing ? 0 : crowningRow<Us>();
  forgetVisits();
  allowJumps();

  if (isKing && FLYING_KINGS) {
    flyFrom<Hearer>(piece, 0, 0);
  } else {
    const prey = isKing ? enemyPieces : preyOfMen(enemyPieces, allKings);
    const ways = isKing || MEN_CAPTURE_BACKWARD ? EVERY_WAY : isNear<Us>() ? NOT_DOWN : NOT_UP;
    hopOn<Hearer>(piece, prey, ways, 0, 0);
  }
}
