// Principal-variation search, failing soft. There is no null move: in draughts,
// having to move is too often the very thing that loses.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { sideOf } from "../board/side";
import { State } from "../board/state";
import { MAX_PLY, WIN } from "../contract";
import { capturers } from "../movegen/jumps";
import { plainMovers } from "../movegen/king-streak";
import { listMovesGiven } from "../movegen/legal";
import { earlyOutcome, mayEndEarly, ONGOING, outcomeWithoutMove } from "../outcome";
import { play } from "../play";
import { probeNode } from "./endgame";
import { searchFrontier } from "./frontier";
import { searchHorizon } from "./horizon";
import { askHostIfDue, countNode, pollIfDue } from "./limits";
import { lineAt } from "./line";
import { Interior, isInterior, NEAR_LEAF_DEPTH, NearLeaf, plyOf, scoreOf } from "./node";
import { creditNearestMiss, firstMove, nextMove, updateHistory } from "./ordering";
import {
  HAS_MARGINS,
  isForced,
  lateMoveReduction,
  likelyLeast,
  likelyMost,
  needsStaticEval,
  NO_EVAL,
  probCutDepth,
  probCutMargin,
  promisesProbCut,
  staticEvalOf,
  triesProbCut,
} from "./pruning";
import { quiesce } from "./quiescence";
import {
  Depth,
  hasDistance,
  INFINITE,
  isDecisive,
  isProven,
  isWindow,
  NO_SCORE,
  pliesToEnd,
  Ply,
  rebased,
  Score,
} from "./score";
import { thread } from "./thread";
import {
  Entry,
  entryBound,
  entryDepth,
  entryEnds,
  entryScore,
  EXHAUSTIVE,
  keyOf,
  LOWER_BOUND,
  probe,
  storeEntry,
  UPPER_BOUND,
} from "./transposition";

/** A draw count this many plies past the horizon may still shape a score. */
const COUNT_REACH: Depth = 2;

/** `negamax` as a type parameter, by which the horizon calls back into it at no cost. */
class Search {

  @inline negamax<Us, Them, Kind>(
    state: State,
    list: Move,
    alpha: Score,
    beta: Score,
    depth: Depth,
  ): Score {
    return negamax<Us, Them, Kind>(state, list, alpha, beta, depth);
  }
}

/** Hands a state to the search for its depth. A near-leaf node has no interior one below it. */
@inline
function searchTo<Us, Them, Parent>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  if (isInterior<Parent>()) {
    const isNearLeaf = depth <= NEAR_LEAF_DEPTH && beta - alpha == 1;
    if (!isNearLeaf && depth <= 0)
      return searchHorizon<Us, Them, Interior, Search>(state, list, alpha, beta);
    if (!isNearLeaf) return negamax<Us, Them, Interior>(state, list, alpha, beta, depth);
  }
  return depth > 0
    ? negamax<Us, Them, NearLeaf>(state, list, alpha, beta, depth)
    : searchHorizon<Us, Them, NearLeaf, Search>(state, list, alpha, beta);
}

/** Whether a hash entry, whose score is `score` here, makes the search needless. */
@inline
function settles(entry: Entry, score: Score, beta: Score, depth: Depth): bool {
  const needed =
    (score >= beta ? LOWER_BOUND : UPPER_BOUND) | (thread().exhaustive ? EXHAUSTIVE : 0);
  return entryDepth(entry) >= depth && (entryBound(entry) & needed) == needed;
}

/** Whether an entry has a win's length that a search of this depth would lose sight of. */
function keepsLength(entry: Entry, depth: Depth, pliesLeft: i32): bool {
  const score = entryScore(entry);
  const isSure = (entryBound(entry) & (score > 0 ? LOWER_BOUND : UPPER_BOUND)) != 0;
  const plies = pliesToEnd(score);
  return hasDistance(score) && isSure && plies > depth && plies <= pliesLeft;
}

export function negamax<Us, Them, Kind>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  const ply: Ply = plyOf(state);
  assert(isWindow(alpha, beta) && (isInterior<Kind>() || alpha == beta - 1));
  assert(state.side == sideOf<Us>());
  if (!isInterior<Kind>()) alpha = beta - 1; // It is so already; this lets the compiler know.
  const pvNode = isInterior<Kind>() && beta - alpha > 1;
  const isDeep = isInterior<Kind>() && (depth > NEAR_LEAF_DEPTH || ply == 1);

  // Step 1. The depth may be spent, or the game over.
  if (depth <= 0 || ply >= MAX_PLY) return quiesce<Us, Them>(state, list, alpha, beta);
  if (mayEndEarly(state)) {
    const outcome = earlyOutcome<Us>(state, ply);
    if (outcome != ONGOING) return scoreOf(outcome, ply);
  }

  // Step 2. Mate-distance pruning: nothing from here can beat a nearer end that is already known.
  if (alpha >= WIN - ply) return WIN - ply;
  if (beta <= ply - WIN) return ply - WIN;

  // Step 3. Probe the endgame tables.
  if (count(state.own | state.enemy) <= thread().tablePieces) {
    const score = probeNode<Us, Kind>(state, list, alpha, beta, depth);
    if (score != NO_SCORE) return score;
  }

  // Step 4. Probe the transposition table. Near a draw count, the plies left are part of the position.
  const pliesLeft = state.pliesLeft;
  const key = keyOf(state, (pliesLeft <= depth + COUNT_REACH ? pliesLeft : 0) + thread().salt);
  const entry = probe(key, isDeep);
  const mayCut = HAS_MARGINS && !pvNode && !thread().exhaustive && !isDecisive(beta);
  if (pvNode && thread().isGuided && keepsLength(entry, depth, pliesLeft))
    return rebased(entryScore(entry), -ply);
  if (!pvNode && entry) {
    const stored = entryScore(entry);
    const score = rebased(stored, -ply);
    const tooSlow = isProven(stored) && pliesToEnd(stored) > pliesLeft;
    if (settles(entry, score, beta, depth) && !tooSlow) return score;
    if (mayCut && !isDecisive(score)) {
      const missing = max(depth - entryDepth(entry), 0);
      const least = likelyLeast(score, missing);
      if (entryBound(entry) & LOWER_BOUND && least >= beta) return least;
      const most = likelyMost(score, missing);
      if (entryBound(entry) & UPPER_BOUND && most < beta) return most;
    }
  }

  // Step 5. ProbCut: cut if a shallow search beats beta by a margin.
  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  let hashEnds = entryEnds(entry);
  let staticEval = NO_EVAL;
  if (mayCut && triesProbCut(depth)) {
    if (!pieces) staticEval = staticEvalOf<Us>(state, beta);
    if (pieces || promisesProbCut(staticEval)) {
      const margin = probCutMargin(depth);
      const target = beta + margin;
      const shallow = probCutDepth(depth);
      const score =
        isInterior<Kind>() && shallow > NEAR_LEAF_DEPTH
          ? negamax<Us, Them, Kind>(state, list, target - 1, target, shallow)
          : negamax<Us, Them, NearLeaf>(state, list, target - 1, target, shallow);
      if (thread().stopped) return 0;
      if (score >= target) return isDecisive(score) ? score : score - margin;
    }
  }

  // Step 6. List the moves. Forced play costs no depth.
  const end = listMovesGiven<Us>(
    list,
    pieces,
    state.own,
    state.enemy,
    state.kings,
    plainMovers(state),
  );
  const total = end.slotsAfter(list);
  if (!total) return scoreOf(outcomeWithoutMove(state), ply);
  const childDepth = isForced(list, total) ? depth : depth - 1;

  // Step 7. Try each: the first in full, the others with a null window and late-move reductions.
  const firstAlpha = alpha;
  let best = -INFINITE;
  let bestMove = list;
  let tried = 0;
  for (
    let move = total == 1 ? list : firstMove<Us>(list, end, hashEnds);
    ;
    move = nextMove(list, end, tried)
  ) {
    pollIfDue();
    if (isInterior<Kind>()) askHostIfDue();
    if (thread().stopped) return 0;
    const child = play<Us>(state, move);
    countNode();
    if (pvNode) lineAt(ply + 1).length = 0;

    let score = alpha + 1;
    const reduction = thread().exhaustive
      ? 0
      : lateMoveReduction<Them>(move, child, tried, depth, pvNode, staticEval);
    if (reduction) {
      score = -searchTo<Them, Us, Kind>(child, end, -alpha - 1, -alpha, childDepth - reduction);
    }
    if (score > alpha && (tried || !pvNode)) {
      score = -searchTo<Them, Us, Kind>(child, end, -alpha - 1, -alpha, childDepth);
    }
    if (pvNode && score > alpha && (score < beta || !tried)) {
      score = -searchTo<Them, Us, Kind>(child, end, -beta, -alpha, childDepth);
    }
    if (thread().stopped) return 0;
    tried++;

    bestMove = select<Move>(move, bestMove, score > best);
    best = max(best, score);
    if (score > alpha) {
      if (pvNode) lineAt(ply).join(move.slotsAfter(list), lineAt(ply + 1));
      if (score >= beta) break;
      alpha = score;
    }
    if (tried == total) break;
    if (staticEval == NO_EVAL && needsStaticEval(depth) && !pieces)
      staticEval = staticEvalOf<Us>(state, beta);

    // One ply from the horizon, the other plain moves have a quicker loop.
    if (!pvNode && !childDepth && !list.captured) {
      const others = searchFrontier<Us, Them, Search>(state, list, end, move, beta);
      if (thread().stopped) return 0;
      tried = thread().frontierTried;
      bestMove = select<Move>(thread().frontierBest, list, others > best);
      best = max(best, others);
      break;
    }
  }

  // Step 8. Store what was found.
  assert(abs(best) <= WIN && tried > 0 && tried <= total);
  let bound = thread().exhaustive ? EXHAUSTIVE : 0;
  if (best < beta) bound |= UPPER_BOUND;
  if (best > firstAlpha) {
    bound |= LOWER_BOUND;
    hashEnds = bestMove.ends;
    if (total > 1) updateHistory<Us>(bestMove, list, tried, depth);
  } else if (HAS_MARGINS) {
    if (!hashEnds) hashEnds = bestMove.ends;
    if (total > 1 && !pieces) creditNearestMiss<Us>(bestMove);
  }
  storeEntry(key, isDeep, hashEnds, bound, depth, rebased(best, ply));
  return best;
}
