// The root's moves: their order, and one pass over them.

import { Move } from "../board/move";
import { State } from "../board/state";
import { LONGEST_WIN, Result, UNKNOWN } from "../contract";
import { evaluate } from "../eval/evaluate";
import { region, ROOT_ORDER } from "../memory";
import { ONGOING, outcomeOf } from "../outcome";
import { play } from "../play";
import { playOut } from "./distances";
import { losingReplies } from "./endgame";
import { askHostIfDue, countNode, pollIfDue } from "./limits";
import { lineAt, rootLine } from "./line";
import { negamax } from "./negamax";
import { Interior } from "./node";
import { isReducedAtRoot } from "./pruning";
import { Depth, hasDistance, INFINITE, isWindow, MAX_EVALUATION, NO_SCORE, Score } from "./score";
import { rootMoveAt, thread } from "./thread";
import { biased, biasOf, isOverlooked } from "./variety";
import { bestStanding, provesLength, scoreOfVerdict, Verdict, verdictAt } from "./verdicts";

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

/** The score of a move that has a verdict, or `NO_SCORE` if it must be searched like any other. */
function knownScore<Us, Them>(child: State, list: Move, verdict: Verdict, alpha: Score): Score {
  if (verdict.isDrawn) {
    const lead = -negamax<Them, Us, Interior>(child, list, -INFINITE, INFINITE, 0) / 8;
    const traps = min(losingReplies(child, list) * TRAP_SCORE, MAX_EVALUATION - TRAP_SCORE);
    lineAt(1).length = 0;
    return traps + max(1 - TRAP_SCORE / 2, min(lead, TRAP_SCORE / 2));
  }
  const exact = playOut(child, list, lineAt(1));
  const isTooSlow = exact > 0 && exact <= alpha;
  if (exact == NO_SCORE || isTooSlow || provesLength(verdict, child, list)) return exact;
  lineAt(1).length = 0;
  return NO_SCORE;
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
  const isJudged = thread().rootResult != UNKNOWN;
  const standing = isJudged ? bestStanding(list, rank) : 0;
  let best = -INFINITE;
  for (let place = rank; place < thread().rootMoves && best < beta; place++) {
    // A move of a lower class can only come first with a win of known length.
    const verdict = verdictAt(list, place);
    const isOutclassed = isJudged && verdict.standing < standing;
    if (isOutclassed && (verdict.value != Result.Win || verdict.isDrawn)) continue;
    pollIfDue();
    askHostIfDue();
    if (thread().stopped) break;
    countNode();
    const index = rootMoveAt(place);
    assert(index < end.slotsAfter(list));
    const child = play<Us>(state, list.plus(index));
    const bias = biasOf(child) + (isJudged ? verdict.bias : 0);
    const low = max(biased(alpha, -bias), isOutclassed ? LONGEST_WIN : i32.MIN_VALUE);
    const high = max(biased(beta, -bias), low + 1);
    lineAt(1).length = 0;

    let score = low + 1;
    const known = isJudged ? knownScore<Us, Them>(child, end, verdict, low) : NO_SCORE;
    if (known != NO_SCORE) {
      score = known;
    } else if (isOverlooked(child) && outcomeOf<Them>(child) == ONGOING) {
      score = -evaluate<Them>(child.own, child.enemy, child.kings);
    } else {
      const mayReduce = !isJudged && !thread().exhaustive;
      if (mayReduce && isReducedAtRoot<Them>(list.plus(index), child, place - rank, depth))
        score = -negamax<Them, Us, Interior>(child, end, -low - 1, -low, depth - 2);
      if (place > rank && score > low && !thread().stopped)
        score = -negamax<Them, Us, Interior>(child, end, -low - 1, -low, depth - 1);
      if (score > low && !thread().stopped)
        score = -negamax<Them, Us, Interior>(child, end, -high, -low, depth - 1);
    }
    if (thread().stopped) break;
    if (isOutclassed && score <= low) continue;

    best = max(best, biased(score, bias));
    if (score > low) {
      alpha = best;
      promote(place, rank);
      const line = rootLine(rank);
      line.join(index, lineAt(1));
      line.score = <i16>score;
      line.isProvenDraw = <i16>(isJudged && verdict.isDrawn);
      line.publishedScore = <i16>(
        (isJudged && !hasDistance(score) ? scoreOfVerdict(list, rank) : score)
      );
    }
  }
  return best;
}
