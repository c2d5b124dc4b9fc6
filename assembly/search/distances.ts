// When a search has the distances of the ending on the board worked out, and what it does with them.
//
// Those to the end of the game give the shortest win and the longest defence, and need no tables.
// Where they cost too much, a side that the tables say is winning makes do with those to the next
// capture or crowning, or else to the next man's move. That work may be spread over several moves.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { DRAWN, LONGEST_WIN, MAX_PLY, Request, Result, Scope, SolverStatus } from "../contract";
import { listMovesAt, outcomeAt, playAt } from "../game";
import {
  helperRank,
  solutionAddress,
  solutionPositions,
  solutionScope,
  solvedDistance,
  solveSome,
  startSolution,
} from "../host";
import { ONGOING } from "../outcome";
import { judgeRoot } from "./endgame";
import { askHostIfDue, canAfford, hasSpent, pollIfDue } from "./limits";
import { Line } from "./line";
import { plyOf } from "./node";
import { Depth, NO_SCORE, Score, scoreOf } from "./score";
import { requested, rootMoveAt, thread } from "./thread";

/** The solver takes about as long over this many positions, or this much effort, as the search of an ending over a node. */
const POSITIONS_PER_NODE: f64 = 3;
const EFFORT_PER_NODE: i32 = 3;
/** The limits are looked at after this many nodes' worth. */
const NODES_PER_STEP: i32 = 1024;
/** The search goes first, for this share of the solver's work or of its own limits, and often needs no more. */
const HEAD_START: f64 = 1.0 / 16;
/** The solver leaves the rest of the limits to the search. */
const SOLVER_SHARE: f64 = 0.85;

/** A scope is chosen if it takes at most this many searches' limits. */
const SOLVER_MOVES: f64 = 1.5;

/** What a winning move loses for each ply that it puts off a conversion, and at most. */
const DELAY_COST: Score = 350;
const MOST_DELAY_COST: Score = 2800;

function nodesFor(scope: Scope): f64 {
  return (
    solutionPositions(thread().root, scope, requested(Request.SolutionBytes)) / POSITIONS_PER_NODE
  );
}

/** The widest scope that is kept already, or that the limits leave room for. */
function widestScope(kept: Scope): Scope {
  const root = thread().root;
  if (kept == Scope.ToEnd || canAfford(nodesFor(Scope.ToEnd) / SOLVER_MOVES)) return Scope.ToEnd;
  const hasValues = count(root.own | root.enemy) <= <i32>requested(Request.TablePieces);
  if (!hasValues || thread().rootResult != Result.Win) return Scope.None;
  const converts =
    kept == Scope.ToConversion || canAfford(nodesFor(Scope.ToConversion) / SOLVER_MOVES);
  return converts ? Scope.ToConversion : Scope.ToManMove;
}

/** The scope to work on now, with a new solution started if need be. */
function scopeToSolve(depth: Depth): Scope {
  const kept = solutionScope(thread().root);
  const scope = widestScope(kept);
  if (scope == Scope.None || scope == kept) return scope;
  const work = nodesFor(scope);
  // A root whose moves all have their scores takes no nodes, however deep it goes.
  const hasHadTurn =
    <f64>thread().nodes >= work * HEAD_START || hasSpent(HEAD_START) || depth >= MAX_PLY / 2;
  if (!isFinite(work) || !hasHadTurn) return thread().solved;
  startSolution(thread().root, scope, solutionAddress);
  return scope;
}

export function solveIfDue(list: Move, end: Move, depth: Depth): void {
  if (!requested(Request.SolutionBytes) || helperRank || thread().solved == Scope.ToEnd) return;
  const root = thread().root;
  const scope = scopeToSolve(depth);
  if (scope == Scope.None || scope == thread().solved) return;
  thread().solved = Scope.None;
  let status = solveSome(0, root.next, end);
  while (status == SolverStatus.Working && !thread().stopped && !hasSpent(SOLVER_SHARE)) {
    status = solveSome(NODES_PER_STEP * EFFORT_PER_NODE, root.next, end);
    thread().nodes += NODES_PER_STEP;
    pollIfDue();
    askHostIfDue();
  }
  if (status != SolverStatus.Solved) return;

  thread().solved = scope;
  thread().tablePieces = max(thread().tablePieces, count(root.own | root.enemy));
  judgeRoot(list, end);
  thread().leastDistance = i32.MAX_VALUE;
  for (let place = 0; place < thread().rootMoves; place++) {
    const distance = solvedDistance(playAt(root, list.plus(rootMoveAt(place))), end);
    if (!(distance & 1)) thread().leastDistance = min(thread().leastDistance, distance);
  }
}

/** Holds back a root move that is not the quickest to convert. The search still sees draws and mates that the distances do not. */
export function progressBias(child: State, list: Move): Score {
  if (
    thread().solved == Scope.None ||
    thread().solved == Scope.ToEnd ||
    thread().leastDistance == i32.MAX_VALUE
  )
    return 0;
  const distance = solvedDistance(child, list);
  return distance & 1
    ? -MOST_DELAY_COST
    : -min((distance - thread().leastDistance) * DELAY_COST, MOST_DELAY_COST);
}

export function hasLineToEnd(child: State, list: Move): bool {
  const distance = thread().solved == Scope.ToEnd ? solvedDistance(child, list) : DRAWN;
  return distance != DRAWN && distance < MAX_PLY - 1;
}

/**
 * The root's score for the move to `child`, with the shortest win against the longest defence in
 * `line`; `NO_SCORE` if there are no distances, or a draw can be claimed on the way.
 */
export function playOut(child: State, list: Move, line: Line): Score {
  if (!hasLineToEnd(child, list)) return NO_SCORE;
  let distance = solvedDistance(child, list);
  let state = child;
  for (; outcomeAt(state) == ONGOING; state = state.next) {
    const end = listMovesAt(state, list);
    let index = 0;
    while (solvedDistance(playAt(state, list.plus(index)), end) != distance - 1) index++;
    assert(index < end.slotsAfter(list));
    line.add(index);
    distance--;
  }
  const score = scoreOf(outcomeAt(state), plyOf(state));
  if (abs(score) >= LONGEST_WIN) return plyOf(state) & 1 ? -score : score;
  line.length = 0;
  return NO_SCORE;
}
