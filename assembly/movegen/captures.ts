// The legal captures of a position. Most positions have only single jumps by
// men, which are found for all men at once; the rest are walked piece by piece.

import { bit, first, firstSquare, rest } from "../board/bits";
import { BOARD } from "../board/constants";
import {
  Direction,
  opposite,
  Square,
  squareBetween,
  squareBeyond,
  stepInside,
} from "../board/geometry";
import { endsOf, Move } from "../board/move";
import { crowningRow, firstJumpWay, secondJumpWay } from "../board/side";
import { CROWN_IN_CAPTURE, MEN_CAPTURE_BACKWARD, ORTHOGONAL_CAPTURES } from "../rules";
import { captureListEnd, openCaptureList } from "./capture-list";
import { manTakeOffs, MEN_JUMP_BOTH_WAYS, preyOfMen, takeOffs } from "./jumps";
import { KINGS_RANK_HIGHER } from "./precedence";
import { Listing, walkCaptures } from "./walk";


@inline
function landings(men: Bitboard, direction: Direction, prey: Bitboard, empty: Bitboard): Bitboard {
  return stepInside(stepInside(men & takeOffs(direction, prey, empty), direction), direction);
}

/** Where the captures end, if every one is a single jump by a man and all are of one rank; else none. */
@inline
export function singleJumpLandings<Us>(
  pieces: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): Bitboard {
  if (ORTHOGONAL_CAPTURES || pieces & kings) return 0;
  if (KINGS_RANK_HIGHER && enemy & kings) return 0;
  const prey = preyOfMen(enemy, kings);
  let reached = landings(pieces, firstJumpWay<Us>(), prey, empty);
  reached |= landings(pieces, secondJumpWay<Us>(), prey, empty);
  if (MEN_CAPTURE_BACKWARD) reached |= landings(pieces, opposite(firstJumpWay<Us>()), prey, empty);
  if (MEN_JUMP_BOTH_WAYS) reached |= landings(pieces, opposite(secondJumpWay<Us>()), prey, empty);
  // The man's own square is not in `empty`, which rules out jumping straight back.
  const goOnFrom = manTakeOffs<Us>(prey, empty) | (CROWN_IN_CAPTURE ? crowningRow<Us>() : 0);
  return reached & goOnFrom ? 0 : reached;
}


@inline
function addJump(end: Move, from: Square, over: Square, to: Square): Move {
  assert(bit(from) & BOARD && bit(over) & BOARD && bit(to) & BOARD);
  end.captured = bit(over);
  end.ends = endsOf(from, to);
  end.note = 1;
  return end.next;
}


@inline
function addSingleJumps(
  end: Move,
  men: Bitboard,
  direction: Direction,
  prey: Bitboard,
  empty: Bitboard,
): Move {
  for (men &= takeOffs(direction, prey, empty); men; men = rest(men)) {
    const from = firstSquare(men);
    end = addJump(end, from, squareBeyond(from, direction, 1), squareBeyond(from, direction, 2));
  }
  return end;
}

/** Lists captures by walking each of `pieces`, and returns the list's end. */
export function walkAllCaptures<Us>(
  list: Move,
  pieces: Bitboard,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
): Move {
  openCaptureList(list);
  for (; pieces; pieces = rest(pieces)) walkCaptures<Us, Listing>(first(pieces), own, enemy, kings);
  return captureListEnd();
}

/** Lists the legal captures, given the `capturers`, and returns the list's end. */
@inline
export function listCaptures<Us>(
  list: Move,
  pieces: Bitboard,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
): Move {
  const empty = BOARD ^ (own | enemy);
  const reached = singleJumpLandings<Us>(pieces, enemy, kings, empty);
  if (!reached) return walkAllCaptures<Us>(list, pieces, own, enemy, kings);
  // Most often there is just one, which needs no guess at its direction.
  if (!(rest(pieces) | rest(reached))) {
    const from = firstSquare(pieces);
    const to = firstSquare(reached);
    return addJump(list, from, squareBetween(from, to), to);
  }
  const prey = preyOfMen(enemy, kings);
  let end = addSingleJumps(list, pieces, firstJumpWay<Us>(), prey, empty);
  end = addSingleJumps(end, pieces, secondJumpWay<Us>(), prey, empty);
  if (!MEN_JUMP_BOTH_WAYS) return end;
  if (MEN_CAPTURE_BACKWARD)
    end = addSingleJumps(end, pieces, opposite(firstJumpWay<Us>()), prey, empty);
  return addSingleJumps(end, pieces, opposite(secondJumpWay<Us>()), prey, empty);
}
