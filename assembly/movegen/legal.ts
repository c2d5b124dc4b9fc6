// The legal moves of a position: captures, then plain moves where they are allowed.

import { BOARD } from "../board/constants";
import { Move, MOVE_BYTES } from "../board/move";
import { State } from "../board/state";
import { MOVE_STACK, MOVE_STACK_BYTES, region } from "../memory";
import { OPTIONAL_CAPTURE } from "../rules";
import { listCaptures } from "./captures";
import { capturers } from "./jumps";
import { plainMovers } from "./king-streak";
import { addPlainMoves, hasPlainMove, MAX_PLAIN_MOVES } from "./plain";

function hasRoomForPlainMoves(list: Move): bool {
  const start = changetype<usize>(list) - region(MOVE_STACK);
  return start <= MOVE_STACK_BYTES - MAX_PLAIN_MOVES * MOVE_BYTES;
}

/** `listMoves`, given the `capturers`. */
@inline
export function listMovesGiven<Us>(
  list: Move,
  pieces: Bitboard,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  movers: Bitboard,
): Move {
  assert(hasRoomForPlainMoves(list) && !(pieces & ~own) && !(movers & ~own));
  if (pieces) {
    list = listCaptures<Us>(list, pieces, own, enemy, kings);
    if (!OPTIONAL_CAPTURE) return list;
  }
  return addPlainMoves<Us>(list, movers, kings, BOARD ^ (own | enemy));
}

/** Lists the moves at `list`, and returns its end. Only `movers` may make plain moves. */
@inline
export function listMoves<Us>(
  list: Move,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  movers: Bitboard,
): Move {
  return listMovesGiven<Us>(list, capturers<Us>(own, enemy, kings), own, enemy, kings, movers);
}


@inline
export function listMovesOf<Us>(state: State, list: Move): Move {
  return listMoves<Us>(list, state.own, state.enemy, state.kings, plainMovers(state));
}

export function hasMove<Us>(state: State): bool {
  return (
    hasPlainMove<Us>(plainMovers(state), state.kings, state.empty) ||
    capturers<Us>(state.own, state.enemy, state.kings) != 0
  );
}
