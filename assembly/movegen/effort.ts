// Keeps absurd positions from overflowing a list or hanging a thread. Jumps are counted
// only under rules that give a capture very many routes.

import { MAX_JUMPS } from "../contract";
import { MANY_ROUTES } from "../rules";

/** A move has been left out, so every result is void until the host has heard. */
export let overflowed: bool = false;
/** Jumps walked by this instance. */
export let jumps: i64 = 0;
let lastJump: i64 = 0;

export function overflow(): void {
  overflowed = true;
}

export function takeOverflow(): bool {
  const result = overflowed;
  overflowed = false;
  return result;
}


@inline
export function allowJumps(): void {
  if (MANY_ROUTES) lastJump = jumps + MAX_JUMPS;
}

/** Counts a jump, and says whether the walk may go on. */
@inline
export function mayJump(): bool {
  if (!MANY_ROUTES) return true;
  if (++jumps > lastJump) overflowed = true;
  return !overflowed;
}
