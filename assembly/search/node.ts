// What every node of a search shares.

import { State } from "../board/state";
import { MAX_PLY, Result, RESULT_MASK, WIN } from "../contract";
import { Outcome } from "../outcome";
import { Depth, Ply, Score } from "./score";
import { thread } from "./thread";


@inline
export function plyOf(state: State): Ply {
  const ply = state.pliesAfter(thread().root);
  assert(ply >= 0 && ply <= MAX_PLY + 1);
  return ply;
}


@inline
export function drawScore(ply: Ply): Score {
  return select<Score>(thread().contempt, -thread().contempt, ply & 1);
}


@inline
export function scoreOf(outcome: Outcome, ply: Ply): Score {
  const result = outcome & RESULT_MASK;
  assert(result && ply >= 0);
  return result == Result.Loss ? ply - WIN : result == Result.Win ? WIN - ply : drawScore(ply);
}

/**
 * The two kinds of node, as a type parameter. Nearly all nodes are near a leaf and off the
 * principal variation. They never ask the host, so their code carries nothing for
 * suspension, and they keep out of the main transposition table.
 */
export class Interior {}
export class NearLeaf {}
export const NEAR_LEAF_DEPTH: Depth = 4;


@inline
export function isInterior<Kind>(): bool {
  return idof<Kind>() == idof<Interior>();
}
