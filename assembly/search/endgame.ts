// What a search does with the values of solved endings at its inner nodes. `verdicts.ts` has the root.

import { Move } from "../board/move";
import { State } from "../board/state";
import { KNOWN_WIN, LONGEST_WIN, Proof, Result, TABLE_WIN, UNKNOWN } from "../contract";
import { valueOf } from "../endings";
import { listMovesAt, playAt } from "../game";
import { capturers } from "../movegen/jumps";
import { drawScore, isInterior, plyOf } from "./node";
import { prove, recallProof } from "./proofs";
import { Depth, NO_SCORE, Score } from "./score";
import { thread } from "./thread";

/** Unpacking a block costs a hundred nodes, so a root beyond the tables probes no shallower node. */
const PROBE_MIN_DEPTH: Depth = 3;

/** The same result, for the other side. */
export function reversed(result: Result): Result {
  return result == Result.Win ? Result.Loss : result == Result.Loss ? Result.Win : result;
}

/** The score that the tables give an inner node, or `NO_SCORE` if it must be searched. */
export function probeNode<Us, Kind>(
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
  const value = valueOf(state, list);
  if (value == UNKNOWN) return NO_SCORE;
  thread().tableHits++;
  if (value == Result.Draw) return drawScore(ply);

  // The side that wins at the root searches on, to make progress; so does one that seeks a length.
  const sign = value == Result.Win ? 1 : -1;
  const floor = value == Result.Win ? alpha : -beta;
  const ceiling = value == Result.Win ? beta : -alpha;
  if (sign * drawScore(ply) < 0 || floor >= LONGEST_WIN) return NO_SCORE;

  let proof: Proof = Proof.Open;
  if (thread().hasProver && thread().rootResult == UNKNOWN) {
    const isWanted = thread().provesLeaves && TABLE_WIN - ply < ceiling;
    if (isInterior<Kind>() && isWanted) proof = prove(state, list, value);
    else proof = recallProof(state, list, value);
  }
  if (proof == Proof.Cut) return drawScore(ply);
  return sign * ((proof == Proof.Holds ? KNOWN_WIN : TABLE_WIN) - ply);
}

/** The value for the side that has moved to `child`. */
export function resultOfMove(child: State, list: Move): Result {
  const value = valueOf(child, list);
  thread().tableHits += <i64>(value != UNKNOWN);
  return reversed(value);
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
