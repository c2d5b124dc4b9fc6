// Where the depth runs out. An evaluation is least sure when the enemy threatens a
// capture, so such a position gets one more ply, once in a line, if that could change the verdict.

import { Move } from "../board/move";
import { State } from "../board/state";
import { foundThreat } from "../eval/evaluate";
import { capturers } from "../movegen/jumps";
import { mayEndEarly } from "../outcome";
import { THREAT_MARGIN_ABOVE, THREAT_MARGIN_BELOW } from "./margins";
import { HAS_MARGINS } from "./pruning";
import { quiesce, searchCaptures, standPat } from "./quiescence";
import { isDecisive, Score } from "./score";
import { thread } from "./thread";
import { entryBound, entryScore, keyOf, LOWER_BOUND, probe, UPPER_BOUND } from "./transposition";

/** Whether the position that was just evaluated needs `extendThreat`. */
@inline
export function needsThreatExtension(score: Score, alpha: Score, beta: Score): bool {
  const isClose = (score > alpha - THREAT_MARGIN_BELOW) & (score < beta + THREAT_MARGIN_ABOVE);
  return HAS_MARGINS && isClose & foundThreat() & !thread().isExtended;
}

/** `Search` is the class by which `negamax.ts` passes itself down. */
@inline
export function extendThreat<Us, Them, Kind, Search>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
): Score {
  thread().isExtended = true;
  const score = changetype<Search>(0).negamax<Us, Them, Kind>(state, list, alpha, beta, 1);
  thread().isExtended = false;
  return score;
}

/** Searches a state that has no depth left. */
export function searchHorizon<Us, Them, Kind, Search>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
): Score {
  if (mayEndEarly(state)) return quiesce<Us, Them>(state, list, alpha, beta);

  // A reduced move often leads to a position that has been searched, which beats evaluating it.
  if (HAS_MARGINS && beta - alpha == 1 && !thread().exhaustive) {
    const entry = probe(keyOf(state, thread().salt), false);
    const stored = entryScore(entry);
    const needed = select<i32>(LOWER_BOUND, UPPER_BOUND, stored >= beta);
    if (entryBound(entry) & needed && !isDecisive(stored)) return stored;
  }

  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  if (pieces) return searchCaptures<Us, Them>(state, pieces, list, alpha, beta);
  const score = standPat<Us>(state);
  if (!needsThreatExtension(score, alpha, beta) || isDecisive(score)) return score;
  return extendThreat<Us, Them, Kind, Search>(state, list, alpha, beta);
}
