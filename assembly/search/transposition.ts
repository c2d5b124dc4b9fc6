// The transposition table. Reading the main table, in buckets of four, is a cache miss that
// costs more than a shallow search saves. So shallow nodes use only a table of recent
// entries, which stays in the processor's cache until the search outgrows it. An entry is one word:
//
//   bits  0-11 best move's ends    12-13 bound    14 exhaustive    15-17 age
//        18-24 depth               25-40 score    41-63 check
//
// An entry is read and written whole, and its move is only ever compared with
// generated ones, so a wrong entry cannot make an illegal move.

import { Key, keyOfPieces } from "../board/key";
import { Ends, ENDS_BITS } from "../board/move";
import { State } from "../board/state";
import { Request, WIN } from "../contract";
import { hashAddress, helperRank } from "../host";
import { KING_STREAK_LIMIT } from "../rules";
import { Depth, Score } from "./score";
import { requested, thread } from "./thread";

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

/** The recent table starts each search at this size, and has room to grow to half of the whole, up to a limit. */
const FIRST_RECENT_BYTES: usize = 512 * 1024;
const MOST_RECENT_BYTES: usize = 64 * 1024 * 1024;
/** It is doubled once the search has this many nodes for each of its entries. */
const NODES_PER_RECENT_ENTRY: i64 = 8;

/** Has the thread use this much of the table. */
export function openHash(bytes: usize): void {
  assert(bytes % (2 * BUCKET_BYTES) == 0 && bytes > 0 && hashAddress % BUCKET_BYTES == 0);
  const halfBits: usize = 30 - clz(<u32>bytes);
  const room = min<usize>(MOST_RECENT_BYTES, 1 << halfBits);
  // Threads gain more from one another's entries than they lose by fighting over cache lines.
  const first = requested(Request.Threads) > 1 ? room : min(FIRST_RECENT_BYTES, room);
  thread().recentMask = first - sizeof<Entry>();
  thread().mainTable = hashAddress + room;
  thread().buckets = (bytes - room) / BUCKET_BYTES;
}

/** Called between iterations. A copy of the table keeps every entry where it will be looked for. */
export function growRecentTable(): void {
  while (true) {
    const bytes = thread().recentMask + sizeof<Entry>();
    const isCrowded = thread().nodes >= NODES_PER_RECENT_ENTRY * (bytes / sizeof<Entry>());
    if (!isCrowded || hashAddress + bytes == thread().mainTable) return;
    memory.copy(hashAddress + bytes, hashAddress, bytes);
    thread().recentMask += bytes;
  }
}

/** The leader empties this much of the table, for all threads. */
export function clearHash(bytes: usize): void {
  if (!helperRank) memory.fill(hashAddress, 0, bytes);
  thread().age = 0;
}

export function ageHash(): void {
  thread().age = (thread().age + 1) % AGES;
}

/** `salt` tells apart states that have the same pieces but not the same future. */
@inline
export function keyOf(state: State, salt: i32): Key {
  let extra = <u64>((salt << 1) | state.side);
  if (KING_STREAK_LIMIT) extra ^= ((<u64>state.ownStreak) << 16) | ((<u64>state.enemyStreak) << 24);
  const key = keyOfPieces(state.own, state.enemy, state.kings, extra);
  return key ^ (key >> 32);
}

/** The key's high half picks the bucket, and its low half is the check. */
@inline
function bucketOf(key: Key): usize {
  return thread().mainTable + <usize>(((key >> 32) * thread().buckets) >> 32) * BUCKET_BYTES;
}


@inline
function recentSlotOf(key: Key): usize {
  return hashAddress + ((<usize>(key >> 32)) & thread().recentMask);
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
