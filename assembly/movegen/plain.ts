// Moves that capture nothing.

import { bit, count, firstSquare, rest } from "../board/bits";
import { DARK_ONLY, WRAPS_ROUND } from "../board/constants";
import {
  Direction,
  DOWN_LEFT,
  LEFT,
  longestLine,
  NE,
  neighbours,
  NW,
  opposite,
  RIGHT,
  SE,
  slide,
  Square,
  squareBeyond,
  step,
  SW,
  UP_LEFT,
  UP_RIGHT,
} from "../board/geometry";
import { endsOf, Move } from "../board/move";
import { firstJumpWay, forward, forwardLeft, forwardRight, secondJumpWay } from "../board/side";
import { lineSight } from "../board/sight";
import { FLYING_KINGS, LINE_MOVES, STRAIGHT_MOVES } from "../rules";
import { addLineMoves, countLineMoves, lineTargets } from "./lines";

/** No position has more plain moves: within each line, an empty square is reached from two sides at most. */
export const MAX_PLAIN_MOVES: i32 = DARK_ONLY ? 200 : 340;

/** Where kings can go in one direction. Each square is reached by one king only. */
@inline
export function kingReach(kings: Bitboard, direction: Direction, empty: Bitboard): Bitboard {
  return FLYING_KINGS
    ? slide(kings, direction, empty, longestLine(direction))
    : step(kings, direction) & empty;
}


@inline
export function kingTargets(from: Square, empty: Bitboard): Bitboard {
  if (!FLYING_KINGS) return neighbours(bit(from)) & empty;
  let seen = lineSight(from, NE, empty) | lineSight(from, NW, empty);
  if (LINE_MOVES) seen |= lineSight(from, UP_RIGHT, empty) | lineSight(from, UP_LEFT, empty);
  return seen & empty;
}


@inline
export function manTargets<Us>(men: Bitboard, empty: Bitboard): Bitboard {
  if (STRAIGHT_MOVES)
    return (step(men, forward<Us>()) | step(men, LEFT) | step(men, RIGHT)) & empty;
  const diagonal = step(men, forwardLeft<Us>()) | step(men, forwardRight<Us>());
  return (LINE_MOVES ? diagonal | step(men, forward<Us>()) : diagonal) & empty;
}

/** Where one of `men` can go. */
@inline
export function targetsOfMan<Us>(man: Bitboard, men: Bitboard, empty: Bitboard): Bitboard {
  return LINE_MOVES ? lineTargets<Us>(man, men, empty) : manTargets<Us>(man, empty);
}

export function plainTargets<Us>(
  piece: Bitboard,
  own: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): Bitboard {
  return piece & kings
    ? kingTargets(firstSquare(piece), empty)
    : targetsOfMan<Us>(piece, own & ~kings, empty);
}


@inline
export function hasPlainMove<Us>(movers: Bitboard, kings: Bitboard, empty: Bitboard): bool {
  return manTargets<Us>(movers, empty) != 0 || (neighbours(movers & kings) & empty) != 0;
}

// Men that do not move in lines step in the directions in which they capture, other than backward.

@inline
function countSteps<Us>(men: Bitboard, empty: Bitboard): i32 {
  const total =
    count(step(men, firstJumpWay<Us>()) & empty) + count(step(men, secondJumpWay<Us>()) & empty);
  return DARK_ONLY ? total : total + count(step(men, opposite(secondJumpWay<Us>())) & empty);
}


@inline
export function countPlainMoves<Us>(movers: Bitboard, kings: Bitboard, empty: Bitboard): i32 {
  const men = movers & ~kings;
  let total = LINE_MOVES ? countLineMoves<Us>(men, empty) : countSteps<Us>(men, empty);
  kings &= movers;
  if ((!WRAPS_ROUND || FLYING_KINGS) && kings && !rest(kings))
    return total + count(kingTargets(firstSquare(kings), empty));
  if (kings) {
    total += count(kingReach(kings, NE, empty)) + count(kingReach(kings, NW, empty));
    total += count(kingReach(kings, SE, empty)) + count(kingReach(kings, SW, empty));
    if (LINE_MOVES)
      for (let way = UP_RIGHT; way <= DOWN_LEFT; way++)
        total += count(kingReach(kings, way, empty));
  }
  return total;
}


@inline
function addSteps(end: Move, pieces: Bitboard, direction: Direction, empty: Bitboard): Move {
  for (let movers = pieces & step(empty, opposite(direction)); movers; movers = rest(movers)) {
    const from = firstSquare(movers);
    end.captured = 0;
    end.ends = endsOf(from, squareBeyond(from, direction, 1));
    end = end.next;
  }
  return end;
}

function addKingMoves(end: Move, kings: Bitboard, empty: Bitboard): Move {
  for (; kings; kings = rest(kings)) {
    const from = firstSquare(kings);
    for (let targets = kingTargets(from, empty); targets; targets = rest(targets)) {
      end.captured = 0;
      end.ends = endsOf(from, firstSquare(targets));
      end = end.next;
    }
  }
  return end;
}

/** Adds the plain moves of `movers` at `end`, and returns the new end. */
@inline
export function addPlainMoves<Us>(
  end: Move,
  movers: Bitboard,
  kings: Bitboard,
  empty: Bitboard,
): Move {
  kings &= movers;
  // Among dark squares, a short king's steps forward are listed with the men's.
  const kingsGoApart = FLYING_KINGS || !DARK_ONLY;
  const steppers = kingsGoApart ? movers ^ kings : movers;
  if (LINE_MOVES) end = addLineMoves<Us>(end, steppers, empty);
  else {
    end = addSteps(end, steppers, firstJumpWay<Us>(), empty);
    end = addSteps(end, steppers, secondJumpWay<Us>(), empty);
    if (!DARK_ONLY) end = addSteps(end, steppers, opposite(secondJumpWay<Us>()), empty);
  }
  if (!kings) return end;
  if (kingsGoApart) return addKingMoves(end, kings, empty);
  end = addSteps(end, kings, opposite(firstJumpWay<Us>()), empty);
  return addSteps(end, kings, opposite(secondJumpWay<Us>()), empty);
}
