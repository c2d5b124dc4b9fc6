// The side to move as a type parameter: `f<Near, Far>` and `f<Far, Near>` each
// compile with their directions and rows as constants.

import { Side } from "../contract";
import { MEN_CAPTURE_BACKWARD } from "../rules";
import { ABOVE_BOTTOM_ROW, BELOW_TOP_ROW, BOTTOM_ROW, DARK_ONLY, TOP_ROW } from "./constants";
import {
  Direction,
  DOWN,
  DOWN_LEFT,
  DOWN_RIGHT,
  DOWNWARD_WAYS,
  LEFT,
  UP,
  UP_LEFT,
  UP_RIGHT,
  UPWARD_WAYS,
} from "./geometry";

export class Near {}
export class Far {}


@inline
export function isNear<Us>(): bool {
  return idof<Us>() == idof<Near>();
}


@inline
export function sideOf<Us>(): Side {
  return isNear<Us>() ? Side.Near : Side.Far;
}


@inline
export function forwardRight<Us>(): Direction {
  return isNear<Us>() ? UP_RIGHT : DOWN_LEFT;
}


@inline
export function forwardLeft<Us>(): Direction {
  return isNear<Us>() ? UP_LEFT : DOWN_RIGHT;
}


@inline
export function forward<Us>(): Direction {
  return isNear<Us>() ? UP : DOWN;
}

// A man captures in these two directions, and in their opposites where it may.

@inline
export function firstJumpWay<Us>(): Direction {
  return DARK_ONLY ? forwardLeft<Us>() : forward<Us>();
}


@inline
export function secondJumpWay<Us>(): Direction {
  return DARK_ONLY ? forwardRight<Us>() : LEFT;
}

/** Whether a man may capture in a direction. */
@inline
export function menJump<Us>(direction: Direction): bool {
  return MEN_CAPTURE_BACKWARD || !(((isNear<Us>() ? DOWNWARD_WAYS : UPWARD_WAYS) >> direction) & 1);
}


@inline
export function crowningRow<Us>(): Bitboard {
  return isNear<Us>() ? TOP_ROW : BOTTOM_ROW;
}


@inline
export function rowBeforeCrowning<Us>(): Bitboard {
  return isNear<Us>() ? BELOW_TOP_ROW : ABOVE_BOTTOM_ROW;
}
