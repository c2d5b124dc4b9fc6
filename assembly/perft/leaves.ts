// The lowest plies of a count, where nearly all of its time goes. The last ply is
// counted without being played.

import { kingsAfter, kingsAfterPlain, Move } from "../board/move";
import { rowBeforeCrowning } from "../board/side";
import { setCountingRoutes } from "../movegen/capture-list";
import { countMoves, listMoves } from "../movegen/legal";
import { endsAtOnce } from "../outcome";

/** `countLeaves` goes this deep at most. */
export const LEAF_DEPTH: i32 = 3;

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

/** The replies to each move of a list that has only plain ones. */
@inline
function countAfterPlain<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  mayHaveKings: bool,
  move: Move,
  end: Move,
): u64 {
  let leaves = 0;
  do {
    const ends = move.squares;
    move = move.next;
    const newKings = mayHaveKings ? kingsAfterPlain<Us>(ends, kings) : 0;
    if (endsAtOnce(newKings, false)) continue;
    leaves += countMoves<Them>(end, enemy, own ^ ends, newKings, byRoute);
  } while (move != end);
  return leaves;
}

/** The last two plies. Apart from the recursion, its loops keep their registers. */
function countReplies<Us, Them>(own: Bitboard, enemy: Bitboard, kings: Bitboard, list: Move): u64 {
  const end = listMoves<Us>(list, own, enemy, kings, own);
  if (list == end) return 0;
  // Captures come first in a list, so the loops below have only plain moves.
  if (list.captured) return countBelow<Us, Them>(own, enemy, kings, list, end, 1);
  // With no king to think of, half of the code drops out.
  return kings | (own & rowBeforeCrowning<Us>())
    ? countAfterPlain<Us, Them>(own, enemy, kings, true, list, end)
    : countAfterPlain<Us, Them>(own, enemy, 0, false, list, end);
}

/** The leaves one or two plies below the moves of a list. */
function countBelow<Us, Them>(
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  list: Move,
  end: Move,
  depth: i32,
): u64 {
  let leaves: u64 = 0;
  for (let move = list; move != end; move = move.next) {
    const newKings = kingsAfter<Us>(move, kings);
    if (endsAtOnce(newKings, (move.captured & kings) != 0)) continue;
    const theirs = enemy ^ move.captured;
    const below =
      depth == 2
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
  const end = listMoves<Us>(list, own, enemy, kings, own);
  return countBelow<Us, Them>(own, enemy, kings, list, end, depth - 1);
}
