// Plays on from the horizon until no capture is due, and evaluates there.

import { BOARD } from "../board/constants";
import { Move } from "../board/move";
import { State } from "../board/state";
import { MAX_PLY } from "../contract";
import { evaluate } from "../eval/evaluate";
import { listCaptures } from "../movegen/captures";
import { capturers } from "../movegen/jumps";
import { plainMovers } from "../movegen/king-streak";
import { hasPlainMove } from "../movegen/plain";
import { earlyOutcome, mayEndEarly, ONGOING, outcomeWithoutMove, SUDDEN_ENDS } from "../outcome";
import { play } from "../play";
import { ONE_PIECE_EACH_DRAWS, OPTIONAL_CAPTURE } from "../rules";
import { countNode, quiescenceMayGoOn } from "./limits";
import { lineAt } from "./line";
import { plyOf, scoreOf } from "./node";
import { firstMove, nextMove } from "./ordering";
import { INFINITE, isWindow, Score } from "./score";

/** The score of a state in which no capture is due. */
@inline
export function standPat<Us>(state: State): Score {
  const own = state.own;
  const enemy = state.enemy;
  const kings = state.kings;
  assert(!capturers<Us>(own, enemy, kings));
  if (hasPlainMove<Us>(plainMovers(state), kings, BOARD ^ (own | enemy)))
    return evaluate<Us>(own, enemy, kings);
  return scoreOf(outcomeWithoutMove(state), plyOf(state));
}

/** Tries each capture of a list. It stands apart so that its loop's spills cost the other nodes nothing. */
function tryCaptures<Us, Them>(
  state: State,
  list: Move,
  end: Move,
  alpha: Score,
  beta: Score,
): Score {
  const ply = plyOf(state);
  const pvNode = beta - alpha > 1;
  const total = end.slotsAfter(list);
  let best = -INFINITE;
  let move = firstMove<Us>(list, end, 0);
  for (let tried = 1; ; tried++) {
    countNode();
    if (pvNode) lineAt(ply + 1).length = 0;
    const score = -quiesce<Them, Us>(play<Us>(state, move), end, -beta, -alpha);
    best = max(best, score);
    if (score > alpha) {
      if (pvNode) lineAt(ply).join(move.slotsAfter(list), lineAt(ply + 1));
      if (score >= beta) break;
      alpha = score;
    }
    if (tried == total) break;
    move = nextMove(list, end, tried);
  }
  return best;
}

/** Searches a state in which `pieces` can capture. */
export function searchCaptures<Us, Them>(
  state: State,
  pieces: Bitboard,
  list: Move,
  alpha: Score,
  beta: Score,
): Score {
  const own = state.own;
  const enemy = state.enemy;
  const kings = state.kings;
  assert(pieces && !(pieces & ~own) && isWindow(alpha, beta));
  if (plyOf(state) >= MAX_PLY || !quiescenceMayGoOn()) return evaluate<Us>(own, enemy, kings);

  let declined = -INFINITE;
  if (OPTIONAL_CAPTURE && hasPlainMove<Us>(plainMovers(state), kings, state.empty)) {
    declined = evaluate<Us>(own, enemy, kings);
    if (declined >= beta) return declined;
    alpha = max(alpha, declined);
  }

  const end = listCaptures<Us>(list, pieces, own, enemy, kings);
  // Most lists have one capture. It restarts every count, so only a sudden end can follow it.
  if (end == list.next && beta - alpha == 1) {
    countNode();
    const child = play<Us>(state, list);
    if (SUDDEN_ENDS || ONE_PIECE_EACH_DRAWS)
      return max(declined, -quiesce<Them, Us>(child, list, -beta, -alpha));
    const replies = capturers<Them>(child.own, child.enemy, child.kings);
    if (replies)
      return max(declined, -searchCaptures<Them, Us>(child, replies, list, -beta, -alpha));
    return max(declined, -standPat<Them>(child));
  }
  if (end == list) return evaluate<Us>(state.own, state.enemy, state.kings); // The move stack is full.
  return max(declined, tryCaptures<Us, Them>(state, list, end, alpha, beta));
}

export function quiesce<Us, Them>(state: State, list: Move, alpha: Score, beta: Score): Score {
  if (mayEndEarly(state)) {
    const outcome = earlyOutcome<Us>(state, plyOf(state));
    if (outcome != ONGOING) return scoreOf(outcome, plyOf(state));
  }
  const pieces = capturers<Us>(state.own, state.enemy, state.kings);
  return pieces ? searchCaptures<Us, Them>(state, pieces, list, alpha, beta) : standPat<Us>(state);
}
