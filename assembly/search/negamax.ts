// Principal-variation search, failing soft. There is no null move: in draughts,
// having to move is too often the very thing that loses.

import { Move } from "../board/move";
import { State } from "../board/state";
import { MAX_PLY, WIN } from "../contract";
import { capturers } from "../movegen/jumps";
import { plainMovers } from "../movegen/king-streak";
import { listMovesGiven } from "../movegen/legal";
import { earlyOutcome, mayEndEarly, ONGOING, outcomeWithoutMove } from "../outcome";
import { play } from "../play";
import { frontierTried, searchFrontier } from "./frontier";
import {
  AT_LEAST,
  AT_MOST,
  Entry,
  entryBound,
  entryDepth,
  entryEnds,
  entryScore,
  EXHAUSTIVE,
  keyOf,
  probe,
  remember,
} from "./hash";
import { searchHorizon } from "./horizon";
import { askHostIfDue, countNode, pollIfDue, stopped } from "./limits";
import { lineAt } from "./line";
import { exhaustive, isTrunk, plyOf, Trunk, Twig, TWIG_DEPTH } from "./node";
import { firstMove, learnFrom, moveAt, nextMove } from "./ordering";
import {
  entryMargin,
  HAS_MARGINS,
  isForced,
  needsOutlook,
  outlookOf,
  promisesShallowCut,
  reductionFor,
  shallowDepth,
  shallowMargin,
  triesShallowCut,
  UNJUDGED,
} from "./pruning";
import { quiesce } from "./quiescence";
import { Depth, INFINITE, isProven, Ply, pliesToEnd, rebased, Score, scoreOf } from "./score";

/** A draw count this many plies past the horizon may still shape a score. */
const COUNT_REACH: Depth = 2;

/** Hands a state to the search for its depth. A twig has no trunk below it. */
@inline
function searchTo<Us, Them, Parent>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  if (isTrunk<Parent>()) {
    const isTwig = depth <= TWIG_DEPTH && beta - alpha == 1;
    if (!isTwig && depth <= 0) return searchHorizon<Us, Them, Trunk>(state, list, alpha, beta);
    if (!isTwig) return negamax<Us, Them, Trunk>(state, list, alpha, beta, depth);
  }
  return depth > 0
    ? negamax<Us, Them, Twig>(state, list, alpha, beta, depth)
    : searchHorizon<Us, Them, Twig>(state, list, alpha, beta);
}

/** Whether a hash entry, whose score is `score` here, makes the search needless. */
@inline
function settles(entry: Entry, score: Score, beta: Score, depth: Depth): bool {
  const needed = (score >= beta ? AT_LEAST : AT_MOST) | (exhaustive ? EXHAUSTIVE : 0);
  return entryDepth(entry) >= depth && (entryBound(entry) & needed) == needed;
}

export function negamax<Us, Them, Kind>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  const ply: Ply = plyOf(state);
  if (!isTrunk<Kind>()) alpha = beta - 1; // It is so already; this lets the compiler know.
  const pvNode = isTrunk<Kind>() && beta - alpha > 1;
  const isDeep = isTrunk<Kind>() && (depth > TWIG_DEPTH || ply == 1);

  // Step 1. The depth may be spent, or the game over.
  if (depth <= 0 || ply >= MAX_PLY) return quiesce<Us, Them>(state, list, alpha, beta);
  if (mayEndEarly(state)) {
    const outcome = earlyOutcome<Us>(state, ply);
    if (outcome != ONGOING) return scoreOf(outcome, ply);
  }

  // Step 2. Nothing from here can beat a nearer end that is already known.
  if (alpha >= WIN - ply) return WIN - ply;
  if (beta <= ply - WIN) return ply - WIN;

  // Step 3. Ask the hash table. Near a draw count, the plies left are part of the position.
  const pliesLeft = state.pliesLeft;
  const key = keyOf(state, pliesLeft <= depth + COUNT_REACH ? pliesLeft : 0);
  const entry = probe(key, isDeep);
  const mayCut = HAS_MARGINS && !pvNode && !exhaustive && !isProven(beta);
  if (!pvNode && entry) {
    const stored = entryScore(entry);
    const score = rebased(stored, -ply);
    const tooSlow = isProven(stored) && pliesToEnd(stored) > pliesLeft;
    if (settles(entry, score, beta, depth) && !tooSlow) return score;
    const least = score - entryMargin(max(depth - entryDepth(entry), 0));
    if (mayCut && entryBound(entry) & AT_LEAST && least >= beta && !isProven(score)) return least;
  }

  // Step 4. Cut if a shallow search beats beta by a margin, where the evaluation says that it may.
  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  let hashEnds = entryEnds(entry);
  let outlook = UNJUDGED;
  if (mayCut && triesShallowCut(depth)) {
    if (!pieces) outlook = outlookOf<Us>(state, beta);
    if (pieces || promisesShallowCut(outlook)) {
      const margin = shallowMargin(depth);
      const target = beta + margin;
      const shallow = shallowDepth(depth);
      const score =
        isTrunk<Kind>() && shallow > TWIG_DEPTH
          ? negamax<Us, Them, Kind>(state, list, target - 1, target, shallow)
          : negamax<Us, Them, Twig>(state, list, target - 1, target, shallow);
      if (stopped) return 0;
      if (score >= target) return isProven(score) ? score : score - margin;
    }
  }

  // Step 5. List the moves. Forced play costs no depth.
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

  // Step 6. Try each: the first in full, the others only to see whether they beat it.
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
    if (isTrunk<Kind>()) askHostIfDue();
    if (stopped) return 0;
    const child = play<Us>(state, move);
    countNode();
    if (pvNode) lineAt(ply + 1).length = 0;

    let score = alpha + 1;
    const reduction = exhaustive
      ? 0
      : reductionFor<Them>(move, child, tried, depth, pvNode, outlook);
    if (reduction) {
      score = -searchTo<Them, Us, Kind>(child, end, -alpha - 1, -alpha, childDepth - reduction);
    }
    if (score > alpha && (tried || !pvNode)) {
      score = -searchTo<Them, Us, Kind>(child, end, -alpha - 1, -alpha, childDepth);
    }
    if (pvNode && score > alpha && (score < beta || !tried)) {
      score = -searchTo<Them, Us, Kind>(child, end, -beta, -alpha, childDepth);
    }
    if (stopped) return 0;
    tried++;

    best = max(best, score);
    if (score > alpha) {
      bestMove = move;
      if (pvNode) lineAt(ply).join(move.slotsAfter(list), lineAt(ply + 1));
      if (score >= beta) break;
      alpha = score;
    }
    if (tried == total) break;
    if (outlook == UNJUDGED && needsOutlook(depth) && !pieces) outlook = outlookOf<Us>(state, beta);

    // One ply from the horizon, the other plain moves have a quicker loop.
    if (!pvNode && !childDepth && !list.captured) {
      best = max(best, searchFrontier<Us, Them>(state, list, end, beta));
      if (stopped) return 0;
      tried = frontierTried;
      bestMove = moveAt(list, tried - 1);
      break;
    }
  }

  // Step 7. Remember what was found.
  let bound = exhaustive ? EXHAUSTIVE : 0;
  if (best < beta) bound |= AT_MOST;
  if (best > firstAlpha) {
    bound |= AT_LEAST;
    hashEnds = bestMove.ends;
    if (total > 1) learnFrom<Us>(bestMove, list, tried);
  }
  remember(key, isDeep, hashEnds, bound, depth, rebased(best, ply));
  return best;
}
