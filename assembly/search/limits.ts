// What a search has spent, and when it must stop.

import { Request } from "../contract";
import { now, shouldStop } from "../host";
import { jumps, overflowed } from "../movegen/effort";
import { MANY_ROUTES } from "../rules";
import { requested, thread } from "./thread";
import { SOFT_PERCENT, UNSTABLE_PERCENT } from "./margins";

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
/**
 * With less than this left, part of each increment is saved and an unsettled move gets less extra,
 * so that a stall does not lose the game.
 */
const LOW_CLOCK_MS: f64 = 1000;
/** The moves that a clock must last when it does not say. */
const EXPECTED_MOVES: f64 = 24;
/** A move may take this many even parts, but no more than `HARD_SHARE` of what is left. */
const HARD_PARTS: f64 = 3;
const HARD_SHARE: f64 = 0.7;

/** Limits the search to its part of a clock. */
function shareClock(remainingMs: f64, incrementMs: f64, movesToGo: f64): void {
  const usable = max(0, remainingMs - CLOCK_RESERVE_MS);
  const moves = movesToGo > 0 ? min(movesToGo, EXPECTED_MOVES) : EXPECTED_MOVES;
  const ease = min(1, usable / LOW_CLOCK_MS);
  const part = usable / moves + incrementMs * ease;
  const hard = min(part * HARD_PARTS, usable * HARD_SHARE);
  thread().hardDeadline = min(thread().hardDeadline, thread().startTime + hard);
  thread().evenPart = part;
  thread().unstablePercent = <f64>UNSTABLE_PERCENT * ease;
}

/** Starts the accounts of a search. */
export function startLimits(): void {
  thread().firstJump = jumps;
  thread().nextPollJump = jumps + JUMPS_PER_POLL;
  thread().hardNodes = <i64>min(requested(Request.Nodes), f64.MAX_SAFE_INTEGER);
  thread().softNodes = <i64>min(requested(Request.SoftNodes), <f64>thread().hardNodes);
  thread().nextPoll = min(NODES_PER_POLL, thread().hardNodes);
  thread().iterationTime = thread().startTime = now();
  thread().hardDeadline = thread().startTime + requested(Request.TimeMs);
  shareClock(
    requested(Request.ClockMs),
    requested(Request.IncrementMs),
    requested(Request.MovesToGo),
  );
}

/** In place of `startLimits`, for a quiescence search by itself. */
export function allowQuiescence(): void {
  thread().nextPoll = FIRST_ITERATION_WORK;
  thread().nextPollJump = jumps + FIRST_ITERATION_WORK;
}

export function nodesSearched(): f64 {
  return <f64>thread().nodes;
}

/**
 * Whether the limits leave room for this many more nodes. The first iterations may have run
 * before the runtime had optimised the code, so the last one's speed counts if it was higher.
 */
export function canAfford(work: f64): bool {
  if (!isFinite(work)) return false;
  const time = now();
  const msPerNode = min((time - thread().startTime) / <f64>thread().nodes, thread().lastMsPerNode);
  return (
    <f64>thread().nodes + work <= <f64>thread().hardNodes &&
    time + msPerNode * work <= thread().hardDeadline
  );
}

export function hasSpentTime(share: f64): bool {
  return now() >= thread().startTime + share * (thread().hardDeadline - thread().startTime);
}

/** Whether this share of the nodes or of the time is gone. */
export function hasSpent(share: f64): bool {
  return <f64>thread().nodes >= share * <f64>thread().hardNodes || hasSpentTime(share);
}

function judge(): void {
  const due =
    thread().hostSaysStop || thread().nodes >= thread().hardNodes || now() >= thread().hardDeadline;
  thread().stopped = (due && thread().mayStop) || overflowed;
  thread().hurrying = due && thread().nodes + jumps - thread().firstJump > FIRST_ITERATION_WORK;
}

function poll(): void {
  thread().nextPoll = thread().nodes + NODES_PER_POLL;
  if (thread().nodes < thread().hardNodes)
    thread().nextPoll = min(thread().nextPoll, thread().hardNodes);
  thread().nextPollJump = jumps + JUMPS_PER_POLL;
  thread().hostIsDue = true;
  judge();
}

export function askHost(): void {
  thread().hostIsDue = false;
  thread().hostSaysStop = shouldStop();
  if (thread().hostSaysStop) judge();
}

/** The host may suspend the search here, which slows every function that can get here. */
@inline
export function askHostIfDue(): void {
  if (thread().hostIsDue) askHost();
}


@inline
export function countNode(): void {
  thread().nodes++;
}


@inline
export function pollIfDue(): void {
  if (thread().nodes >= thread().nextPoll || (MANY_ROUTES && jumps >= thread().nextPollJump))
    poll();
}


@inline
export function quiescenceMayGoOn(): bool {
  if (MANY_ROUTES && jumps >= thread().nextPollJump + JUMPS_PER_POLL) return false;
  return thread().nodes < thread().nextPoll + QUIESCENCE_NODES && !thread().hurrying;
}

/** Called after each iteration. The first one always runs to its end, so there is a move. */
export function mayDeepen(): bool {
  const time = now();
  thread().lastMsPerNode =
    (time - thread().iterationTime + TIMER_STEP_MS) /
    <f64>(thread().nodes - thread().iterationNodes);
  thread().iterationTime = time;
  thread().iterationNodes = thread().nodes;
  thread().mayStop = true;
  const percent = <f64>SOFT_PERCENT + thread().instability * thread().unstablePercent;
  const softDeadline = thread().startTime + (thread().evenPart * percent) / 100;
  const deadline = min(softDeadline, thread().hardDeadline);
  return !shouldStop() && thread().nodes < thread().softNodes && time < deadline;
}

/** Called with each iteration's best move, before `mayDeepen`. */
export function noteBestMove(move: i32): void {
  const hasChanged = thread().mayStop && move != thread().bestMove;
  thread().instability = thread().instability / 2 + <f64>(<i32>hasChanged);
  thread().bestMove = move;
}
