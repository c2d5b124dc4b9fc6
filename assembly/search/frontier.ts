// One ply from the horizon, a node whose first plain move has failed mostly has to try
// them all. That is a third of all nodes, so they have a loop of their own, which does not sort them.

import { count } from "../board/bits";
import { BOARD } from "../board/constants";
import { kingsAfterPlain, Move } from "../board/move";
import { State } from "../board/state";
import { evaluateStep, hold, release } from "../eval/evaluate";
import { capturers } from "../movegen/jumps";
import { hasPlainMove } from "../movegen/plain";
import { piecesThatMayDraw } from "../outcome";
import { play } from "../play";
import { KING_STREAK_LIMIT } from "../rules";
import { extendThreat, needsThreatExtension } from "./horizon";
import { countNode } from "./limits";
import { NearLeaf } from "./node";
import { keepInPlace, putFirst } from "./ordering";
import { quiesce, searchCaptures } from "./quiescence";
import { INFINITE, Score } from "./score";
import { thread } from "./thread";

/** Tries the plain moves other than `first` until one reaches beta, and returns their best score. */
export function searchFrontier<Us, Them, Search>(
  state: State,
  list: Move,
  end: Move,
  first: Move,
  beta: Score,
): Score {
  const own = state.own;
  const enemy = state.enemy;
  const kings = state.kings;
  const steppers = KING_STREAK_LIMIT ? enemy & ~kings : enemy;
  const mayDraw = piecesThatMayDraw(state);
  putFirst(list, first);
  hold<Them>(enemy, own, kings);

  const total = end.slotsAfter(list);
  assert(total > 1 && !list.captured);
  let best = -INFINITE;
  let bestMove = list;
  let tried = 1;
  do {
    const move = list.plus(tried++);
    keepInPlace(move);
    const squares = move.squares;
    const moved = own ^ squares;
    const newKings = kingsAfterPlain<Us>(squares, kings);
    const crowns = count(newKings) != count(kings);
    const replies = capturers<Them>(enemy, moved, newKings);
    countNode();

    // Where the move can end nothing, quiescence's first tests are already made.
    let score: Score;
    if (
      crowns ||
      (squares & mayDraw) != 0 ||
      !hasPlainMove<Them>(steppers, kings, BOARD ^ (moved | enemy))
    ) {
      score = quiesce<Them, Us>(play<Us>(state, move), end, -beta, 1 - beta);
    } else if (replies) {
      score = searchCaptures<Them, Us>(play<Us>(state, move), replies, end, -beta, 1 - beta);
    } else {
      score = evaluateStep<Them>(enemy, moved, newKings, move);
      if (needsThreatExtension(score, -beta, 1 - beta)) {
        release();
        score = extendThreat<Them, Us, NearLeaf, Search>(
          play<Us>(state, move),
          end,
          -beta,
          1 - beta,
        );
        hold<Them>(enemy, own, kings);
      }
    }
    bestMove = select<Move>(move, bestMove, -score > best);
    best = max(best, -score);
  } while (best < beta && tried < total);

  release();
  thread().frontierTried = tried;
  thread().frontierBest = bestMove;
  return best;
}
