// The plain moves of men that advance in lines. A move takes any man of an unbroken line to the
// free square at its head, which leaves the board as if each man before it had stepped once.

import { count, firstSquare, rest } from "../board/bits";
import { Direction, LONGEST_LINE, opposite, slide, squareBeyond, step } from "../board/geometry";
import { endsOf, Move } from "../board/move";
import { forward, forwardLeft, forwardRight } from "../board/side";

/** The men that can move in a direction. */
@inline
function moversAlong(men: Bitboard, direction: Direction, empty: Bitboard): Bitboard {
  return slide(empty, opposite(direction), men, LONGEST_LINE);
}


@inline
export function countLineMoves<Us>(men: Bitboard, empty: Bitboard): i32 {
  const diagonal =
    count(moversAlong(men, forwardLeft<Us>(), empty)) +
    count(moversAlong(men, forwardRight<Us>(), empty));
  return diagonal + count(moversAlong(men, forward<Us>(), empty));
}


@inline
function pastHead(man: Bitboard, direction: Direction, men: Bitboard): Bitboard {
  return step(man | slide(man, direction, men, LONGEST_LINE), direction);
}

/** Where one of `men` can go. */
export function lineTargets<Us>(man: Bitboard, men: Bitboard, empty: Bitboard): Bitboard {
  const diagonal = pastHead(man, forwardLeft<Us>(), men) | pastHead(man, forwardRight<Us>(), men);
  return (diagonal | pastHead(man, forward<Us>(), men)) & empty;
}


@inline
function addLines(end: Move, men: Bitboard, direction: Direction, empty: Bitboard): Move {
  const back = opposite(direction);
  let length = 1;
  for (let rears = men & step(empty, back); rears; rears = men & step(rears, back), length++) {
    for (let left = rears; left; left = rest(left)) {
      const from = firstSquare(left);
      end.captured = 0;
      end.ends = endsOf(from, squareBeyond(from, direction, length));
      end = end.next;
    }
  }
  return end;
}

export function addLineMoves<Us>(end: Move, men: Bitboard, empty: Bitboard): Move {
  end = addLines(end, men, forward<Us>(), empty);
  end = addLines(end, men, forwardLeft<Us>(), empty);
  return addLines(end, men, forwardRight<Us>(), empty);
}
