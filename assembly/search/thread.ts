// A thread's search state: what the host asked for, and all that changes as it searches.

import { Move } from "../board/move";
import { State } from "../board/state";
import { Request, Result } from "../contract";
import { region, REQUEST, ROOT_ORDER, THREAD, THREAD_BYTES } from "../memory";
import { Depth, Score } from "./score";


@unmanaged
export class SearchThread {
  /** Positions reached by a move. Searching one again, wider or deeper, does not count. */
  nodes: i64;
  /** The limits are next looked at after this many nodes, or jumps walked. */
  nextPoll: i64;
  nextPollJump: i64;
  root: State;
  stopped: bool;
  /** Nothing is pruned or reduced, so that a win's distance is exact. */
  exhaustive: bool;
  /** The line being searched has had its threat extension. */
  isExtended: bool;
  /** How many moves of its list `searchFrontier` had tried when it returned. */
  frontierTried: i32;
  /** The best of those after the first. */
  frontierBest: Move;
  /** That of the last whole iteration. */
  finishedDepth: Depth;

  // Solved endings.
  tablePieces: i32;
  /** The tables' value, once every root move has a result; else `UNKNOWN`. */
  rootResult: Result;
  /** What a draw costs the side to move at the root. */
  contempt: Score;
  /** Added to each key, so that scores with contempt, or with a repetition at hand, are not mixed with others. */
  salt: i32;
  tableHits: i64;
  /** A finished solution covers the root. */
  isSolved: bool;
  hasProver: bool;
  /** The root is won, and its moves' distances to zeroing see to it that the game makes progress. */
  isGuided: bool;
  /** The last iteration ended in a table's win, so this one proves those that it comes to. */
  provesLeaves: bool;
  /** What the prover has been allowed so far. */
  proofEffort: f64;
  proofCalls: i32;

  // The transposition table. Its age is all that outlasts a search.
  mainTable: usize;
  /** Covers the offsets of the recent table's entries. */
  recentMask: usize;
  buckets: u64;
  age: i32;

  // The limits.
  hostIsDue: bool;
  hostSaysStop: bool;
  /** The first iteration is over, so there is a move to give. */
  mayStop: bool;
  /** The first iteration has outrun the limits, and skips quiescence to finish. */
  hurrying: bool;
  firstJump: i64;
  hardNodes: i64;
  softNodes: i64;
  startTime: f64;
  hardDeadline: f64;
  /** This move's even part of the clock, in milliseconds. */
  evenPart: f64;
  /** What a change of best move adds to that, in per cent. */
  unstablePercent: f64;
  /** The changes of the best move, each counting half as much with every iteration since. */
  instability: f64;
  bestMove: i32;
  /** The time and the nodes at which the present iteration began. */
  iterationTime: f64;
  iterationNodes: i64;
  lastMsPerNode: f64;

  // The root's moves, and how they are misjudged.
  rootMoves: i32;
  seed: u64;
  largestBias: Score;
  oversightPercent: i32;
}


@inline
export function thread(): SearchThread {
  return changetype<SearchThread>(region(THREAD));
}

/** Empties the record for a search from `root`. */
export function resetThread(root: State): void {
  assert(offsetof<SearchThread>() <= THREAD_BYTES);
  const age = thread().age;
  memory.fill(region(THREAD), 0, THREAD_BYTES);
  thread().age = age;
  thread().root = root;
  thread().rootMoves = <i32>requested(Request.RootMoves);
}

/** Where the host writes its `Request` before it calls `search`. */
export function requestAddress(): usize {
  return region(REQUEST);
}


@inline
export function requested(field: Request): f64 {
  return load<f64>(requestAddress() + field * 8);
}

/** The index of the root's move that has a place, from the best. */
@inline
export function rootMoveAt(place: i32): i32 {
  return load<u16>(region(ROOT_ORDER) + place * 2);
}

export function tableHits(): f64 {
  return <f64>thread().tableHits;
}
