// Plays on from the horizon until no capture is due, and evaluates there.

import { Move } from "../board/move";
import { State } from "../board/state";
import { MAX_PLY } from "../contract";
import { evaluate } from "../eval/evaluate";
import { listCaptures } from "../movegen/captures";
import { capturers } from "../movegen/jumps";
import { plainMovers } from "../movegen/king-streak";
import { hasPlainMove } from "../movegen/plain";
import { earlyOutcome, mayEndEarly, ONGOING, outcomeWithoutMove } from "../outcome";
import { play } from "../play";
import { OPTIONAL_CAPTURE } from "../rules";
import { countNode, quiescenceMayGoOn } from "./limits";
import { lineAt } from "./line";
import { plyOf } from "./node";
import { firstMove, nextMove } from "./ordering";
import { INFINITE, Score, scoreOf } from "./score";

export function quiesce<Us, Them>(state: State, list: Move, alpha: Score, beta: Score): Score {
  if (mayEndEarly(state)) {
    const outcome = earlyOutcome<Us>(state, plyOf(state));
    if (outcome != ONGOING) return scoreOf(outcome, plyOf(state));
  }

  const own = state.own;
  const enemy = state.enemy;
  const kings = state.kings;
  const pieces = capturers<Us>(own, enemy, kings);
  const canStep = hasPlainMove<Us>(plainMovers(state), kings, state.empty);
  if (!pieces) {
    if (!canStep) return scoreOf(outcomeWithoutMove(state), plyOf(state));
    return evaluate<Us>(own, enemy, kings);
  }
  const ply = plyOf(state);
  if (ply >= MAX_PLY || !quiescenceMayGoOn()) return evaluate<Us>(own, enemy, kings);

  const pvNode = beta - alpha > 1;
  let best = -INFINITE;
  if (OPTIONAL_CAPTURE && canStep) {
    best = evaluate<Us>(own, enemy, kings);
    if (best >= beta) return best;
    alpha = max(alpha, best);
  }

  const end = listCaptures<Us>(list, pieces, own, enemy, kings);
  let left = end.slotsAfter(list);
  if (!left) return evaluate<Us>(own, enemy, kings); // The move stack is full.
  for (let move = left == 1 ? list : firstMove<Us>(list, end, 0); ; move = nextMove(list, end)) {
    countNode();
    if (pvNode) lineAt(ply + 1).length = 0;
    const score = -quiesce<Them, Us>(play<Us>(state, move), end, -beta, -alpha);
    best = max(best, score);
    if (score > alpha) {
      if (pvNode) lineAt(ply).join(move.slotsAfter(list), lineAt(ply + 1));
      if (score >= beta) break;
      alpha = score;
    }
    if (!--left) break;
  }
  return best;
}
