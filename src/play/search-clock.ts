// From the clock that a protocol gives to the one that a search takes.

import type { SearchOptions } from "../engine/types.js";

export type Clock = NonNullable<SearchOptions["clock"]>;

/** The moves that a clock must last when it does not say. */
const EXPECTED_MOVES = 24;
/** However much a negative increment will cost, this share of the clock is left to think with. */
const LEAST_SHARE = 0.25;
/** A move that was pondered takes no more than this share of the clock. */
const LARGEST_SHARE = 0.5;

function movesAhead(movesToGo = EXPECTED_MOVES): number {
  return Math.min(movesToGo, EXPECTED_MOVES);
}

/**
 * Hub adds the increment before the move, but some controllers have added it already. Under
 * either reading the larger of the two is there. A negative increment is lag that each move will cost.
 */
export function clockOf(timeMs: number, incrementMs = 0, movesToGo?: number): Clock {
  const added = timeMs + incrementMs;
  const remainingMs =
    incrementMs < 0
      ? Math.max(timeMs + incrementMs * movesAhead(movesToGo), added * LEAST_SHARE)
      : Math.max(timeMs, Math.min(added, incrementMs));
  return {
    remainingMs: Math.max(remainingMs, 0),
    incrementMs: Math.max(incrementMs, 0),
    ...(movesToGo && { movesToGo }),
  };
}

/** One move's even part of a clock, for a search that began without one. */
export function evenPartMs({ remainingMs, incrementMs = 0, movesToGo }: Clock): number {
  return Math.min(remainingMs / movesAhead(movesToGo) + incrementMs, remainingMs * LARGEST_SHARE);
}
