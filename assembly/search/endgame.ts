// What a search does with solved endings: their values at inner nodes, and at the root.
//
// Once every move of the root has a value, the result is known and the search only has to make
// progress. If the root is won, it searches the winning moves as usual, by the evaluation, but
// with contempt for a draw; if it is lost, the enemy has that contempt.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { KNOWN_WIN, LONGEST_WIN, Request, Result, Scope, UNKNOWN } from "../contract";
import { listMovesAt, playAt } from "../game";
import { probeTables, solvedResult } from "../host";
import { capturers } from "../movegen/jumps";
import { plyOf } from "./node";
import { Depth, drawScore, MAX_EVALUATION, NO_SCORE, Score } from "./score";
import { requested, rootMoveAt, thread } from "./thread";

/** What a draw costs the side that is known to win: more than any evaluation. */
const CONTEMPT: Score = MAX_EVALUATION + 1000;
/** Above any plies left that a key is salted with. */
const SALT_SHIFT: i32 = 10;
/** Unpacking a block costs a hundred nodes, so a root beyond the tables probes no shallower node. */
const PROBE_MIN_DEPTH: Depth = 3;
/** A root with this many pieces more than the tables have may reach them by forced captures. */
const CAPTURE_REACH: i32 = 2;

/** From the tables or, where they have too few pieces, from a solution. */
function resultAt(state: State, list: Move): Result {
  const mostPieces = <i32>requested(Request.TablePieces);
  const isBeyond = thread().solved == Scope.ToEnd && count(state.own | state.enemy) > mostPieces;
  return isBeyond ? solvedResult(state, list) : probeTables(state, list, mostPieces);
}

/** The score that the tables give an inner node, or `NO_SCORE` if it must be searched. */
export function probeNode<Us>(
  state: State,
  list: Move,
  alpha: Score,
  beta: Score,
  depth: Depth,
): Score {
  if (depth < PROBE_MIN_DEPTH && thread().rootResult == UNKNOWN) return NO_SCORE;
  // Playing a capture out may show the end of the game, and so the length of a win.
  if (capturers<Us>(state.own, state.enemy, state.kings)) return NO_SCORE;
  const ply = plyOf(state);
  const result = resultAt(state, list);
  if (result == UNKNOWN) return NO_SCORE;
  thread().tableHits++;
  if (result == Result.Draw) return drawScore(ply);
  if (result == Result.Win)
    return drawScore(ply) < 0 || alpha >= LONGEST_WIN ? NO_SCORE : KNOWN_WIN - ply;
  return drawScore(ply) > 0 || beta <= -LONGEST_WIN ? NO_SCORE : ply - KNOWN_WIN;
}

/** The result for the side that has moved to `child`. */
export function resultOfMove(child: State, list: Move): Result {
  const result = resultAt(child, list);
  thread().tableHits += <i64>(result != UNKNOWN);
  return result == Result.Win ? Result.Loss : result == Result.Loss ? Result.Win : result;
}

/** Finds the root's result, if each of its moves has one. */
export function judgeRoot(list: Move, end: Move): void {
  const root = thread().root;
  if (!thread().tablePieces || count(root.own | root.enemy) > thread().tablePieces + CAPTURE_REACH)
    return;
  let best: Result = Result.Loss;
  for (let place = 0; place < thread().rootMoves; place++) {
    const result = resultOfMove(playAt(root, list.plus(rootMoveAt(place))), end);
    if (result == UNKNOWN) return;
    if (result != Result.Loss && best != Result.Win) best = result;
  }
  thread().rootResult = best;
  thread().contempt = best == Result.Win ? CONTEMPT : best == Result.Loss ? -CONTEMPT : 0;
  if (best != Result.Draw)
    thread().salt = (1 + (root.side ^ (<i32>(best == Result.Win)))) << SALT_SHIFT;
}

/** How many replies to a move lose. */
export function losingReplies(child: State, list: Move): i32 {
  const end = listMovesAt(child, list);
  let losing = 0;
  for (let reply = list; reply != end; reply = reply.next) {
    losing += <i32>(resultOfMove(playAt(child, reply), end) == Result.Loss);
  }
  return losing;
}
