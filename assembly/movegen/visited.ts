// Remembers where one piece's capture has been. Under some rules, routes
// multiply, but those that have just made the same jump with the same victims go
// on alike, so only the first is followed. A forgotten entry costs time only.

import { count, firstSquare, mix } from "../board/bits";
import { region, VISITED, VISITED_BYTES } from "../memory";
import { MANY_ROUTES } from "../rules";


@unmanaged
class Visit {
  captured: u64;
  /** Bits 0-5 the victim, 6-11 the square behind it, 12-19 the caller's tag, then the walk's number. */
  jump: u64;
}

const VISIT_BYTES: i32 = 16;
const SLOTS: u64 = VISITED_BYTES / VISIT_BYTES;
/** Shorter captures have too few routes to repay a look-up. */
const FEWEST_VICTIMS: i32 = 4;

/** The workspace holds the walk's number, so that instances that share one never reuse it. */
@inline
function walkNumberAddress(): usize {
  return region(VISITED);
}


@inline
export function forgetVisits(): void {
  if (MANY_ROUTES) store<u64>(walkNumberAddress(), load<u64>(walkNumberAddress()) + 1);
}

function recordVisit(jump: u64, captured: u64): bool {
  const slot = 1 + (((mix(mix(0, captured), jump) >> 32) * (SLOTS - 1)) >> 32);
  const visit = changetype<Visit>(region(VISITED) + <usize>slot * VISIT_BYTES);
  jump |= load<u64>(walkNumberAddress()) << 20;
  if (visit.captured == captured && visit.jump == jump) return false;
  visit.captured = captured;
  visit.jump = jump;
  return true;
}

/** False if this walk has made the jump before, with the same victims and tag. */
@inline
export function isFirstVisit(
  victim: Bitboard,
  behind: Bitboard,
  captured: Bitboard,
  tag: i32,
): bool {
  if (!MANY_ROUTES || count(captured) < FEWEST_VICTIMS) return true;
  return recordVisit(firstSquare(victim) | (firstSquare(behind) << 6) | (tag << 12), captured);
}
