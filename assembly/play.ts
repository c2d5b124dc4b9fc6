import { bit } from "./board/bits";
import { kingsAfter, Move } from "./board/move";
import { sideOf } from "./board/side";
import { State } from "./board/state";
import { advanceCounts } from "./draw-counts";
import { streakAfter } from "./movegen/king-streak";
import { KING_LOSS_ENDS_GAME, KING_STREAK_LIMIT } from "./rules";

/** Writes the state after a move into the trail's next slot, and returns it. */
@inline
export function play<Us>(state: State, move: Move): State {
  const captured = move.captured;
  const kings = state.kings;
  const byKing = (kings & bit(move.from)) != 0;
  const newKings = kingsAfter<Us>(move, kings);
  const moved = move.moved(state.own);

  const next = state.next;
  next.own = state.enemy ^ captured;
  next.enemy = moved;
  next.kings = newKings;
  next.side = sideOf<Us>() ^ 1;
  if (KING_STREAK_LIMIT) {
    next.ownStreak = state.enemyStreak;
    next.enemyStreak = streakAfter(state, move);
  }
  if (KING_LOSS_ENDS_GAME) next.lostKing = (captured & kings) != 0;
  advanceCounts(state, next, byKing, captured != 0);
  return next;
}
