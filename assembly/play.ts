import { bit } from "./board/bits";
import { isSameRank } from "./board/geometry";
import { crownedOnTheWay, kingsAfter, Move } from "./board/move";
import { crowningRow, sideOf } from "./board/side";
import { State } from "./board/state";
import { advanceCounts } from "./draw-counts";
import { MOVE_STACK, region } from "./memory";
import { streakAfter } from "./movegen/king-streak";
import { KING_LOSS_ENDS_GAME, KING_STREAK_LIMIT, STRAIGHT_MOVES } from "./rules";


@inline
function advance<Us>(state: State, move: Move, counts: bool): State {
  assert(state.side == sideOf<Us>() && state.allows(move));
  assert(changetype<usize>(state.plus(2)) <= region(MOVE_STACK));
  const captured = move.captured;
  const kings = state.kings;
  const next = state.next;
  const squares = move.squares;
  next.own = state.enemy ^ captured;
  next.enemy = state.own ^ squares;
  next.side = sideOf<Us>() ^ 1;
  if (KING_STREAK_LIMIT) {
    next.ownStreak = state.enemyStreak;
    next.enemyStreak = streakAfter(state, move);
  }
  if (KING_LOSS_ENDS_GAME) next.lostKing = (captured & kings) != 0;

  const isSideways = STRAIGHT_MOVES && isSameRank(move.from, move.to);
  // Most moves have no king to think of, and then this branch folds to a few stores.
  if (!(kings | (squares & crowningRow<Us>()) | crownedOnTheWay<Us>(move))) {
    next.kings = 0;
    if (counts) advanceCounts(state, 0, isSideways, captured != 0);
  } else {
    const newKings = kingsAfter<Us>(move, kings);
    next.kings = newKings;
    if (counts)
      advanceCounts(state, newKings, isSideways || (kings & bit(move.from)) != 0, captured != 0);
  }
  assert(next.isSound);
  return next;
}

/** Writes the state after a move into the state stack's next slot, and returns it. */
@inline
export function play<Us>(state: State, move: Move): State {
  return advance<Us>(state, move, true);
}


@inline
export function playWithoutCounts<Us>(state: State, move: Move): State {
  return advance<Us>(state, move, false);
}
