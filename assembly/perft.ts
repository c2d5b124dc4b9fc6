// Counts the positions at a depth. The last ply is counted without being played.

import { kingsAfter, Move } from "./board/move";
import { Far, Near } from "./board/side";
import { Side } from "./contract";
import { current, currentMoves } from "./game";
import { shouldStop } from "./host";
import { setCountingRoutes } from "./movegen/capture-list";
import { overflowed } from "./movegen/effort";
import { countMoves, listMoves } from "./movegen/legal";
import { endsAtOnce, isOver } from "./outcome";

/** Subtrees this deep are counted in one go, with no look at the host. */
const UNBROKEN_DEPTH: i32 = 3;
/** The work between two looks at the host, in leaves. */
const LEAVES_PER_POLL: u64 = 50000;
/** A subtree's least work, in leaves, so that barren trees poll too. */
const SUBTREE_COST: u64 = 50;

let byRoute = false;
let stopped = false;
let work: u64 = 0;
let shareDone: f64 = 0;

/** How many times a move counts. */
@inline
function weight(move: Move): u64 {
  return byRoute && move.captured ? move.note : 1;
}

/** The last two plies with duplicates merged. Apart from the recursion, its loop keeps its registers. */
function countReplies<Us, Them>(own: Bitboard, enemy: Bitboard, kings: Bitboard, list: Move): u64 {
  const end = listMoves<Us>(list, own, enemy, kings, own);
  let leaves: u64 = 0;
  for (let move = list; move != end; move = move.next) {
    const newKings = kingsAfter<Us>(move, kings);
    if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
    leaves += <u64>countMoves<Them>(end, enemy ^ move.captured, move.moved(own), newKings, false);
  }
  return leaves;
}

function countLeaves<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  depth: i32,
): u64 {
  if (depth == 1) return <u64>countMoves<Us>(list, own, enemy, kings, byRoute);
  const end = listMoves<Us>(list, own, enemy, kings, own);
  let leaves: u64 = 0;
  for (let move = list; move != end; move = move.next) {
    const newKings = kingsAfter<Us>(move, kings);
    if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
    const theirs = enemy ^ move.captured;
    const below =
      depth == 3 && !byRoute
        ? countReplies<Them, Us>(theirs, move.moved(own), newKings, end)
        : countLeaves<Them, Us>(theirs, move.moved(own), newKings, end, depth - 1);
    leaves += below * weight(move);
  }
  return leaves;
}

/** The top of the tree, which is `share` of the whole: it keeps track of progress and can stop. */
function countBranches<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  depth: i32,
  share: f64,
): f64 {
  if (depth <= UNBROKEN_DEPTH) {
    const leaves = countLeaves<Us, Them>(own, enemy, kings, list, depth);
    work += leaves + SUBTREE_COST;
    return <f64>leaves;
  }

  const end = listMoves<Us>(list, own, enemy, kings, own);
  share /= end.slotsAfter(list);
  const shareBefore = shareDone;
  let leaves: f64 = 0;
  work += SUBTREE_COST;
  for (let move = list; move != end && !stopped; move = move.next) {
    const newKings = kingsAfter<Us>(move, kings);
    if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
    const theirs = enemy ^ move.captured;
    const below = countBranches<Them, Us>(theirs, move.moved(own), newKings, end, depth - 1, share);
    leaves += below * <f64>weight(move);
    shareDone = shareBefore + share * move.next.slotsAfter(list);
    if (work >= LEAVES_PER_POLL) {
      work = 0;
      stopped = shouldStop() || overflowed;
    }
  }
  return leaves;
}

/** An estimate of how much of the running count is done, from 0 to 1. */
export function perftProgress(): f64 {
  return shareDone;
}

/** Counts from the current state: exact up to 2^53, and meaningless if the host stopped it. */
export function perft(depth: i32, keepDuplicates: bool): f64 {
  const state = current();
  shareDone = 0;
  if (depth == 0) return 1;
  if (isOver(state)) return 0;
  byRoute = keepDuplicates;
  stopped = false;
  setCountingRoutes(keepDuplicates);
  const leaves =
    state.side == Side.Near
      ? countBranches<Near, Far>(state.own, state.enemy, state.kings, currentMoves(), depth, 1)
      : countBranches<Far, Near>(state.own, state.enemy, state.kings, currentMoves(), depth, 1);
  setCountingRoutes(false);
  return leaves;
}
