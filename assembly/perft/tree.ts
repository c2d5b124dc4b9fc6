// Counts the positions at a depth. Threads all walk the top of the tree, in the same
// order, and each subtree below it is counted by the one that claims it.

import { kingsAfter, Move } from "../board/move";
import { Far, Near } from "../board/side";
import { Side } from "../contract";
import { current, currentMoves } from "../game";
import { claimSubtree, shouldStop } from "../host";
import { overflowed } from "../movegen/effort";
import { listMoves } from "../movegen/legal";
import { endsAtOnce, isOver } from "../outcome";
import { countLeaves, keepDuplicates, LEAF_DEPTH, weight } from "./leaves";
import { bucketOf, hasTable, prefetch, recall, record, UNKNOWN } from "./table";

/** The work between two looks at the host, in leaves. */
const LEAVES_PER_POLL: u64 = 50000;
/** A subtree's least work, in leaves, so that barren trees poll too. */
const SUBTREE_COST: u64 = 50;
/** Subtrees differ widely in size, so each thread's part is cut into at least this many. */
const SUBTREES_PER_THREAD: f64 = 256;

let stopped = false;
let work: u64 = 0;
let shareDone: f64 = 0;
/** A subtree is claimed whole if it is no more than this share of the tree. */
let claimShare: f64 = 1;

/** Starts to fetch the entries of all the positions that a list's moves lead to. */
function prefetchBelow<Us>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  end: Move,
  depth: i32,
): void {
  for (let move = list; move != end; move = move.next) {
    prefetch(bucketOf(enemy ^ move.captured, move.moved(own), kingsAfter<Us>(move, kings), depth));
  }
}


@inline
function countLowest<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  depth: i32,
): f64 {
  const counted = <i64>countLeaves<Us, Them>(own, enemy, kings, list, depth);
  work += counted + SUBTREE_COST;
  return <f64>counted;
}

/**
 * Counts this thread's leaves in a subtree that is `share` of the whole. They are all its
 * own once it has `claimed` the subtree. It keeps track of progress, and can stop.
 */
function countTree<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  depth: i32,
  share: f64,
  claimed: bool,
): f64 {
  work += SUBTREE_COST;
  if (!claimed && (share <= claimShare || depth <= LEAF_DEPTH)) {
    if (!claimSubtree()) return 0;
    claimed = true;
  }

  let bucket: usize = 0;
  if (hasTable() && claimed) {
    bucket = bucketOf(own, enemy, kings, depth);
    const known = recall(bucket, own, enemy, kings, depth);
    if (known != UNKNOWN) return <f64>known;
  }

  let leaves: f64 = 0;
  if (depth <= LEAF_DEPTH) {
    leaves = countLowest<Us, Them>(own, enemy, kings, list, depth);
  } else {
    const end = listMoves<Us>(list, own, enemy, kings, own);
    if (bucket) prefetchBelow<Us>(own, enemy, kings, list, end, depth - 1);
    share /= end.slotsAfter(list);
    const shareBefore = shareDone;
    // With no claim to make and no table to look in, a call of this function would be all overhead.
    const goesStraight = depth == LEAF_DEPTH + 1 && claimed && !bucket;
    for (let move = list; move != end && !stopped; move = move.next) {
      const newKings = kingsAfter<Us>(move, kings);
      if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
      const theirs = enemy ^ move.captured;
      const ours = move.moved(own);
      const below = goesStraight
        ? countLowest<Them, Us>(theirs, ours, newKings, end, LEAF_DEPTH)
        : countTree<Them, Us>(theirs, ours, newKings, end, depth - 1, share, claimed);
      leaves += below * <f64>(<i64>weight(move));
      shareDone = shareBefore + share * move.next.slotsAfter(list);
      if (leaves > f64.MAX_SAFE_INTEGER) stopped = true;
      else if (work >= LEAVES_PER_POLL) {
        work = 0;
        if (shouldStop() || overflowed) stopped = true;
      }
    }
  }
  if (bucket && !stopped) record(bucket, own, enemy, kings, depth, <i64>leaves);
  return leaves;
}

/** An estimate of how much of the running count is done, from 0 to 1. */
export function perftProgress(): f64 {
  return shareDone;
}

/**
 * Counts this thread's part from the current state. It gives up as soon as that reaches 2^53,
 * and returns no less. The count is meaningless if the host stopped it.
 */
export function perft(depth: i32, duplicatesKept: bool, threads: i32): f64 {
  const state = current();
  shareDone = 0;
  if (depth == 0) return claimSubtree() ? 1 : 0;
  if (isOver(state)) return 0;
  stopped = false;
  claimShare = threads == 1 ? 1 : 1 / (SUBTREES_PER_THREAD * threads);
  keepDuplicates(duplicatesKept);
  const list = currentMoves();
  const leaves =
    state.side == Side.Near
      ? countTree<Near, Far>(state.own, state.enemy, state.kings, list, depth, 1, false)
      : countTree<Far, Near>(state.own, state.enemy, state.kings, list, depth, 1, false);
  keepDuplicates(false);
  return leaves;
}
