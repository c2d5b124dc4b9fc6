// When a search has the prover check a table's win against the draw rules. Like the loading of the
// tables, that work counts neither as nodes nor as depth, but it keeps to the time.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { BUILT_IN_PIECES, Proof, Request, Result, SolverStatus, UNKNOWN } from "../contract";
import {
  allowProofs,
  distanceOfMove,
  openProofs,
  proveSome,
  solveForMove,
  startProof,
} from "../endings";
import { helperRank, proofAddress } from "../host";
import { askHost, hasSpentTime } from "./limits";
import { requested, thread } from "./thread";

/** The prover leaves the rest of the time to the search. */
const TIME_SHARE: f64 = 0.7;
/** In a won root it has this many calls however short the time, as a win that was claimed must go on. */
const SURE_CALLS: i32 = 48;
/** The prover's effort for a root with a value in small tables or a solution, whatever the limits: some seconds at worst. */
const FULL_EFFORT: f64 = 60_000_000;
/** Elsewhere it has this much for each node that the search may use, up to a little past those that it has. */
const EFFORT_PER_NODE: f64 = 4;
const NODES_AHEAD: f64 = 500_000;

/** Above every distance to zeroing, and within a byte. */
const UNKNOWN_DISTANCE: i32 = 255;

export function startProofs(): void {
  thread().hasProver = !helperRank && requested(Request.ProofBytes) > 0;
  if (thread().hasProver) openProofs(proofAddress, <usize>requested(Request.ProofBytes));
}

/** Called before each iteration that is to prove anything. */
export function grantProofEffort(): void {
  const root = thread().root;
  const pieces = count(root.own | root.enemy);
  const isSmall = min(pieces, thread().tablePieces) <= BUILT_IN_PIECES || thread().isSolved;
  const nodes = min(<f64>thread().hardNodes, <f64>thread().nodes + NODES_AHEAD);
  const isFull = isSmall && thread().rootResult != UNKNOWN;
  const effort = isFull ? FULL_EFFORT : min(EFFORT_PER_NODE * nodes, FULL_EFFORT);
  allowProofs(effort - thread().proofEffort);
  thread().proofEffort = effort;
}

function mayGoOn(timeShare: f64): bool {
  askHost();
  const isSure = thread().rootResult == Result.Win && thread().proofCalls++ < SURE_CALLS;
  return !thread().hostSaysStop && (isSure || !hasSpentTime(timeShare));
}

function finish(proof: Proof, timeShare: f64): Proof {
  while (proof == Proof.Working) proof = mayGoOn(timeShare) ? proveSome() : Proof.Open;
  return proof;
}

/** What is already known of a state whose `value` in the tables is a win or a loss. */
export function recallProof(state: State, list: Move, value: Result): Proof {
  const proof = startProof(state, list, value, false);
  return proof == Proof.Working ? Proof.Open : proof;
}

export function prove(state: State, list: Move, value: Result): Proof {
  return finish(startProof(state, list, value, false), TIME_SHARE);
}

/** Whether the solution's shortest win holds against every defence. The solver has had most of the time. */
export function proveQuickest(state: State, list: Move, value: Result): Proof {
  return finish(startProof(state, list, value, true), 1);
}

/** The distance to zeroing after a king's move, and 0 after any other. */
export function distanceAfterMove(child: State, list: Move): i32 {
  let status = solveForMove(child, list);
  while (status == SolverStatus.Working && mayGoOn(TIME_SHARE)) status = solveForMove(child, list);
  if (status == SolverStatus.Solved) return distanceOfMove(child);
  thread().isGuided = false;
  return UNKNOWN_DISTANCE;
}
