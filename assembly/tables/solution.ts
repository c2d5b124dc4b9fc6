// Values alone do not win a game: every move may keep the win, and none make progress. So a
// search has the ending on the board solved again, with its distances, for the squares that the
// men can still reach. The solution is kept, done or not, for as long as it covers the game.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { DRAWN, Result, Scope, SolverStatus, UNKNOWN } from "../contract";
import { region, SOLVER } from "../memory";
import { Distance, distanceOf } from "./distance";
import { DISTANCE_BYTES, VALUES_BYTES } from "./ending";
import { listReachableSet, reachableBytes, reachablePositions } from "./reachable";
import { Solver, solveUntil, startEnding } from "./retrograde";
import { reachableSet } from "./tablebase";

let scope: Scope = Scope.None;
/** How many of its endings are solved. */
let solved: i32 = 0;


@inline
export function solver(): Solver {
  return changetype<Solver>(region(SOLVER));
}

/** The scope of the solution that is kept, if it covers a position. */
export function solutionScope(root: State): Scope {
  return scope != Scope.None && reachableSet().has(root) ? scope : Scope.None;
}

export function forgetSolution(): void {
  scope = Scope.None;
}

/** About how many positions a new solution would have; Infinity if it does not fit in `bytes`. */
export function solutionPositions(root: State, wanted: Scope, bytes: f64): f64 {
  return reachableBytes(root, wanted) <= bytes ? reachablePositions(root, wanted) : Infinity;
}

export function startSolution(root: State, wanted: Scope, address: usize): void {
  memory.fill(address, 0, <usize>reachableBytes(root, wanted));
  listReachableSet(root, wanted);
  const set = reachableSet();
  for (let index = 0; index < set.size; index++) {
    const ending = set.endingAt(index);
    ending.values = address;
    ending.distances = address + 2 * <usize>ending.rows * VALUES_BYTES;
    address = ending.distances + 2 * <usize>ending.rows * DISTANCE_BYTES;
  }
  solver().set = set;
  solver().work = address;
  solver().overflowed = solver().hasCutWins = false;
  scope = wanted;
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
export function solvedDistance(state: State, list: Move): Distance {
  assert(scope != Scope.None && count(state.own | state.enemy) <= reachableSet().pieces);
  return distanceOf(reachableSet(), state, list);
}

export function solvedResult(state: State, list: Move): Result {
  const distance = solvedDistance(state, list);
  if (distance != DRAWN) return distance & 1 ? Result.Win : Result.Loss;
  return solver().hasCutWins ? UNKNOWN : Result.Draw;
}
