// The hash table of one count. It holds whole positions, so a hit is never wrong.
// Within a count the depth tells the side to move, so that is not stored. A bucket
// is a cache line, with as many entries as fit: their tags, then their pieces.
//
//   tag: bits 0-7 depth, 8-63 leaves; 0 is no entry
//
// An entry is several words, so a thread that shares the table swaps the tag for
// `TAKEN` while it reads or writes the pieces. Nobody waits: a taken entry is a miss.

import { mix, PAIR_FITS_WORD } from "../board/bits";

type Tag = u64;

const BUCKET_BYTES: usize = 64;
const WAYS: usize = BUCKET_BYTES / (sizeof<Tag>() + 3 * sizeof<Bitboard>());
const TAG_BYTES: usize = sizeof<Tag>();
const DEPTH_BITS: Tag = 8;
const DEPTH_MASK: Tag = (1 << DEPTH_BITS) - 1;
/** No depth matches it, and no entry is worth more. */
const TAKEN: Tag = u64.MAX_VALUE;

export const UNKNOWN: i64 = -1;


@unmanaged
class Pieces {
  own: Bitboard;
  enemy: Bitboard;
  kings: Bitboard;


  @inline are(own: Bitboard, enemy: Bitboard, kings: Bitboard): bool {
    return ((this.own ^ own) | (this.enemy ^ enemy) | (this.kings ^ kings)) == 0;
  }
}

let table: usize = 0;
let buckets: u64 = 0;
let isShared = false;

/** The memory must be zeros, and serves one count. With no bytes there is no table. */
export function attachCounts(address: usize, bytes: usize, shared: bool): void {
  assert(address % BUCKET_BYTES == 0 && bytes % BUCKET_BYTES == 0);
  table = address;
  buckets = bytes / BUCKET_BYTES;
  isShared = shared;
}


@inline
export function hasTable(): bool {
  return buckets != 0;
}


@inline
export function bucketOf(own: Bitboard, enemy: Bitboard, kings: Bitboard, depth: i32): usize {
  const sides = PAIR_FITS_WORD ? mix(0, ((<u64>own) << 32) | enemy) : mix(mix(0, own), enemy);
  const key = mix(sides, ((<u64>kings) << DEPTH_BITS) | depth);
  return table + <usize>(((key >> 32) * buckets) >> 32) * BUCKET_BYTES;
}

/** Keeps the compiler from dropping the reads of `prefetch`. */
export let prefetched: u32 = 0;

/** WebAssembly has no prefetch, but reads that nothing waits for miss the cache side by side. */
@inline
export function prefetch(bucket: usize): void {
  prefetched ^= load<u32>(bucket);
}


@inline
function piecesAt(bucket: usize, way: usize): Pieces {
  return changetype<Pieces>(bucket + WAYS * TAG_BYTES + way * offsetof<Pieces>());
}

/** Takes an entry for this thread, if its tag is still the one that was seen. */
@inline
function take(tagAddress: usize, seen: Tag): bool {
  return seen != TAKEN && atomic.cmpxchg<Tag>(tagAddress, seen, TAKEN) == seen;
}

/** The leaves at a depth below a position, or `UNKNOWN`. */
export function recall(
  bucket: usize,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  depth: i32,
): i64 {
  for (let way: usize = 0; way < WAYS; way++) {
    const pieces = piecesAt(bucket, way);
    if (!pieces.are(own, enemy, kings)) continue;
    const tagAddress = bucket + way * TAG_BYTES;
    const tag = load<Tag>(tagAddress);
    if ((tag & DEPTH_MASK) != <Tag>depth) continue;
    if (isShared) {
      if (!take(tagAddress, tag)) return UNKNOWN;
      const unchanged = pieces.are(own, enemy, kings);
      atomic.store<Tag>(tagAddress, tag);
      if (!unchanged) return UNKNOWN;
    }
    return tag >> DEPTH_BITS;
  }
  return UNKNOWN;
}

/** Writes over the bucket's entry with the fewest leaves, which is the cheapest to count again. */
export function record(
  bucket: usize,
  own: Bitboard,
  enemy: Bitboard,
  kings: Bitboard,
  depth: i32,
  leaves: u64,
): void {
  let way: usize = 0;
  let least = load<Tag>(bucket);
  for (let other: usize = 1; other < WAYS; other++) {
    const tag = load<Tag>(bucket + other * TAG_BYTES);
    way = select<usize>(other, way, tag < least);
    least = min(least, tag);
  }

  const tagAddress = bucket + way * TAG_BYTES;
  if (isShared && !take(tagAddress, least)) return;
  const pieces = piecesAt(bucket, way);
  pieces.own = own;
  pieces.enemy = enemy;
  pieces.kings = kings;
  const tag = (leaves << DEPTH_BITS) | depth;
  if (isShared) atomic.store<Tag>(tagAddress, tag);
  else store<Tag>(tagAddress, tag);
}
