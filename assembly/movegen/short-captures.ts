// Counts captures of up to three pieces without listing them: men's for all men at once, and a
// flying king's victim by victim. They are too short for two routes to be one move.

import { count, first, firstSquare, rest } from "../board/bits";
import {
  Direction,
  fill,
  jumpable,
  longestLine,
  NE,
  NW,
  opposite,
  SE,
  Square,
  step,
  stepInside,
  SW,
} from "../board/geometry";
import { crowningRow, isNear } from "../board/side";
import { sight } from "../board/sight";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  KING_BREAKS_TIES,
  KING_CAPTURES_FIRST,
  LAND_ADJACENT,
  MEN_CAPTURE_BACKWARD,
  MOST_PIECES,
  NO_TURNING_BACK,
  ORTHOGONAL_CAPTURES,
  REMOVE_AT_ONCE,
} from "../rules";
import { kingTakeOffsAlong, manTakeOffs, manTakeOffsAlong, preyOfMen } from "./jumps";
import { KINGS_RANK_HIGHER } from "./precedence";

/** The captures of one piece, of two and of three, in 16 bits each from the lowest. Tallies add up. */
export type Tally = u64;
const FIELD_BITS: Tally = 16;
const SINGLE: Tally = 1;
const TRIPLE: Tally = SINGLE << (2 * FIELD_BITS);
/** A tally of this much or more has a capture that only the walk can count. */
export const LONGER: Tally = TRIPLE << FIELD_BITS;

/** Whether a king's jump may end anywhere, cannot turn back, and ranks as a man's does. */
export const KINGS_ARE_TALLIED: bool =
  FLYING_KINGS &&
  !(LAND_ADJACENT || HALT_BEHIND_KING || (REMOVE_AT_ONCE && !NO_TURNING_BACK)) &&
  !(KING_CAPTURES_FIRST || KING_BREAKS_TIES || KINGS_RANK_HIGHER || ORTHOGONAL_CAPTURES);

/** The legal captures in a tally that is neither 0 nor `LONGER`. */
@inline
export function movesIn(tally: Tally): i32 {
  if (MOST_PIECES) return <i32>(tally >> ((63 - clz(tally)) & ~(FIELD_BITS - 1)));
  // The product's highest field is the sum of the three.
  return <i32>((tally * 0x1_0001_0001_0000) >> (3 * FIELD_BITS));
}

/** The pieces that a king on any of these empty squares could jump in one direction. */
@inline
function victimsFrom(
  squares: Bitboard,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
): Bitboard {
  // The victim and the landing take two of the line's steps.
  const reached = fill(squares, direction, empty, longestLine(direction) - 2);
  const exposed = jumpable(prey, direction) & stepInside(empty, opposite(direction));
  return stepInside(reached, direction) & exposed;
}

function tallyEach(
  victims: Bitboard,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
  unit: Tally,
): Tally {
  let tally: Tally = 0;
  for (; victims; victims = rest(victims))
    tally += tallyFlight(first(victims), direction, prey, empty, unit);
  return tally;
}

/** `direction ^ 1` and `direction ^ 2` are the two ways across its line. */
@inline
function flightAlong(
  victim: Bitboard,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
  unit: Tally,
): Tally {
  const seen = sight(firstSquare(victim), direction, empty);
  const landings = seen & empty;
  const ahead = seen & prey & step(empty, opposite(direction));
  const left = victimsFrom(landings, direction ^ 1, prey, empty);
  const right = victimsFrom(landings, direction ^ 2, prey, empty);
  const victims = ahead | left | right;
  if (!victims) return unit * count(landings);
  unit <<= FIELD_BITS;
  if (unit == LONGER) return LONGER;
  if (!rest(victims))
    return tallyFlight(
      victims,
      direction ^ (<i32>(left != 0) + 2 * <i32>(right != 0)),
      prey,
      empty,
      unit,
    );
  return (
    tallyEach(ahead, direction, prey, empty, unit) +
    tallyEach(left, direction ^ 1, prey, empty, unit) +
    tallyEach(right, direction ^ 2, prey, empty, unit)
  );
}

/** The routes that go on by jumping a victim. `unit` stands for one that ends there. */
function tallyFlight(
  victim: Bitboard,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
  unit: Tally,
): Tally {
  prey ^= victim;
  if (REMOVE_AT_ONCE) empty |= victim;
  if (direction == NE) return flightAlong(victim, NE, prey, empty, unit);
  if (direction == NW) return flightAlong(victim, NW, prey, empty, unit);
  if (direction == SE) return flightAlong(victim, SE, prey, empty, unit);
  return flightAlong(victim, SW, prey, empty, unit);
}

/** A king's captures, given its first victims on the line through `NE` and on that through `NW`. */
@inline
export function tallyKing(
  from: Square,
  rising: Bitboard,
  falling: Bitboard,
  enemy: Bitboard,
  free: Bitboard,
): Tally {
  const victims = rising | falling;
  const below = ~(sight(from, NE, free) | sight(from, NW, free));
  if (!rest(victims)) {
    const way = (<i32>(falling != 0)) ^ (3 * <i32>((victims & below) != 0));
    return tallyFlight(victims, NE + way, enemy, free, SINGLE);
  }
  return (
    tallyEach(rising & ~below, NE, enemy, free, SINGLE) +
    tallyEach(falling & ~below, NW, enemy, free, SINGLE) +
    tallyEach(falling & below, SE, enemy, free, SINGLE) +
    tallyEach(rising & below, SW, enemy, free, SINGLE)
  );
}


@inline
function hopped(from: Bitboard, direction: Direction): Bitboard {
  return stepInside(stepInside(from, direction), direction);
}

/** Whether a man that is crowned on one of these landings might go on as a king. */
@inline
function mayGoOnCrowned<Us>(
  rising: Bitboard,
  falling: Bitboard,
  enemy: Bitboard,
  free: Bitboard,
): bool {
  if (!CROWN_IN_CAPTURE || !((rising | falling) & crowningRow<Us>())) return false;
  if (REMOVE_AT_ONCE) return true;
  // Its victim blocks the diagonal that it came by.
  const byRising = falling & kingTakeOffsAlong(isNear<Us>() ? SW : NE, enemy, free);
  const byFalling = rising & kingTakeOffsAlong(isNear<Us>() ? SE : NW, enemy, free);
  return ((byRising | byFalling) & crowningRow<Us>()) != 0;
}

/** Each turn of the loop makes one more jump for all of `men`, which must have a first. */
@inline
export function tallyMen<Us>(
  men: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): Tally {
  if (ORTHOGONAL_CAPTURES || (KINGS_RANK_HIGHER && enemy & kings)) return LONGER;
  const prey = preyOfMen(enemy, kings);
  const ne = manTakeOffsAlong<Us>(NE, prey, empty);
  const nw = manTakeOffsAlong<Us>(NW, prey, empty);
  const se = manTakeOffsAlong<Us>(SE, prey, empty);
  const sw = manTakeOffsAlong<Us>(SW, prey, empty);
  let toNe = hopped(men & ne, NE);
  let toNw = hopped(men & nw, NW);
  let toSe = hopped(men & se, SE);
  let toSw = hopped(men & sw, SW);
  let tally: Tally = 0;
  for (let unit = SINGLE; unit != LONGER; unit <<= FIELD_BITS) {
    const rising = toNe | toSw;
    const falling = toNw | toSe;
    if (mayGoOnCrowned<Us>(rising, falling, enemy, empty | men)) break;
    // A fourth jump may land where the man began, which is not in `empty`.
    if (MEN_CAPTURE_BACKWARD && unit == TRIPLE && (rising | falling) & manTakeOffs<Us>(prey, men))
      break;
    const jumps = count(toNe) + count(toNw) + count(toSe) + count(toSw);
    const onNe = (toNe | falling) & ne;
    const onNw = (toNw | rising) & nw;
    const onSe = (toSe | rising) & se;
    const onSw = (toSw | falling) & sw;
    const onward = onNe | onNw | onSe | onSw;
    if (!onward) return tally + unit * jumps;
    // A bit cannot stand for two routes.
    if (onward & ((toNe & toSw) | (toNw & toSe) | (rising & falling))) break;
    if (!MOST_PIECES) tally += unit * (jumps - count(onward));
    toNe = hopped(onNe, NE);
    toNw = hopped(onNw, NW);
    toSe = hopped(onSe, SE);
    toSw = hopped(onSw, SW);
  }
  return LONGER;
}
