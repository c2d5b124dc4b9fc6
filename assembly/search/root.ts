// The root's moves: which are allowed, their order, and one pass over them.

import { Move } from "../board/move";
import { State } from "../board/state";
import { evaluate } from "../eval/evaluate";
import { endingIsSolved, solvedScore } from "../lone/oracle";
import { region, ROOT_ORDER } from "../memory";
import { ONGOING, outcomeOf } from "../outcome";
import { play } from "../play";
import { askHostIfDue, countNode, pollIfDue } from "./limits";
import { lineAt, rootLine } from "./line";
import { negamax } from "./negamax";
import { Interior } from "./node";
import { Depth, INFINITE, isWindow, Score } from "./score";
import { biased, biasOf, isOverlooked } from "./variety";
import { thread } from "./thread";


@inline
function slot(place: i32): usize {
  return region(ROOT_ORDER) + place * 2;
}

function promote(place: i32, rank: i32): void {
  const index = load<u16>(slot(place));
  memory.copy(slot(rank + 1), slot(rank), (place - rank) * 2);
  store<u16>(slot(rank), index);
}

/**
 * Searches the moves from `rank` on, and brings one that beats alpha to that
 * rank, with its line. Returns the best biased score of the moves that it finished.
 */
export function searchRoot<Us, Them>(
  state: State,
  list: Move,
  end: Move,
  rank: i32,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  assert(isWindow(alpha, beta) && depth > 0);
  let best = -INFINITE;
  for (let place = rank; place < thread().rootMoves && best < beta; place++) {
    pollIfDue();
    askHostIfDue();
    if (thread().stopped) break;
    countNode();
    const index = <i32>load<u16>(slot(place));
    assert(index < end.slotsAfter(list));
    const child = play<Us>(state, list.plus(index));
    const bias = biasOf(child);
    const low = biased(alpha, -bias);
    const high = biased(beta, -bias);
    lineAt(1).length = 0;

    let score = low + 1;
    const solved =
      endingIsSolved() && outcomeOf<Them>(child) == ONGOING
        ? solvedScore(child, end, lineAt(1))
        : 0;
    if (solved) {
      score = solved;
    } else if (isOverlooked(child) && outcomeOf<Them>(child) == ONGOING) {
      score = -evaluate<Them>(child.own, child.enemy, child.kings);
    } else {
      if (place > rank) score = -negamax<Them, Us, Interior>(child, end, -low - 1, -low, depth - 1);
      if (score > low && !thread().stopped)
        score = -negamax<Them, Us, Interior>(child, end, -high, -low, depth - 1);
    }
    if (thread().stopped) break;

    best = max(best, biased(score, bias));
    if (score > low) {
      alpha = best;
      promote(place, rank);
      rootLine(rank).join(index, lineAt(1));
      rootLine(rank).score = <i16>score;
    }
  }
  return best;
}
