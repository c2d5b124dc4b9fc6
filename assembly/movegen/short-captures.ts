// Counts the commonest captures for all pieces at once, without walking them:
// men's of one or two jumps, and flying kings' of one. They are too short for
// two routes to be one move. Perft's last ply is the only caller.

import { count } from "../board/bits";
import {
  Direction,
  jumpable,
  longestLine,
  NE,
  NW,
  SE,
  slide,
  stepInside,
  SW,
} from "../board/geometry";
import { crowningRow, isNear, menJump } from "../board/side";
import {
  CROWN_IN_CAPTURE,
  FLYING_KINGS,
  HALT_BEHIND_KING,
  KING_BREAKS_TIES,
  KING_CAPTURES_FIRST,
  LAND_ADJACENT,
  MOST_PIECES,
  NO_TURNING_BACK,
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
  !(LAND_ADJACENT || HALT_BEHIND_KING || (REMOVE_AT_ONCE && !NO_TURNING_BACK)) &&
  !(KING_CAPTURES_FIRST || KING_BREAKS_TIES);


@inline
function hopped(from: Bitboard, direction: Direction): Bitboard {
  return stepInside(stepInside(from, direction), direction);
}


@inline
function manTakeOffsAlong<Us>(direction: Direction, prey: Bitboard, empty: Bitboard): Bitboard {
  return menJump<Us>(direction) ? takeOffs(direction, prey, empty) : 0;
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
  const ne = kingTakeOffsAlong(NE, enemy, empty);
  const nw = kingTakeOffsAlong(NW, enemy, empty);
  const se = kingTakeOffsAlong(SE, enemy, empty);
  const sw = kingTakeOffsAlong(SW, enemy, empty);
  const toNe = flownTo(kings, NE, enemy, empty);
  const toNw = flownTo(kings, NW, enemy, empty);
  const toSe = flownTo(kings, SE, enemy, empty);
  const toSw = flownTo(kings, SW, enemy, empty);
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
  const ne = manTakeOffsAlong<Us>(NE, prey, empty);
  const nw = manTakeOffsAlong<Us>(NW, prey, empty);
  const se = manTakeOffsAlong<Us>(SE, prey, empty);
  const sw = manTakeOffsAlong<Us>(SW, prey, empty);
  const toNe = hopped(men & ne, NE);
  const toNw = hopped(men & nw, NW);
  const toSe = hopped(men & se, SE);
  const toSw = hopped(men & sw, SW);

  // A man's own square is not in `empty`, so no second jump goes straight back.
  const first = toNe | toNw | toSe | toSw;
  const thenNe = hopped(first & ne, NE);
  const thenNw = hopped(first & nw, NW);
  const thenSe = hopped(first & se, SE);
  const thenSw = hopped(first & sw, SW);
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
      const rising = kingTakeOffsAlong(isNear<Us>() ? SW : NE, enemy, free);
      const falling = kingTakeOffsAlong(isNear<Us>() ? SE : NW, enemy, free);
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
