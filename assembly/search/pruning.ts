// Where the search spends less, and more. Giveaway games are decided by long
// forced lines that begin with an offer, and their evaluation swings too far for
// margins: there nothing is cut, no offer is reduced, and captures cost no depth.

import { Move } from "../board/move";
import { State } from "../board/state";
import { evaluate, foundThreat } from "../eval/evaluate";
import { capturers } from "../movegen/jumps";
import { GIVEAWAY, OPTIONAL_CAPTURE } from "../rules";
import { Depth, Score } from "./score";
import {
  BASE_REDUCTION,
  DEFICIT_REDUCTION,
  ENTRY_MARGIN,
  ENTRY_MARGIN_BELOW,
  LATE_REDUCTION,
  LOG_REDUCTION,
  MOST_DEFICIT,
  MOST_DEFICIT_PER_PLY,
  MOST_SURPLUS,
  OFFER_RELIEF,
  PROBCUT_LEAD,
  PROBCUT_MARGIN,
  PROBCUT_MARGIN_PER_PLY,
  PROBCUT_PERCENT,
  PV_RELIEF,
  THREAT_RELIEF,
} from "./margins";

export const HAS_MARGINS: bool = !GIVEAWAY;

const PROBCUT_MIN_DEPTH: Depth = 3;
const REDUCTION_MIN_DEPTH: Depth = 2;
const ROOT_REDUCTION_MIN_DEPTH: Depth = 7;
/** Moves tried before reductions begin, on the principal variation and off it. */
const PV_FULL_MOVES: i32 = 3;
const FULL_MOVES: i32 = 1;
/** Moves tried before a reduction off the principal variation grows by a ply. */
const LATE_MOVES: i32 = GIVEAWAY ? 4 : 3;

/** 16 times the natural logarithm. */
const LOGARITHMS: usize = memory.data<u8>([
  0, 0, 11, 18, 22, 26, 29, 31, 33, 35, 37, 38, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 49, 50, 51,
  52, 52, 53, 53, 54, 54, 55,
]);


@inline
function logarithm(value: i32): i32 {
  return load<u8>(LOGARITHMS + min(value, 31));
}

/** The least that a search would give, if one that is `missing` plies shallower gave at least `score`. */
@inline
export function likelyLeast(score: Score, missing: Depth): Score {
  return score - ENTRY_MARGIN * missing;
}


@inline
export function likelyMost(score: Score, missing: Depth): Score {
  return score + ENTRY_MARGIN_BELOW * missing;
}

/** A quiet node's static evaluation, packed: twice its lead over beta, plus 1 if a capture is threatened. */
export type LeadAndThreat = i32;
export const NO_EVAL: LeadAndThreat = i32.MIN_VALUE;


@inline
export function staticEvalOf<Us>(state: State, beta: Score): LeadAndThreat {
  const lead = evaluate<Us>(state.own, state.enemy, state.kings) - beta;
  return 2 * lead + <i32>foundThreat();
}


@inline
export function triesProbCut(depth: Depth): bool {
  return depth >= PROBCUT_MIN_DEPTH;
}


@inline
export function promisesProbCut(staticEval: LeadAndThreat): bool {
  return staticEval >> 1 >= PROBCUT_LEAD;
}

/** Whether `lateMoveReduction` will need the static evaluation. */
@inline
export function needsStaticEval(depth: Depth): bool {
  return HAS_MARGINS && depth >= REDUCTION_MIN_DEPTH;
}


@inline
export function probCutDepth(depth: Depth): Depth {
  return (depth * PROBCUT_PERCENT) / 100;
}


@inline
export function probCutMargin(depth: Depth): Score {
  return PROBCUT_MARGIN + PROBCUT_MARGIN_PER_PLY * depth;
}

/** Whether there is one move, or a choice of two captures. */
@inline
export function isForced(list: Move, total: i32): bool {
  if (OPTIONAL_CAPTURE || !list.captured) return total == 1;
  return GIVEAWAY || total <= 2;
}

/** The root reduces a late, plain move by a ply, unless it offers a capture. */
export function isReducedAtRoot<Them>(move: Move, child: State, tried: i32, depth: Depth): bool {
  if (!HAS_MARGINS || depth < ROOT_REDUCTION_MIN_DEPTH || tried < PV_FULL_MOVES) return false;
  return !move.captured && !capturers<Them>(child.own, child.enemy, child.kings);
}


@inline
export function lateMoveReduction<Them>(
  move: Move,
  child: State,
  tried: i32,
  depth: Depth,
  pvNode: bool,
  staticEval: LeadAndThreat,
): Depth {
  if (depth < REDUCTION_MIN_DEPTH || move.captured) return 0;
  const fullMoves = pvNode ? PV_FULL_MOVES : FULL_MOVES;
  if (tried < fullMoves) return 0;
  const offers = capturers<Them>(child.own, child.enemy, child.kings) != 0;
  const isLate = !pvNode & (tried >= LATE_MOVES);
  if (GIVEAWAY) return offers ? 0 : 1 + <Depth>isLate;

  let parts = BASE_REDUCTION + LATE_REDUCTION * <i32>isLate - THREAT_RELIEF * (staticEval & 1);
  parts += (LOG_REDUCTION * logarithm(depth) * logarithm(tried + 1)) >> 8;
  parts -= OFFER_RELIEF * <i32>offers + PV_RELIEF * <i32>pvNode;
  const most = MOST_DEFICIT + MOST_DEFICIT_PER_PLY * depth;
  const deficit = max(-MOST_SURPLUS, min((-(staticEval >> 1) * DEFICIT_REDUCTION) >> 6, most));
  const ignoresDeficit = offers | pvNode | (staticEval == NO_EVAL);
  return max(0, parts + select<i32>(0, deficit, ignoresDeficit)) >> 4;
}
