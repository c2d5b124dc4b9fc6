// A table's win takes no thought of the draw rules. The prover finds out whether it holds in this
// game: it plays one winning move against every defence, to the end, with the game's own counts,
// and goes back to try another where a count runs out. Distances to zeroing tell it which king's
// move to try first, and which are too slow to try at all.
//
// A winner never needs to come to a position twice, so the only repetitions that matter are of
// positions that have stood twice before the proof starts.
//
// It keeps its own stack, so that it can stop and go on at any step.

import { count, mix } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { DRAWN, Proof, Result, Side, SolverStatus, STATE_BYTES, UNKNOWN } from "../contract";
import { Counts, countsOf, equalPiecesPliesLeft, pliesForKings } from "../draw-counts";
import { listMovesAt, playAt } from "../game";
import { MOVE_STACK, MOVE_STACK_BYTES, region } from "../memory";
import { endsAtOnce, hashOfRepeated, hasStoodTwice } from "../outcome";
import { DRAW_COUNTS, EQUAL_PIECES_LIMIT, KING_MOVE_LIMIT, KING_STREAK_LIMIT } from "../rules";
import { coversPieces, valueOf } from "./distance";
import {
  openGroups,
  priceOfGroup,
  solveGroup,
  startEra,
  staysInGroup,
  zeroingDistance,
} from "./groups";
import { longestWayOf } from "./probe";
import {
  clearProofTable,
  HIGHEST_COUNT,
  highestCounts,
  holdsAlways,
  lookUp,
  openProofTable,
  remember,
  shareUsed,
} from "./proof-table";
import { solvedDistance } from "./solution";

/** A position whose moves are being tried. */
@unmanaged
class Frame {
  /** The highest counts with which the moves so far would have gone the same way. */
  holdsUpTo: Counts;
  list: Move;
  end: Move;
  /** A move leads beyond the tables, so a failure would prove nothing. */
  isUnsure: bool;
}
const FRAME_BYTES: i32 = 32;
const MOST_FRAMES: i32 = 2048;

/** A move's `note`. The lowest is tried first, and a king's move adds its distance to `Ranked`. */
enum Turn {
  Proven,
  Plain,
  NeedsGroup,
  Ranked,
  Tried = 1 << 16,
}

/** One call does this much: a move played, or as the solver counts it. */
const SLICE_EFFORT: i32 = 4096;
/** The proof table's part of the room is one in this many. It takes no entry past `FULL`. */
const TABLE_PARTS: usize = 5;
const FULL: f64 = 0.875;
const CROWDED: f64 = 0.25;

let frames: usize = 0;
let roomBytes: usize = 0;
let allowance: f64 = 0;

// The proof in hand.
let start: State = changetype<State>(0);
let winner: Side = Side.Near;
/** The winner keeps to the shortest wins of the solution. */
let isQuickest = false;
/** Of the positions that have stood twice. */
let repeated: u64 = 0;
let height: i32 = 0;

/** What has been found is kept for as long as the room stays the same. */
export function openProofs(address: usize, bytes: usize): void {
  allowance = 0;
  if (address == frames && bytes == roomBytes) return;
  frames = address;
  roomBytes = bytes;
  const table = address + MOST_FRAMES * FRAME_BYTES;
  const tableBytes = (bytes / TABLE_PARTS) & ~63;
  openProofTable(table, tableBytes);
  openGroups(table + tableBytes, address + bytes - table - tableBytes);
}

export function forgetProofs(): void {
  clearProofTable();
  startEra();
}

export function makeRoomForProofs(): void {
  if (shareUsed() > CROWDED) clearProofTable();
}

export function allowProofs(effort: f64): void {
  allowance += effort;
}

/** Whether it could repeat a position from before the proof. */
@inline
function mayRepeat(state: State): bool {
  return repeated != 0 && state.reversiblePlies > state.pliesAfter(start);
}

/** Where no rule limits kings' moves, the prover does, so that it cannot go round for ever. */
function countsAt(state: State): Counts {
  const plies = KING_MOVE_LIMIT
    ? state.reversiblePlies
    : min(state.reversiblePlies, state.pliesAfter(start));
  return i32x4.min_s(countsOf(state, plies), i32x4.splat(HIGHEST_COUNT));
}

function pliesLeftAt(state: State): i32 {
  return min(state.pliesLeft, HIGHEST_COUNT - i32x4.extract_lane(countsAt(state), 0));
}

function keyOf(state: State): u64 {
  let rest = <u64>(state.side | (winner << 1) | ((<i32>isQuickest) << 2));
  rest |= (<u64>min(equalPiecesPliesLeft(state), 31)) << 3;
  if (KING_STREAK_LIMIT) rest |= ((<u64>state.ownStreak) << 8) | ((<u64>state.enemyStreak) << 16);
  const key = mix(mix(mix(mix(1, state.own), state.enemy), state.kings), rest);
  return mix(key, mayRepeat(state) ? repeated : 0) | 1;
}


@inline
function frameAt(level: i32): Frame {
  return changetype<Frame>(frames + level * FRAME_BYTES);
}

/** Notes the winner's moves in the order in which to try them. */
function planMoves(state: State, frame: Frame): void {
  const shorter = isQuickest ? solvedDistance(state) - 1 : 0;
  for (let move = frame.list; move != frame.end; move = move.next) {
    const child = playAt(state, move);
    const known = lookUp(keyOf(child), countsAt(child));
    if (known == Proof.Cut || (isQuickest && solvedDistance(child) != shorter))
      move.note = Turn.Tried;
    else if (known == Proof.Holds) move.note = Turn.Proven;
    else move.note = !isQuickest && isInGroup(child) ? Turn.NeedsGroup : Turn.Plain;
  }
}


@inline
function isInGroup(child: State): bool {
  return staysInGroup(child) && coversPieces(child);
}

/** Whether no count could cut any win short from here, so that there is nothing to prove. */
function outrunsCounts(state: State): bool {
  if (DRAW_COUNTS || EQUAL_PIECES_LIMIT) return false;
  if (!KING_MOVE_LIMIT) return true;
  const longest = longestWayOf(count(state.own | state.enemy));
  return !isQuickest && !state.reversiblePlies && longest <= 2 * KING_MOVE_LIMIT;
}

/** Takes up a state that the tables give to the winner. `Working` means that it has a frame now. */
function enter(state: State, list: Move): Proof {
  if (endsAtOnce(state.kings, state.lostKing) || !state.own) return holdsAlways();
  if (!mayRepeat(state) && outrunsCounts(state)) return holdsAlways();
  const counts = countsAt(state);
  const known = lookUp(keyOf(state), counts);
  if (known != Proof.Open) return known;

  const hasRoom =
    height < MOST_FRAMES &&
    changetype<usize>(state) + 16 * STATE_BYTES < region(MOVE_STACK) &&
    changetype<usize>(list) < region(MOVE_STACK) + MOVE_STACK_BYTES / 2;
  if (!hasRoom) return Proof.Open;
  const end = listMovesAt(state, list);
  if (end == list) return holdsAlways();
  const pliesLeft = pliesLeftAt(state);
  if (pliesLeft <= 0 || (mayRepeat(state) && hasStoodTwice(state, start.plus(-1))))
    return Proof.Cut;

  const frame = frameAt(height++);
  frame.list = list;
  frame.end = end;
  frame.isUnsure = false;
  // A run that has not begun says nothing of the same position with one that has.
  const mayRise = v128.or(i32x4.gt_s(counts, i32x4.splat(0)), i32x4(-1, -1, 0, 0));
  frame.holdsUpTo = v128.and(i32x4.add(counts, i32x4.splat(pliesLeft - 1)), mayRise);
  if (state.side == winner) planMoves(state, frame);
  else for (let move = list; move != end; move = move.next) move.note = Turn.Plain;
  allowance -= end.slotsAfter(list);
  return Proof.Working;
}

/** Ends the top frame. */
function leave(proof: Proof): Proof {
  if (shareUsed() >= FULL) return Proof.Open;
  const state = start.plus(--height);
  remember(keyOf(state), proof, proof == Proof.Holds ? frameAt(height).holdsUpTo : countsAt(state));
  return proof;
}

/** Hands what a move has led to down the stack, for as long as it decides each frame. */
function backUp(proof: Proof): Proof {
  while (height && (proof == Proof.Holds || proof == Proof.Cut)) {
    const frame = frameAt(height - 1);
    const state = start.plus(height - 1);
    if (proof == Proof.Holds) {
      const after = countsAt(state.next);
      const runsOn = i32x4.ge_s(after, i32x4.max_s(countsAt(state), i32x4.splat(1)));
      const before = i32x4.max_s(i32x4.sub(highestCounts(), i32x4.splat(1)), countsAt(state));
      frame.holdsUpTo = v128.bitselect(
        i32x4.min_s(frame.holdsUpTo, before),
        frame.holdsUpTo,
        runsOn,
      );
    }
    if ((proof == Proof.Holds) != (state.side == winner)) return Proof.Working;
    proof = leave(proof);
  }
  return proof;
}

/** Puts the kings' moves in order, once their group is solved. */
function rankKingMoves(state: State, frame: Frame): Proof {
  const price = priceOfGroup(state);
  if (price > allowance) return Proof.Open;
  allowance -= price;
  const status = solveGroup(state, frame.end, SLICE_EFFORT);
  if (status == SolverStatus.Failed) return Proof.Open;
  if (status == SolverStatus.Working) return Proof.Paused;
  for (let move = frame.list; move != frame.end; move = move.next) {
    if (move.note != Turn.NeedsGroup) continue;
    const child = playAt(state, move);
    const distance = zeroingDistance(child);
    const wins = distance != DRAWN && !(distance & 1) && distance - 1 <= pliesForKings(child);
    move.note = wins ? Turn.Ranked + distance : Turn.Tried;
  }
  return Proof.Working;
}

/** Tries the top frame's next move. */
function step(): Proof {
  const frame = frameAt(height - 1);
  const state = start.plus(height - 1);
  let move = frame.list;
  for (let other = move.next; other != frame.end; other = other.next)
    if (other.note < move.note) move = other;

  const turn = move.note;
  if (turn == Turn.NeedsGroup) return rankKingMoves(state, frame);
  if (turn == Turn.Tried) {
    if (frame.isUnsure) return Proof.Open;
    return backUp(leave(state.side == winner ? Proof.Cut : Proof.Holds));
  }
  move.note = Turn.Tried;
  const child = playAt(state, move);
  if (state.side == winner && turn == Turn.Plain) {
    const value = valueOf(child, frame.end);
    if (value == UNKNOWN) frame.isUnsure = true;
    if (value != Result.Loss) return Proof.Working;
  }
  return backUp(enter(child, frame.end));
}

/**
 * Takes up a state that a move has led to, whose `value` is a win or a loss. It says at once what
 * is already known, and else `Working`. A proof writes the states after this one, and moves at `list`.
 */
export function startProof(state: State, list: Move, value: Result, quickest: bool): Proof {
  assert(value == Result.Win || value == Result.Loss);
  start = state;
  winner = state.side ^ (<i32>(value == Result.Loss));
  isQuickest = quickest;
  repeated = state.reversiblePlies ? hashOfRepeated(state.plus(-1)) : 0;
  height = 0;
  const before = allowance;
  const proof = enter(state, list);
  allowance = before;
  return proof;
}

/** Goes on for a fraction of a millisecond. A proof is left `Open` once its allowance or its room is spent. */
export function proveSome(): Proof {
  const until = allowance - SLICE_EFFORT;
  let proof: Proof = Proof.Working;
  while (proof == Proof.Working && allowance > until) proof = allowance > 0 ? step() : Proof.Open;
  return proof == Proof.Paused ? Proof.Working : proof;
}

/** Works for as long on the group of a state that a move has led to, at no cost to the allowance. */
export function solveForMove(child: State, list: Move): SolverStatus {
  if (!isInGroup(child)) return SolverStatus.Solved;
  return isFinite(priceOfGroup(child))
    ? solveGroup(child, list, SLICE_EFFORT)
    : SolverStatus.Failed;
}

/** Once that is done: the distance to zeroing after a king's move, and 0 after any other. */
export function distanceOfMove(child: State): i32 {
  return isInGroup(child) ? max(zeroingDistance(child), 0) : 0;
}
