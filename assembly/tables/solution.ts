// The ending on the board, solved again with its distances to the end of the game, for the squares
// that the men can still reach. The solution is kept, done or not, for as long as it covers the game.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { SolverStatus } from "../contract";
import { region, SOLVER } from "../memory";
import { Distance, distanceOf } from "./distance";
import { listReachableSet, reachableBytes, reachablePositions } from "./reachable";
import { Solver, solveUntil, startEnding } from "./retrograde";
import { reachableSet } from "./tablebase";

let isStarted = false;
/** How many of its endings are solved. */
let solved: i32 = 0;


@inline
export function solver(): Solver {
  return changetype<Solver>(region(SOLVER));
}

export function solutionCovers(root: State): bool {
  return isStarted && reachableSet().has(root);
}

export function forgetSolution(): void {
  isStarted = false;
}

/** About how many positions a new solution would have; Infinity if it does not fit in `bytes`. */
export function solutionPositions(root: State, bytes: f64): f64 {
  return reachableBytes(root, false) <= bytes ? reachablePositions(root) : Infinity;
}

export function startSolution(root: State, anyPlacing: bool, address: usize): void {
  memory.fill(address, 0, <usize>reachableBytes(root, anyPlacing));
  listReachableSet(root, anyPlacing);
  const set = reachableSet();
  for (let index = 0; index < set.size; index++)
    address = set.endingAt(index).placeWithDistances(address);
  solver().set = set;
  solver().work = address;
  solver().overflowed = false;
  isStarted = true;
  solved = 0;
  startEnding(solver(), set.endingAt(0));
}

/**
 * Goes on for about this much effort: a position judged by itself, or a row passed over.
 * It writes the states from `state` on, and moves at `list`.
 */
export function solveSome(effort: i32, state: State, list: Move): SolverStatus {
  solver().state = state;
  solver().list = list;
  solver().effort = 0;
  while (solved < reachableSet().size && !solver().overflowed) {
    if (!solveUntil(solver(), effort)) return SolverStatus.Working;
    if (++solved < reachableSet().size) startEnding(solver(), reachableSet().endingAt(solved));
  }
  return solver().overflowed ? SolverStatus.Failed : SolverStatus.Solved;
}

/** For a state that can follow a root which a finished solution covers. */
export function solvedDistance(state: State): Distance {
  assert(isStarted && count(state.own | state.enemy) <= reachableSet().pieces);
  return distanceOf(reachableSet(), state);
}
