// What a search has spent, and when it must stop.

import { now, shouldStop } from "../host";
import { jumps, overflowed } from "../movegen/effort";
import { ORTHOGONAL_CAPTURES } from "../rules";

/** The clock, and the host where it can be, are consulted this often. */
const NODES_PER_POLL: i64 = 1024;
/** Quiescence cannot poll, so it stops going deeper this many nodes past a poll that is due. */
const QUIESCENCE_NODES: i64 = 4096;
/** Walking this many jumps since the last poll makes one due, however few the nodes. */
const JUMPS_PER_POLL: i64 = 50000;
/** The first iteration ignores limits, but past this much work it gives up quiescence to finish. */
const FIRST_ITERATION_WORK: i64 = 200000;
/** Some browsers' timers are this coarse. */
const TIMER_STEP_MS: f64 = 1;

/** Kept back from the clock for the answer's way to the caller, in milliseconds. */
const CLOCK_RESERVE_MS: f64 = 15;
/** With less than this left, part of each increment is saved, so that a stall does not lose the game. */
const LOW_CLOCK_MS: f64 = 500;
/** The moves that a clock must last when it does not say. */
const EXPECTED_MOVES: f64 = 24;
/** No iteration starts after this share of a move's even part of the clock. */
const SOFT_SHARE: f64 = 0.6;
/** A move may take this many even parts, but no more than `HARD_SHARE` of what is left. */
const HARD_PARTS: f64 = 3;
const HARD_SHARE: f64 = 0.7;

/** Positions reached by a move. Searching one again, wider or deeper, does not count. */
export let nodes: i64 = 0;
export let stopped: bool = false;

let nextPoll: i64 = 0;
let firstJump: i64 = 0;
let nextPollJump: i64 = 0;
let hostIsDue = false;
let hostSaysStop = false;
let mayStop = false;
let hurrying = false;
let hardNodes: i64 = 0;
let softNodes: i64 = 0;
let startTime: f64 = 0;
let hardDeadline: f64 = 0;
let softDeadline: f64 = 0;
/** The time and the nodes at which the present iteration began. */
let iterationTime: f64 = 0;
let iterationNodes: i64 = 0;
let lastMsPerNode: f64 = 0;

/** Starts the accounts of a search. Infinity is no limit. */
export function setLimits(timeMs: f64, nodeLimit: f64): void {
  nodes = 0;
  stopped = false;
  mayStop = false;
  hurrying = false;
  hostSaysStop = false;
  firstJump = jumps;
  nextPollJump = jumps + JUMPS_PER_POLL;
  hardNodes = softNodes = <i64>min(nodeLimit, f64.MAX_SAFE_INTEGER);
  nextPoll = min(NODES_PER_POLL, hardNodes);
  iterationTime = startTime = now();
  iterationNodes = 0;
  hardDeadline = softDeadline = startTime + timeMs;
}

/** Also limits the search to its part of a clock. `movesToGo` is 0 if the clock is for the whole game. */
export function setClock(remainingMs: f64, incrementMs: f64, movesToGo: f64): void {
  const usable = max(0, remainingMs - CLOCK_RESERVE_MS);
  const moves = movesToGo > 0 ? min(movesToGo, EXPECTED_MOVES) : EXPECTED_MOVES;
  const part = usable / moves + incrementMs * min(1, usable / LOW_CLOCK_MS);
  const hard = min(part * HARD_PARTS, usable * HARD_SHARE);
  const start = now();
  hardDeadline = min(hardDeadline, start + hard);
  softDeadline = min(softDeadline, start + min(part * SOFT_SHARE, hard));
}

/** Also lets no iteration start after this many nodes. */
export function setSoftNodeLimit(limit: i32): void {
  softNodes = min(softNodes, <i64>limit);
}

export function nodesSearched(): f64 {
  return <f64>nodes;
}

/**
 * Whether the limits leave room for this many more nodes. The first iterations may have run
 * before the runtime had optimised the code, so the last one's speed counts if it was higher.
 */
export function canAfford(work: i32): bool {
  const time = now();
  const msPerNode = min((time - startTime) / <f64>nodes, lastMsPerNode);
  return nodes + work <= hardNodes && time + msPerNode * <f64>work <= hardDeadline;
}

function judge(): void {
  const due = hostSaysStop || nodes >= hardNodes || now() >= hardDeadline;
  stopped = (due && mayStop) || overflowed;
  hurrying = due && nodes + jumps - firstJump > FIRST_ITERATION_WORK;
}

function poll(): void {
  nextPoll = nodes + NODES_PER_POLL;
  if (nodes < hardNodes) nextPoll = min(nextPoll, hardNodes);
  nextPollJump = jumps + JUMPS_PER_POLL;
  hostIsDue = true;
  judge();
}

function askHost(): void {
  hostIsDue = false;
  hostSaysStop = shouldStop();
  if (hostSaysStop) judge();
}

/** The host may suspend the search here, which slows every function that can get here. */
@inline
export function askHostIfDue(): void {
  if (hostIsDue) askHost();
}


@inline
export function countNode(): void {
  nodes++;
}


@inline
export function pollIfDue(): void {
  if (nodes >= nextPoll || (ORTHOGONAL_CAPTURES && jumps >= nextPollJump)) poll();
}


@inline
export function quiescenceMayGoOn(): bool {
  if (ORTHOGONAL_CAPTURES && jumps >= nextPollJump + JUMPS_PER_POLL) return false;
  return nodes < nextPoll + QUIESCENCE_NODES && !hurrying;
}

/** Called after each iteration. The first one always runs to its end, so there is a move. */
export function mayDeepen(): bool {
  const time = now();
  lastMsPerNode = (time - iterationTime + TIMER_STEP_MS) / <f64>(nodes - iterationNodes);
  iterationTime = time;
  iterationNodes = nodes;
  mayStop = true;
  return !shouldStop() && nodes < softNodes && time < softDeadline;
}
