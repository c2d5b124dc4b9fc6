// Moves that capture nothing.

import { bit, count, firstSquare, rest } from "../board/bits";
import { HAS_GAPS } from "../board/constants";
import {
  Direction,
  DOWN_LEFT,
  DOWN_RIGHT,
  longestLine,
  neighbours,
  opposite,
  slide,
  Square,
  squareBeyond,
  step,
  UP_LEFT,
  UP_RIGHT,
} from "../board/geometry";
import { endsOf, Move } from "../board/move";
import { forwardLeft, forwardRight } from "../board/side";
import { sight } from "../board/sight";
import { FLYING_KINGS } from "../rules";

/** No position has more plain moves: each empty square is reached from four sides at most. */
export const MAX_PLAIN_MOVES: i32 = 200;

/** Where kings can go in one direction. Each square is reached by one king only. */
@inline
export function kingReach(kings: Bitboard, direction: Direction, empty: Bitboard): Bitboard {
  return FLYING_KINGS
    ? slide(kings, direction, empty, longestLine(direction))
    : step(kings, direction) & empty;
}


@inline
function kingTargets(from: Square, empty: Bitboard): Bitboard {
  if (!FLYING_KINGS) return neighbours(bit(from)) & empty;
  const above = sight(from, UP_RIGHT, empty) | sight(from, UP_LEFT, empty);
  return (above | sight(from, DOWN_RIGHT, empty) | sight(from, DOWN_LEFT, empty)) & empty;
}


@inline
export function manTargets<Us>(men: Bitboard, empty: Bitboard): Bitboard {
  return (step(men, forwardLeft<Us>()) | step(men, forwardRight<Us>())) & empty;
}

export function plainTargets<Us>(piece: Bitboard, kings: Bitboard, empty: Bitboard): Bitboard {
  return piece & kings ? kingTargets(firstSquare(piece), empty) : manTargets<Us>(piece, empty);
}


@inline
export function hasPlainMove<Us>(movers: Bitboard, kings: Bitboard, empty: Bitboard): bool {
  return manTargets<Us>(movers, empty) != 0 || (neighbours(movers & kings) & empty) != 0;
}


@inline
export function countPlainMoves<Us>(movers: Bitboard, kings: Bitboard, empty: Bitboard): i32 {
  const men = movers & ~kings;
  let total =
    count(step(men, forwardLeft<Us>()) & empty) + count(step(men, forwardRight<Us>()) & empty);
  kings &= movers;
  if ((HAS_GAPS || FLYING_KINGS) && kings && !rest(kings))
    return total + count(kingTargets(firstSquare(kings), empty));
  if (kings) {
    total += count(kingReach(kings, UP_RIGHT, empty)) + count(kingReach(kings, UP_LEFT, empty));
    total += count(kingReach(kings, DOWN_RIGHT, empty)) + count(kingReach(kings, DOWN_LEFT, empty));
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

function addFlights(end: Move, kings: Bitboard, empty: Bitboard): Move {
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
  const steppers = FLYING_KINGS ? movers ^ kings : movers;
  end = addSteps(end, steppers, forwardLeft<Us>(), empty);
  end = addSteps(end, steppers, forwardRight<Us>(), empty);
  if (!kings) return end;
  if (FLYING_KINGS) return addFlights(end, kings, empty);
  end = addSteps(end, kings, opposite(forwardLeft<Us>()), empty);
  return addSteps(end, kings, opposite(forwardRight<Us>()), empty);
}
