// The transposition table. Reading the main table, in buckets of four, is a cache miss that
// costs more than a shallow search saves. So shallow nodes use only a table of recent
// entries, small enough to stay in the processor's cache. An entry is one word:
//
//   bits  0-11 best move's ends    12-13 bound    14 exhaustive    15-17 age
//        18-24 depth               25-40 score    41-63 check
//
// An entry is read and written whole, and its move is only ever compared with
// generated ones, so a wrong entry cannot make an illegal move.

import { mix } from "../board/bits";
import { WIDE } from "../board/geometry";
import { Ends, ENDS_BITS } from "../board/move";
import { State } from "../board/state";
import { HELPER_TABLE_BYTES, WIN } from "../contract";
import { hashAddress, helperRank } from "../host";
import { helperTable } from "../memory";
import { KING_STREAK_LIMIT } from "../rules";
import { Depth, Score } from "./score";
import { thread } from "./thread";

export type Key = u64;
/** 0 is no entry. */
export type Entry = u64;

/** Which way the true score may lie from the stored one; both bits make it exact. */
export const LOWER_BOUND: i32 = 1;
export const UPPER_BOUND: i32 = 2;
/** With a bound: the score comes from a search that skipped no move. */
export const EXHAUSTIVE: i32 = 4;

const BUCKET_BYTES: usize = 32;
const CHECK_SHIFT: u64 = 41;
const AGES: i32 = 8;
/** What a search's age costs an entry when one must go, in plies of depth. */
const AGE_PENALTY: Depth = 8;

/** The recent table takes this much, or half of a smaller whole. */
const RECENT_BYTES: usize = 512 * 1024;

/** Has the thread use this much of the table. */
export function openHash(bytes: usize): void {
  const address = hashAddress;
  assert(bytes % (2 * BUCKET_BYTES) == 0 && bytes > 0 && address % BUCKET_BYTES == 0);
  const recentBytes = min(RECENT_BYTES, bytes / 2);
  // Near-leaf nodes write all the time, so threads that shared their table would fight over its cache lines.
  assert(recentBytes <= <usize>HELPER_TABLE_BYTES);
  thread().recentTable = helperRank ? helperTable() : address;
  thread().recentSlots = recentBytes / sizeof<Entry>();
  thread().mainTable = address + recentBytes;
  thread().buckets = (bytes - recentBytes) / BUCKET_BYTES;
}

/** The leader empties this much of the shared table, and a helper only its own. */
export function clearHash(bytes: usize): void {
  if (helperRank) memory.fill(helperTable(), 0, HELPER_TABLE_BYTES);
  else memory.fill(hashAddress, 0, bytes);
  thread().age = 0;
}

export function ageHash(): void {
  thread().age = (thread().age + 1) % AGES;
}

/** `salt` tells apart states that have the same pieces but not the same future. */
@inline
export function keyOf(state: State, salt: i32): Key {
  let extra = <u64>((salt << 1) | state.side);
  if (KING_STREAK_LIMIT) extra |= ((<u64>state.ownStreak) << 16) | ((<u64>state.enemyStreak) << 24);
  const key = WIDE
    ? mix(mix(mix(0, state.own), state.enemy), state.kings)
    : mix(0, ((<u64>state.own) << 32) | state.enemy);
  const last = mix(key, WIDE ? extra : (extra << 32) | state.kings);
  return last ^ (last >> 32);
}

/** The key's high half picks the bucket, and its low half is the check. */
@inline
function bucketOf(key: Key): usize {
  return thread().mainTable + <usize>(((key >> 32) * thread().buckets) >> 32) * BUCKET_BYTES;
}


@inline
function recentSlotOf(key: Key): usize {
  return (
    thread().recentTable + <usize>(((key >> 32) * thread().recentSlots) >> 32) * sizeof<Entry>()
  );
}


@inline
function belongsTo(entry: Entry, key: Key): bool {
  return (entry ^ (key << CHECK_SHIFT)) >> CHECK_SHIFT == 0;
}


@inline
export function entryEnds(entry: Entry): Ends {
  return (<i32>entry) & 0xfff;
}


@inline
export function entryBound(entry: Entry): i32 {
  return ((<i32>entry) >> 12) & 7;
}


@inline
export function entryDepth(entry: Entry): Depth {
  return ((<i32>entry) >> 18) & 127;
}


@inline
export function entryScore(entry: Entry): Score {
  return <i16>(entry >> 25);
}

/** Only a node that `isDeep` looks in the main table. */
@inline
export function probe(key: Key, isDeep: bool): Entry {
  const latest = load<Entry>(recentSlotOf(key));
  let entry = select<Entry>(latest, 0, belongsTo(latest, key));
  if (!isDeep) return entry;

  const bucket = bucketOf(key);
  const a = load<Entry>(bucket, 0);
  const b = load<Entry>(bucket, 8);
  const c = load<Entry>(bucket, 16);
  const d = load<Entry>(bucket, 24);
  entry = select<Entry>(d, entry, belongsTo(d, key));
  entry = select<Entry>(c, entry, belongsTo(c, key));
  entry = select<Entry>(b, entry, belongsTo(b, key));
  return select<Entry>(a, entry, belongsTo(a, key));
}

/** How much a slot's entry deserves to stay, with the slot's offset in the low five bits. */
@inline
function claimToStay(bucket: usize, offset: i32, key: Key): i32 {
  const entry = load<Entry>(bucket + offset);
  const searchesAgo = (thread().age - ((<i32>entry) >> 15)) & (AGES - 1);
  const worth = entryDepth(entry) - AGE_PENALTY * searchesAgo;
  return (select<i32>(-AGES * AGE_PENALTY, worth, belongsTo(entry, key)) << 5) | offset;
}

/** In the main table, it writes over the position's own entry, or else the bucket's least useful. */
@inline
export function storeEntry(
  key: Key,
  isDeep: bool,
  ends: Ends,
  bound: i32,
  depth: Depth,
  score: Score,
): void {
  assert(depth >= 0 && depth <= 127 && ends >> ENDS_BITS == 0);
  assert(bound & (LOWER_BOUND | UPPER_BOUND) && bound >> 3 == 0);
  assert(abs(score) <= WIN);
  const fields = <u64>(ends | (bound << 12) | (thread().age << 15) | (depth << 18));
  const entry = fields | ((<u64>(<u16>score)) << 25) | (key << CHECK_SHIFT);
  assert(entryScore(entry) == score && entryDepth(entry) == depth && belongsTo(entry, key));
  store<Entry>(recentSlotOf(key), entry);
  if (!isDeep) return;

  const bucket = bucketOf(key);
  const weakest = min(
    min(claimToStay(bucket, 0, key), claimToStay(bucket, 8, key)),
    min(claimToStay(bucket, 16, key), claimToStay(bucket, 24, key)),
  );
  store<Entry>(bucket + (weakest & 31), entry);
}
