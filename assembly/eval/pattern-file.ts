// A file of patterns has, after the header of all data files, the net that was trained with them
// (`net-file.ts`), and then their weights.
//
// Most patterns are too rare to have weights of their own. So an entry is the sum of three: one for
// each end of its window, which is the window less its first third or its last, and a correction
// that few entries have. Little-endian:
//
//   u32 the number of corrections    u32 what a correction of 1 adds
//   each table's two ends: `ENTRY_BYTES` for each of their patterns, and zeros up to a multiple of 16
//   a byte for each correction: how many entries it lies past the one before, over all tables
//   a byte for each: to the weight for a full board    a byte for each: to that for an empty one

import { PATTERN_ENTRIES, PATTERN_TABLE_BYTES } from "../contract";
import { patternAddress } from "../host";
import { ENTRY_BYTES, placeWindows, showsKings, Table, TABLES } from "./windows";


@unmanaged
export class PatternFile {
  corrections: i32;
  step: i32;

  /** `end` is 0 for that of the low digits, and 1 for that of the high ones. */
  endOf(table: Table, end: i32): usize {
    let address = changetype<usize>(this) + offsetof<PatternFile>();
    for (let earlier = 0; earlier < table; earlier++) address += 2 * endBytesOf(earlier);
    return address + end * endBytesOf(table);
  }

  get gaps(): usize {
    return this.endOf(TABLES, 0);
  }

  get bytes(): usize {
    return this.gaps + 3 * this.corrections - changetype<usize>(this);
  }
}

/** The patterns of one end of a window. */
@inline
export function endEntriesOf(table: Table): i32 {
  return showsKings(table) ? 15625 : 6561;
}

/** The patterns of the squares that an end leaves out. */
@inline
export function strideOf(table: Table): i32 {
  return showsKings(table) ? 25 : 81;
}

function endBytesOf(table: Table): i32 {
  return (endEntriesOf(table) * ENTRY_BYTES + 15) & ~15;
}

/** Where the weights of a file are put to be unpacked. */
export function patternFileAddress(): usize {
  return patternAddress + <usize>PATTERN_TABLE_BYTES;
}


@inline
export function patternFile(): PatternFile {
  return changetype<PatternFile>(patternFileAddress());
}

export function patternFileBytes(): usize {
  return patternFile().bytes;
}

/** Its stores run a little past the table's end. */
function addUpEnds(table: Table): void {
  const start = patternAddress + table * PATTERN_ENTRIES * ENTRY_BYTES;
  const low = patternFile().endOf(table, 0);
  const high = patternFile().endOf(table, 1);
  const runBytes = strideOf(table) * ENTRY_BYTES;
  const endBytes = endEntriesOf(table) * ENTRY_BYTES;
  for (let run = 0; run < endEntriesOf(table); run++) {
    const weights = v128.load16_splat(high + run * ENTRY_BYTES);
    for (let at = 0; at < runBytes; at += 16) v128.store(start + run * runBytes + at, weights);
  }
  for (let run = 0; run < strideOf(table); run++) {
    for (let at = 0; at < endBytes; at += 16) {
      const address = start + run * endBytes + at;
      v128.store(address, i8x16.add_sat_s(v128.load(address), v128.load(low + at)));
    }
  }
}


@inline
function correct(weight: usize, correction: usize): void {
  const sum = <i32>load<i8>(weight) + load<i8>(correction) * patternFile().step;
  store<i8>(weight, max(-128, min(sum, 127)));
}

/** Fills the tables from the file at `patternFileAddress`. Its net must be unpacked afterwards. */
export function unpackPatterns(): void {
  assert(TABLES * PATTERN_ENTRIES * ENTRY_BYTES + 16 <= PATTERN_TABLE_BYTES);
  placeWindows();
  for (let table = 0; table < TABLES; table++) addUpEnds(table);
  const corrections = patternFile().corrections;
  const gaps = patternFile().gaps;
  let entry = patternAddress;
  for (let nth = 0; nth < corrections; nth++) {
    entry += <i32>load<u8>(gaps + nth) * ENTRY_BYTES;
    correct(entry, gaps + corrections + nth);
    correct(entry + 1, gaps + 2 * corrections + nth);
  }
}
