// What the prover has found out: a hash table that never overwrites one position with another.
// Lower counts are always better for the winner, so an entry keeps the highest with which a win is
// known to hold, and the lowest with which it is known to be cut short.

import { Proof } from "../contract";
import { Counts } from "../draw-counts";

/** Each has a byte for each lane, which is one more than the count; 0 where nothing is known. */
@unmanaged
class Entry {
  key: u64;
  holdsUpTo: u32;
  cutFrom: u32;
}
const ENTRY_BYTES: u32 = 16;
/** Stands for any count from here up. */
export const HIGHEST_COUNT: i32 = 254;

let table: usize = 0;
let slots: u32 = 0;
let used: u32 = 0;
/** As in an entry, for the last win that was found to hold. */
let lastHoldsUpTo: u32 = 0;

export function openProofTable(address: usize, bytes: usize): void {
  table = address;
  slots = <u32>bytes / ENTRY_BYTES;
  used = 0;
  memory.fill(table, 0, bytes);
}

export function clearProofTable(): void {
  if (used) openProofTable(table, slots * ENTRY_BYTES);
}

export function shareUsed(): f64 {
  return <f64>used / slots;
}


@inline
function entryAt(slot: u32): Entry {
  return changetype<Entry>(table + slot * ENTRY_BYTES);
}

/** The key's entry, or else the empty one that would be its. */
function entryOf(key: u64): Entry {
  assert(key && used < slots);
  let slot = <u32>(((key >> 32) * slots) >> 32);
  while (entryAt(slot).key && entryAt(slot).key != key) slot = (slot + 1) % slots;
  return entryAt(slot);
}


@inline
function unpack(bytes: u32): Counts {
  const lanes = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(i32x4.splat(bytes)));
  return i32x4.sub(lanes, i32x4.splat(1));
}


@inline
function pack(counts: Counts): u32 {
  const lanes = i32x4.add(counts, i32x4.splat(1));
  const halves = i16x8.narrow_i32x4_s(lanes, lanes);
  return i32x4.extract_lane(i8x16.narrow_i16x8_u(halves, halves), 0);
}

/** Those with which the win that was last looked up, or remembered, holds. */
@inline
export function highestCounts(): Counts {
  return unpack(lastHoldsUpTo);
}

/** For a win that no count can reach. */
export function holdsAlways(): Proof {
  lastHoldsUpTo = u32.MAX_VALUE;
  return Proof.Holds;
}


@inline
export function lookUp(key: u64, counts: Counts): Proof {
  const entry = entryOf(key);
  lastHoldsUpTo = entry.holdsUpTo;
  if (i32x4.all_true(i32x4.le_s(counts, highestCounts()))) return Proof.Holds;
  const isCut = entry.cutFrom != 0 && i32x4.all_true(i32x4.ge_s(counts, unpack(entry.cutFrom)));
  return isCut ? Proof.Cut : Proof.Open;
}


@inline
export function remember(key: u64, proof: Proof, counts: Counts): void {
  const entry = entryOf(key);
  used += <u32>!entry.key;
  entry.key = key;
  if (proof == Proof.Holds) lastHoldsUpTo = entry.holdsUpTo = pack(counts);
  else entry.cutFrom = pack(counts);
}
