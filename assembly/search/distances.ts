// When a search has the ending on the board solved to the end of the game. Those distances give the
// shortest win and the longest defence, and need no tables. No proof depends on them, so the work
// counts as nodes, and may be spread over several moves.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { DRAWN, LONGEST_WIN, MAX_PLY, Request, SolverStatus } from "../contract";
import {
  solutionCovers,
  solutionPositions,
  solvedDistance,
  solveSome,
  startSolution,
  useValues,
} from "../endings";
import { listMovesAt, outcomeAt, playAt } from "../game";
import { helperRank, solutionAddress } from "../host";
import { ONGOING } from "../outcome";
import { askHostIfDue, canAfford, hasSpent, pollIfDue } from "./limits";
import { Line } from "./line";
import { plyOf, scoreOf } from "./node";
import { Depth, NO_SCORE, Score } from "./score";
import { requested, thread } from "./thread";

/** The solver takes about as long over this many positions, or this much effort, as the search of an ending over a node. */
const POSITIONS_PER_NODE: f64 = 3;
const EFFORT_PER_NODE: i32 = 3;
/** The limits are looked at after this many nodes' worth. */
const NODES_PER_STEP: i32 = 1024;
/** The search goes first, for this share of the solver's work or of its own limits, and often needs no more. */
const HEAD_START: f64 = 1.0 / 16;
/** The solver leaves the rest of the limits to the search. */
const SOLVER_SHARE: f64 = 0.85;
/** A solution is started if it takes at most this many searches' limits. */
const SOLVER_MOVES: f64 = 1.5;

function nodesToSolve(): f64 {
  return solutionPositions(thread().root, requested(Request.SolutionBytes)) / POSITIONS_PER_NODE;
}

/** Whether the search has had its turn, and the limits leave room for the solver's. */
function solverIsDue(depth: Depth): bool {
  if (!thread().finishedDepth) return false;
  const work = nodesToSolve();
  // A root whose moves all have their scores takes no nodes, however deep it goes.
  const hasHadTurn =
    <f64>thread().nodes >= work * HEAD_START || hasSpent(HEAD_START) || depth >= MAX_PLY / 2;
  return hasHadTurn && canAfford(work / SOLVER_MOVES);
}

/** Takes up a finished solution, or works on one. `list` is free for moves. */
export function solveIfDue(list: Move, depth: Depth): void {
  if (!requested(Request.SolutionBytes) || helperRank || thread().isSolved) return;
  const root = thread().root;
  const isKept = solutionCovers(root);
  let status = isKept ? solveSome(0, root.next, list) : SolverStatus.Working;
  if (status == SolverStatus.Working && !solverIsDue(depth)) return;
  if (!isKept) startSolution(root, false, solutionAddress);
  while (status == SolverStatus.Working && !thread().stopped && !hasSpent(SOLVER_SHARE)) {
    status = solveSome(NODES_PER_STEP * EFFORT_PER_NODE, root.next, list);
    thread().nodes += NODES_PER_STEP;
    pollIfDue();
    askHostIfDue();
  }
  if (status != SolverStatus.Solved) return;
  thread().isSolved = true;
  thread().tablePieces = max(thread().tablePieces, count(root.own | root.enemy));
  useValues(<i32>requested(Request.TablePieces), true);
}

/**
 * The root's score for the move to `child`, with the shortest win against the longest defence in
 * `line`; `NO_SCORE` if there are no distances, or a draw can be claimed on the way.
 */
export function playOut(child: State, list: Move, line: Line): Score {
  let distance = thread().isSolved ? solvedDistance(child) : DRAWN;
  if (distance == DRAWN || distance >= MAX_PLY - 1) return NO_SCORE;
  let state = child;
  for (; outcomeAt(state) == ONGOING; state = state.next) {
    const end = listMovesAt(state, list);
    let index = 0;
    while (solvedDistance(playAt(state, list.plus(index))) != distance - 1) index++;
    assert(index < end.slotsAfter(list));
    line.add(index);
    distance--;
  }
  const score = scoreOf(outcomeAt(state), plyOf(state));
  if (abs(score) >= LONGEST_WIN) return plyOf(state) & 1 ? -score : score;
  line.length = 0;
  return NO_SCORE;
}
