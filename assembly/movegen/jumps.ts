// First jumps, for all pieces at once.

import { firstSquare, rest } from "../board/bits";
import { BOARD, DARK_ONLY } from "../board/constants";
import {
  Direction,
  DOWN,
  fill,
  jumpable,
  LEFT,
  longestLine,
  NE,
  NW,
  opposite,
  RIGHT,
  SE,
  Square,
  step,
  stepInside,
  SW,
  UP,
} from "../board/geometry";
import { firstJumpWay, forward, menJump, secondJumpWay } from "../board/side";
import { lineSight, sight } from "../board/sight";
import { FLYING_KINGS, MEN_CAPTURE_BACKWARD, MEN_SPARE_KINGS, ORTHOGONAL_CAPTURES } from "../rules";
import { kingReach } from "./plain";

/** Whether men capture against `secondJumpWay` too. */
export const MEN_JUMP_BOTH_WAYS: bool = MEN_CAPTURE_BACKWARD || !DARK_ONLY;

/** The enemy pieces that a man may take. */
@inline
export function preyOfMen(enemy: Bitboard, kings: Bitboard): Bitboard {
  return MEN_SPARE_KINGS ? enemy & ~kings : enemy;
}

/** The squares next to a piece of `prey` that has room behind it. */
@inline
export function takeOffs(direction: Direction, prey: Bitboard, empty: Bitboard): Bitboard {
  const back = opposite(direction);
  return stepInside(stepInside(empty, back) & jumpable(prey, direction), back);
}


@inline
export function manTakeOffsAlong<Us>(
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
): Bitboard {
  return menJump<Us>(direction) ? takeOffs(direction, prey, empty) : 0;
}

/** The squares from which a man could jump. */
@inline
export function manTakeOffs<Us>(prey: Bitboard, empty: Bitboard): Bitboard {
  let squares = takeOffs(firstJumpWay<Us>(), prey, empty);
  squares |= takeOffs(secondJumpWay<Us>(), prey, empty);
  if (MEN_CAPTURE_BACKWARD) squares |= takeOffs(opposite(firstJumpWay<Us>()), prey, empty);
  if (MEN_JUMP_BOTH_WAYS) squares |= takeOffs(opposite(secondJumpWay<Us>()), prey, empty);
  if (ORTHOGONAL_CAPTURES) {
    squares |= takeOffs(LEFT, prey, empty) | takeOffs(RIGHT, prey, empty);
    squares |= takeOffs(forward<Us>(), prey, empty);
    if (MEN_CAPTURE_BACKWARD) squares |= takeOffs(opposite(forward<Us>()), prey, empty);
  }
  return squares;
}


@inline
export function kingTakeOffsAlong(direction: Direction, prey: Bitboard, empty: Bitboard): Bitboard {
  if (!FLYING_KINGS) return takeOffs(direction, prey, empty);
  const back = opposite(direction);
  const exposed = stepInside(empty, back) & jumpable(prey, direction);
  // The king and the landing take two of the line's steps.
  return step(fill(exposed, back, empty, longestLine(direction) - 2), back);
}

/** The squares from which a king could jump. */
@inline
export function kingTakeOffs(prey: Bitboard, empty: Bitboard): Bitboard {
  let squares = kingTakeOffsAlong(NE, prey, empty) | kingTakeOffsAlong(NW, prey, empty);
  squares |= kingTakeOffsAlong(SE, prey, empty) | kingTakeOffsAlong(SW, prey, empty);
  if (ORTHOGONAL_CAPTURES) {
    squares |= kingTakeOffsAlong(UP, prey, empty) | kingTakeOffsAlong(DOWN, prey, empty);
    squares |= kingTakeOffsAlong(LEFT, prey, empty) | kingTakeOffsAlong(RIGHT, prey, empty);
  }
  return squares;
}

/** The empty squares on which a piece could be jumped in one direction, by these men or kings. */
@inline
function exposedAlong(
  direction: Direction,
  men: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): Bitboard {
  const reached = (step(men, direction) & empty) | kingReach(kings, direction, empty);
  return reached & step(empty, opposite(direction));
}

/** Where one more enemy piece could be taken at once. `kings` are among `own`. */
export function exposedSquares<Us>(
  own: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
  preyIsKing: bool,
): Bitboard {
  const men = MEN_SPARE_KINGS && preyIsKing ? 0 : own ^ kings;
  const backwardMen = MEN_CAPTURE_BACKWARD ? men : 0;
  let squares = exposedAlong(firstJumpWay<Us>(), men, kings, empty);
  squares |= exposedAlong(secondJumpWay<Us>(), men, kings, empty);
  squares |= exposedAlong(opposite(firstJumpWay<Us>()), backwardMen, kings, empty);
  squares |= exposedAlong(
    opposite(secondJumpWay<Us>()),
    DARK_ONLY ? backwardMen : men,
    kings,
    empty,
  );
  if (!ORTHOGONAL_CAPTURES) return squares;
  squares |= exposedAlong(LEFT, men, kings, empty) | exposedAlong(RIGHT, men, kings, empty);
  squares |= exposedAlong(forward<Us>(), men, kings, empty);
  return squares | exposedAlong(opposite(forward<Us>()), backwardMen, kings, empty);
}

/** The piece that a flying king can jump in a direction, if any. */
@inline
export function victimInSight(
  from: Square,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
): Bitboard {
  return sight(from, direction, empty) & prey & step(empty, opposite(direction));
}

/** The pieces of a king's `lineSight` that it can jump. Its own square is among the `free` ones. */
@inline
export function victimsOnLine(
  seen: Bitboard,
  direction: Direction,
  prey: Bitboard,
  free: Bitboard,
): Bitboard {
  return (
    seen &
    jumpable(prey, direction) &
    stepInside(free, direction) &
    stepInside(free, opposite(direction))
  );
}

/** The kings, at least one, that can jump. */
@inline
function capturingKings(kings: Bitboard, prey: Bitboard, empty: Bitboard): Bitboard {
  // Were these steps the same as the men's, V8 would keep the men's results for here, by spilling them.
  prey &= BOARD;
  empty &= ~prey;
  if (!FLYING_KINGS || ORTHOGONAL_CAPTURES || rest(kings)) {
    return kings & kingTakeOffs(prey, empty);
  }
  const from = firstSquare(kings);
  const victims =
    victimsOnLine(lineSight(from, NE, empty), NE, prey, empty | kings) |
    victimsOnLine(lineSight(from, NW, empty), NW, prey, empty | kings);
  return select<Bitboard>(kings, 0, victims != 0);
}

/** The pieces that can start a capture, before precedence picks among them. */
@inline
export function capturers<Us>(own: Bitboard, enemy: Bitboard, kings: Bitboard): Bitboard {
  const empty = BOARD ^ (own | enemy);
  // A king can make any jump that a man can.
  const pieces = own & manTakeOffs<Us>(preyOfMen(enemy, kings), empty);
  return own & kings ? pieces | capturingKings(own & kings, enemy, empty) : pieces;
}
