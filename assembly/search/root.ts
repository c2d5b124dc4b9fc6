// The root's moves: their order, and one pass over them.

import { Move } from "../board/move";
import { State } from "../board/state";
import { KNOWN_WIN, LONGEST_WIN, Request, Result, RESULT_MASK, UNKNOWN } from "../contract";
import { evaluate } from "../eval/evaluate";
import { region, ROOT_ORDER } from "../memory";
import { ONGOING, outcomeOf } from "../outcome";
import { play } from "../play";
import { hasLineToEnd, playOut, progressBias } from "./distances";
import { losingReplies, resultOfMove } from "./endgame";
import { askHostIfDue, countNode, pollIfDue } from "./limits";
import { lineAt, rootLine } from "./line";
import { negamax } from "./negamax";
import { Interior } from "./node";
import {
  Depth,
  drawScore,
  hasDistance,
  INFINITE,
  isProven,
  isWindow,
  MAX_EVALUATION,
  NO_SCORE,
  Score,
} from "./score";
import { requested, rootMoveAt, thread } from "./thread";
import { biased, biasOf, isOverlooked } from "./variety";

/** Among drawn moves, each reply that loses counts for this much, and the evaluation for less. */
const TRAP_SCORE: Score = 200;


@inline
function slot(place: i32): usize {
  return region(ROOT_ORDER) + place * 2;
}

function promote(place: i32, rank: i32): void {
  const index = load<u16>(slot(place));
  memory.copy(slot(rank + 1), slot(rank), (place - rank) * 2);
  store<u16>(slot(rank), index);
}


@inline
function allowsClaim<Them>(child: State): bool {
  return (outcomeOf<Them>(child) & RESULT_MASK) == Result.Draw;
}

/** The score to publish for a move. A win is not reported once a count has been seen to cut it short. */
function publishedScore<Them>(child: State, list: Move, score: Score, result: Result): Score {
  if (result == UNKNOWN || hasDistance(score)) return score;
  const isDrawn = abs(score) > MAX_EVALUATION && !isProven(score);
  if (result == Result.Draw || isDrawn || allowsClaim<Them>(child)) return 0;
  if (!isProven(score) && hasLineToEnd(child, list)) return score;
  return result == Result.Win ? KNOWN_WIN - 1 : 1 - KNOWN_WIN;
}

/** The score of a move with a known result, or `NO_SCORE` if it must be searched like any other. */
function knownScore<Us, Them>(child: State, list: Move, result: Result, depth: Depth): Score {
  const rootResult = thread().rootResult;
  if (result != Result.Draw && allowsClaim<Them>(child)) return drawScore(0);
  if (result == Result.Draw) {
    // A win that a count may cut short is still better.
    if (rootResult == Result.Win) return drawScore(0) - 1;
    const lead = -negamax<Them, Us, Interior>(child, list, -INFINITE, INFINITE, 0) / 8;
    const traps = min(losingReplies(child, list) * TRAP_SCORE, MAX_EVALUATION - TRAP_SCORE);
    return traps + max(1 - TRAP_SCORE / 2, min(lead, TRAP_SCORE / 2));
  }
  const exact = playOut(child, list, lineAt(1));
  if (exact != NO_SCORE || result == rootResult) return exact;
  // This move loses and another does not, so its length matters only if it is to be shown.
  if (requested(Request.Lines) > 1) {
    const score = negamax<Them, Us, Interior>(child, list, LONGEST_WIN, INFINITE, depth - 1);
    if (score > LONGEST_WIN) return -score;
    lineAt(1).length = 0;
  }
  return 1 - KNOWN_WIN;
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
    const index = rootMoveAt(place);
    assert(index < end.slotsAfter(list));
    const child = play<Us>(state, list.plus(index));
    const bias = biasOf(child) + progressBias(child, end);
    const low = biased(alpha, -bias);
    const high = biased(beta, -bias);
    lineAt(1).length = 0;

    let score = low + 1;
    const result: Result = thread().rootResult == UNKNOWN ? UNKNOWN : resultOfMove(child, end);
    const known =
      result == UNKNOWN
        ? playOut(child, end, lineAt(1))
        : knownScore<Us, Them>(child, end, result, depth);
    if (known != NO_SCORE) {
      score = known;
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
      rootLine(rank).publishedScore = <i16>publishedScore<Them>(child, end, score, result);
      rootLine(rank).isProvenDraw = <i16>(result == Result.Draw);
    }
  }
  return best;
}
