// The evaluation cache. A search meets most positions again, by another order of moves or in its
// next iteration. Each thread has its own, small enough for the processor's. An entry is one word:
//
//   bits 0-15 score    16 a capture is threatened    17-63 check

import { Key } from "../board/key";
import { EVAL_CACHE, EVAL_CACHE_BYTES, region } from "../memory";
import { Score } from "../search/score";

export type CachedEval = u64;

const CHECK_SHIFT: u64 = 17;

export function clearEvalCache(): void {
  memory.fill(region(EVAL_CACHE), 0, EVAL_CACHE_BYTES);
}

/** The key's highest bits pick the slot, and its lowest are the check. */
@inline
function slotOf(key: Key): usize {
  const slots = <u64>EVAL_CACHE_BYTES / sizeof<CachedEval>();
  return region(EVAL_CACHE) + <usize>(key >> (64 - ctz(slots))) * sizeof<CachedEval>();
}

/** What is left of the slot's check is 0 if the entry is this key's. */
@inline
export function probeEval(key: Key): CachedEval {
  return load<CachedEval>(slotOf(key)) ^ (key << CHECK_SHIFT);
}


@inline
export function isHit(entry: CachedEval): bool {
  return entry >> CHECK_SHIFT == 0;
}


@inline
export function cachedScore(hit: CachedEval): Score {
  return <i16>hit;
}


@inline
export function cachedThreat(hit: CachedEval): bool {
  return <bool>(hit >> 16);
}


@inline
export function storeEval(key: Key, score: Score, isThreatened: bool): void {
  store<CachedEval>(slotOf(key), (key << CHECK_SHIFT) | ((<u64>isThreatened) << 16) | (<u16>score));
}
