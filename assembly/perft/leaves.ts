// The lowest plies of a count, where nearly all of its time goes. The last ply is
// counted without being played.

import { first, rest } from "../board/bits";
import { BOARD, DARK_ONLY } from "../board/constants";
import { Direction, opposite, step, stepInside } from "../board/geometry";
import { kingsAfter, kingsAfterPlain, Move } from "../board/move";
import { crowningRow, firstJumpWay, rowBeforeCrowning, secondJumpWay } from "../board/side";
import { setCountingRoutes } from "../movegen/capture-list";
import { countMoves } from "../movegen/count";
import { capturers } from "../movegen/jumps";
import { listMoves, listMovesGiven } from "../movegen/legal";
import { addPlainMoves } from "../movegen/plain";
import { endsAtOnce } from "../outcome";
import { LINE_MOVES } from "../rules";

/** `countLeaves` goes this deep at most. */
export const LEAF_DEPTH: i32 = 3;

// As a type parameter, so that each has a loop of its own.
class OnePly {}
class TwoPlies {}

let byRoute = false;

/** Whether routes with the same ends and victims count each, or once. */
export function keepDuplicates(keep: bool): void {
  byRoute = keep;
  setCountingRoutes(keep);
}

/** How many times a move counts. */
@inline
export function weight(move: Move): u64 {
  return byRoute && move.captured ? move.note : 1;
}

/** The replies to each step that the men can make in one direction. */
@inline
function countAfterSteps<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  mayCrown: bool,
  direction: Direction,
  list: Move,
): i32 {
  let leaves = 0;
  let targets = step(own & ~kings, direction) & (BOARD ^ (own | enemy));
  for (; targets; targets = rest(targets)) {
    const to = first(targets);
    const newKings = mayCrown ? kings | (to & crowningRow<Us>()) : kings;
    if (endsAtOnce(newKings, false)) continue;
    const moved = own ^ to ^ stepInside(to, opposite(direction));
    leaves += countMoves<Them>(list, enemy, moved, newKings, byRoute);
  }
  return leaves;
}

/** Listing the men's steps would cost a tenth of the whole count. */
@inline
function countAfterMen<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  mayCrown: bool,
  list: Move,
): i32 {
  const a = firstJumpWay<Us>();
  const b = secondJumpWay<Us>();
  let leaves = countAfterSteps<Us, Them>(own, enemy, kings, mayCrown, a, list);
  leaves += countAfterSteps<Us, Them>(own, enemy, kings, mayCrown, b, list);
  if (DARK_ONLY) return leaves;
  return leaves + countAfterSteps<Us, Them>(own, enemy, kings, mayCrown, opposite(b), list);
}

/** The replies to each plain move of `movers`. */
@inline
function countAfterListed<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  movers: Bitboard,
  list: Move,
): i32 {
  const end = addPlainMoves<Us>(list, movers, kings, BOARD ^ (own | enemy));
  let leaves = 0;
  for (let move = list; move != end; move = move.next) {
    const squares = move.squares;
    const newKings = LINE_MOVES ? kingsAfterPlain<Us>(squares, kings) : kings ^ squares;
    if (!endsAtOnce(newKings, false))
      leaves += countMoves<Them>(end, enemy, own ^ squares, newKings, byRoute);
  }
  return leaves;
}

/** The last two plies. Apart from the recursion, its loops keep their registers. */
function countReplies<Us, Them>(own: Bitboard, enemy: Bitboard, kings: Bitboard, list: Move): u64 {
  const pieces = capturers<Us>(own, enemy, kings);
  if (pieces) {
    const end = listMovesGiven<Us>(list, pieces, own, enemy, kings, own);
    return countBelow<Us, Them, OnePly>(own, enemy, kings, list, end);
  }
  if (LINE_MOVES) return countAfterListed<Us, Them>(own, enemy, kings, own, list);
  // With no king to think of, half of the code drops out.
  if (!(kings | (own & rowBeforeCrowning<Us>())))
    return countAfterMen<Us, Them>(own, enemy, 0, false, list);
  const leaves = countAfterMen<Us, Them>(own, enemy, kings, true, list);
  return own & kings
    ? leaves + countAfterListed<Us, Them>(own, enemy, kings, own & kings, list)
    : leaves;
}

/** The leaves below the moves of a list. `Plies` says how far below. */
function countBelow<Us, Them, Plies>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  end: Move,
): u64 {
  let leaves: u64 = 0;
  for (let move = list; move != end; move = move.next) {
    const newKings = kingsAfter<Us>(move, kings);
    if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
    const theirs = enemy ^ move.captured;
    const below =
      idof<Plies>() == idof<TwoPlies>()
        ? countReplies<Them, Us>(theirs, move.moved(own), newKings, end)
        : <u64>countMoves<Them>(end, theirs, move.moved(own), newKings, byRoute);
    leaves += below * weight(move);
  }
  return leaves;
}

export function countLeaves<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  depth: i32,
): u64 {
  assert(depth > 0 && depth <= LEAF_DEPTH);
  if (depth == 1) return <u64>countMoves<Us>(list, own, enemy, kings, byRoute);
  if (depth == 2) return countReplies<Us, Them>(own, enemy, kings, list);
  const end = listMoves<Us>(list, own, enemy, kings, own);
  return countBelow<Us, Them, TwoPlies>(own, enemy, kings, list, end);
}
