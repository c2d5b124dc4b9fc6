// Where the depth runs out. An evaluation is least sure when the enemy threatens a
// capture, so such a position gets one more ply if that could change the verdict.

import { Move } from "../board/move";
import { State } from "../board/state";
import { foundThreat } from "../eval/evaluate";
import { capturers } from "../movegen/jumps";
import { mayEndEarly } from "../outcome";
import { negamax } from "./negamax";
import { HAS_MARGINS } from "./pruning";
import { quiesce, resolve, standStill } from "./quiescence";
import { isProven, Score } from "./score";

/** How far below alpha, and above beta, a threatened position's evaluation is in doubt. */
const DOUBT_BELOW: Score = 37;
const DOUBT_ABOVE: Score = 57;

/** A line gets the extra ply once. */
let isExtended = false;

/** Whether the position that was just evaluated needs `extend`. */
@inline
export function isInDoubt(score: Score, alpha: Score, beta: Score): bool {
  const isClose = (score > alpha - DOUBT_BELOW) & (score < beta + DOUBT_ABOVE);
  return HAS_MARGINS && isClose & foundThreat() & !isExtended;
}


@inline
export function extend<Us, Them, Kind>(state: State, list: Move, alpha: Score, beta: Score): Score {
  isExtended = true;
  const score = negamax<Us, Them, Kind>(state, list, alpha, beta, 1);
  isExtended = false;
  return score;
}

/** Searches a state that has no depth left. */
export function searchHorizon<Us, Them, Kind>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
): Score {
  if (mayEndEarly(state)) return quiesce<Us, Them>(state, list, alpha, beta);
  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  if (pieces) return resolve<Us, Them>(state, pieces, list, alpha, beta);
  const score = standStill<Us>(state);
  if (!isInDoubt(score, alpha, beta) || isProven(score)) return score;
  return extend<Us, Them, Kind>(state, list, alpha, beta);
}
