// Counts the commonest captures for all pieces at once, without walking them:
// men's of one or two jumps, and flying kings' of one. They are too short for
// two routes to be one move. Perft's last ply is the only caller. Directions are
// named by the compass here, with north up.

import { count } from "../board/bits";
import {
  Direction,
  DOWN_LEFT,
  DOWN_RIGHT,
  jumpable,
  longestLine,
  slide,
  stepInside,
  UP_LEFT,
  UP_RIGHT,
} from "../board/geometry";
import { crowningRow, isNear } from "../board/side";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  KING_BREAKS_TIES,
  KING_CAPTURES_FIRST,
  LAND_ADJACENT,
  MEN_CAPTURE_BACKWARD,
  MOST_PIECES,
  ORTHOGONAL_CAPTURES,
  REMOVE_AT_ONCE,
} from "../rules";
import { kingTakeOffsAlong, preyOfMen, takeOffs } from "./jumps";
import { KINGS_RANK_HIGHER } from "./precedence";

/** Some capture is not of the short kinds. */
export const MUST_WALK: i32 = -1;

/** Whether a king's single jump may end anywhere, cannot turn back, and ranks with a man's. */
const KINGS_ARE_PLAIN: bool =
  FLYING_KINGS &&
  !(LAND_ADJACENT || HALT_BEHIND_KING || REMOVE_AT_ONCE) &&
  !(KING_CAPTURES_FIRST || KING_BREAKS_TIES);


@inline
function hopped(from: Bitboard, direction: Direction): Bitboard {
  return stepInside(stepInside(from, direction), direction);
}


@inline
function manTakeOffsAlong<Us>(direction: Direction, prey: Bitboard, empty: Bitboard): Bitboard {
  const isForward = isNear<Us>() ? direction < DOWN_RIGHT : direction >= DOWN_RIGHT;
  return isForward || MEN_CAPTURE_BACKWARD ? takeOffs(direction, prey, empty) : 0;
}

/** The ways on from some landings, given the take-offs for three directions. */
@inline
function waysOn(landings: Bitboard, a: Bitboard, b: Bitboard, c: Bitboard): i32 {
  return count(landings & a) + count(landings & b) + count(landings & c);
}


@inline
function flownTo(
  kings: Bitboard,
  direction: Direction,
  enemy: Bitboard,
  empty: Bitboard,
): Bitboard {
  const reached = kings | slide(kings, direction, empty, longestLine(direction) - 2);
  const victims = stepInside(reached, direction) & jumpable(enemy, direction);
  return slide(victims, direction, empty, longestLine(direction) - 1);
}

/** Counts kings' single jumps, if none can go on. A king cannot turn back over its victim. */
function countFlights(kings: Bitboard, enemy: Bitboard, empty: Bitboard): i32 {
  const ne = kingTakeOffsAlong(UP_RIGHT, enemy, empty);
  const nw = kingTakeOffsAlong(UP_LEFT, enemy, empty);
  const se = kingTakeOffsAlong(DOWN_RIGHT, enemy, empty);
  const sw = kingTakeOffsAlong(DOWN_LEFT, enemy, empty);
  const toNe = flownTo(kings, UP_RIGHT, enemy, empty);
  const toNw = flownTo(kings, UP_LEFT, enemy, empty);
  const toSe = flownTo(kings, DOWN_RIGHT, enemy, empty);
  const toSw = flownTo(kings, DOWN_LEFT, enemy, empty);
  const turns = ((toNe | toSw) & (nw | se)) | ((toNw | toSe) & (ne | sw));
  if (turns | (toNe & ne) | (toNw & nw) | (toSe & se) | (toSw & sw)) return MUST_WALK;
  return count(toNe) + count(toNw) + count(toSe) + count(toSw);
}

/** The number of legal captures by `pieces`, or `MUST_WALK`. */
@inline
export function countShortCaptures<Us>(
  pieces: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): i32 {
  if (ORTHOGONAL_CAPTURES || (KINGS_RANK_HIGHER && enemy & kings)) return MUST_WALK;
  let singles = 0;
  if (pieces & kings) {
    singles = KINGS_ARE_PLAIN ? countFlights(pieces & kings, enemy, empty) : MUST_WALK;
    if (singles == MUST_WALK || !(pieces & ~kings)) return singles;
  }

  const men = pieces & ~kings;
  const prey = preyOfMen(enemy, kings);
  const ne = manTakeOffsAlong<Us>(UP_RIGHT, prey, empty);
  const nw = manTakeOffsAlong<Us>(UP_LEFT, prey, empty);
  const se = manTakeOffsAlong<Us>(DOWN_RIGHT, prey, empty);
  const sw = manTakeOffsAlong<Us>(DOWN_LEFT, prey, empty);
  const toNe = hopped(men & ne, UP_RIGHT);
  const toNw = hopped(men & nw, UP_LEFT);
  const toSe = hopped(men & se, DOWN_RIGHT);
  const toSw = hopped(men & sw, DOWN_LEFT);

  // A man's own square is not in `empty`, so no second jump goes straight back.
  const first = toNe | toNw | toSe | toSw;
  const thenNe = hopped(first & ne, UP_RIGHT);
  const thenNw = hopped(first & nw, UP_LEFT);
  const thenSe = hopped(first & se, DOWN_RIGHT);
  const thenSw = hopped(first & sw, DOWN_LEFT);
  const third =
    ((thenNe | thenSw) & (nw | se)) |
    ((thenNw | thenSe) & (ne | sw)) |
    (thenNe & ne) |
    (thenNw & nw) |
    (thenSe & se) |
    (thenSw & sw);
  if (third) return MUST_WALK;
  if (CROWN_IN_CAPTURE) {
    // A new king goes on along the other diagonal, as its victim blocks the one that it came by.
    const row = crowningRow<Us>();
    const byRising = (toNe | thenNe | toSw | thenSw) & row;
    const byFalling = (toNw | thenNw | toSe | thenSe) & row;
    if (byRising | byFalling) {
      const free = empty | men;
      const rising = kingTakeOffsAlong(isNear<Us>() ? DOWN_LEFT : UP_RIGHT, enemy, free);
      const falling = kingTakeOffsAlong(isNear<Us>() ? DOWN_RIGHT : UP_LEFT, enemy, free);
      if ((byRising & falling) | (byFalling & rising)) return MUST_WALK;
    }
  }

  const doubles =
    waysOn(toNe, ne, nw, se) +
    waysOn(toNw, ne, nw, sw) +
    waysOn(toSe, ne, se, sw) +
    waysOn(toSw, nw, se, sw);
  if (MOST_PIECES && doubles) return doubles;
  const ends = ~(ne | nw | se | sw);
  return (
    singles +
    doubles +
    count(toNe & ends) +
    count(toNw & ends) +
    count(toSe & ends) +
    count(toSw & ends)
  );
}
