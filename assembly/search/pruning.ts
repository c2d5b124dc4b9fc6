// Where the search spends less, and more. Giveaway games are decided by long
// forced lines that begin with an offer, and their evaluation swings too far for
// margins: there nothing is cut, no offer is reduced, and captures cost no depth.

import { Move } from "../board/move";
import { State } from "../board/state";
import { capturers } from "../movegen/jumps";
import { GIVEAWAY, OPTIONAL_CAPTURE } from "../rules";
import { Depth, Score } from "./score";

/** A search at `SHALLOW_PERCENT` of the depth cuts if it beats beta by this much for each ply. */
const SHALLOW_MARGIN: Score = 10;
const SHALLOW_PERCENT: i32 = 40;
const SHALLOW_MIN_DEPTH: Depth = 3;

const REDUCTION_MIN_DEPTH: Depth = 2;
/** Moves tried before reductions begin, on the principal variation and off it. */
const PV_FULL_MOVES: i32 = 3;
const FULL_MOVES: i32 = 1;
/** Moves tried before the reduction doubles. */
const LATE_MOVES: i32 = 4;


@inline
export function triesShallowCut(depth: Depth): bool {
  return !GIVEAWAY && depth >= SHALLOW_MIN_DEPTH;
}


@inline
export function shallowDepth(depth: Depth): Depth {
  return (depth * SHALLOW_PERCENT) / 100;
}


@inline
export function shallowMargin(depth: Depth): Score {
  return SHALLOW_MARGIN * depth;
}


@inline
export function isForced(list: Move, total: i32): bool {
  return total == 1 || (GIVEAWAY && !OPTIONAL_CAPTURE && list.captured != 0);
}


@inline
function offersCapture<Them>(child: State): bool {
  return capturers<Them>(child.own, child.enemy, child.kings) != 0;
}


@inline
export function reductionFor<Them>(
  move: Move,
  child: State,
  tried: i32,
  depth: Depth,
  pvNode: bool,
): Depth {
  if (depth < REDUCTION_MIN_DEPTH || move.captured) return 0;
  if (GIVEAWAY && offersCapture<Them>(child)) return 0;
  if (pvNode) return <Depth>(tried >= PV_FULL_MOVES);
  return <Depth>(tried >= FULL_MOVES) + <Depth>(tried >= LATE_MOVES);
}
