// Collects the routes of a position into moves: those of the highest rank, with
// routes that have the same ends and victims merged.

import { bit, count, rest } from "../board/bits";
import { Square } from "../board/geometry";
import { endsOf, Move, MOVE_BYTES } from "../board/move";
import { MAX_MOVES, MAX_PLY } from "../contract";
import { MOVE_STACK, MOVE_STACK_BYTES, region } from "../memory";
import { MANY_ROUTES, REMOVE_AT_ONCE } from "../rules";
import { overflow } from "./effort";
import { MAX_PLAIN_MOVES } from "./plain";
import { Rank } from "./precedence";
import { isFirstVisit } from "./visited";

/** No position has more single jumps. */
const MAX_SINGLE_JUMPS: i32 = 200;
const MAX_UNCHECKED_MOVES: i32 = MAX_SINGLE_JUMPS + MAX_PLAIN_MOVES;
/** Multiple captures stop short of the stack's end, so that no other move needs a check. */
const CAPTURES_END: usize =
  MOVE_STACK + MOVE_STACK_BYTES - (MAX_PLY + 2) * MAX_UNCHECKED_MOVES * MOVE_BYTES;

/** Two routes are one move only round a ring of four victims, unless a piece may turn more sharply. */
const FEWEST_FOR_TWINS: i32 = MANY_ROUTES || REMOVE_AT_ONCE ? 2 : 4;

let start: Move = changetype<Move>(0);
let end: Move = changetype<Move>(0);
let bestRank: Rank = 0;
let countingRoutes = false;

/** Whether each capture's `note` must be its exact number of routes. */
export function setCountingRoutes(counting: bool): void {
  countingRoutes = counting;
}


@inline
export function openCaptureList(list: Move): void {
  start = list;
  end = list;
  bestRank = 0;
}


@inline
export function captureListEnd(): Move {
  return end;
}

/** The rank of the captures in the list. */
export function legalRank(): Rank {
  return bestRank;
}


@inline
export function worthListing(victim: Bitboard, behind: Bitboard, captured: Bitboard): bool {
  return !MANY_ROUTES || countingRoutes || isFirstVisit(victim, behind, captured, 0);
}


@inline
export function listCapture(from: Square, to: Square, captured: Bitboard, rank: Rank): void {
  assert(captured && !(captured & bit(from)));
  if (rank < bestRank) return;
  if (rank > bestRank) {
    bestRank = rank;
    end = start;
  }
  const ends = endsOf(from, to);
  if (rest(captured)) {
    // One piece's moves lie together, so the search for a twin stops at another's.
    const first = count(captured) < FEWEST_FOR_TWINS ? end : start;
    for (let twin = end; twin != first;) {
      twin = twin.plus(-1);
      if (twin.from != from) break;
      if (twin.ends == ends && twin.captured == captured) {
        twin.note++;
        return;
      }
    }
    const full = end.slotsAfter(start) >= MAX_MOVES - MAX_UNCHECKED_MOVES;
    if (full || changetype<usize>(end) >= region(CAPTURES_END)) {
      overflow();
      return;
    }
  }
  const move = end;
  move.captured = captured;
  move.ends = ends;
  move.note = 1;
  end = move.next;
}
