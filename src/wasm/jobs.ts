// What a thread is asked to do, and what it reports.

import type { Ruleset } from "../house-rules.js";
import type { Needs } from "./layout.js";

/** A position with its draw counts, as the core wrote it. It is never changed. */
export type State = Uint8Array;

/** A thread's place among those that share a memory. The leader has rank 0. */
export interface ThreadInfo {
  rank: number;
  threads: number;
  /** The memory of the `SharedSignals`. One thread has none. */
  signals: SharedArrayBuffer | undefined;
}

/** So much of a hash table is touched, or emptied, in a few milliseconds. */
export const HASH_PART_BYTES = 2 ** 24;

/** What an engine's memory holds. Its hash table serves searches, or else a single count. */
export interface MemoryPlan extends Needs {
  use: "search" | "perft";
  bytes: number;
  /** The most that any job may ask for as its table. */
  hashBytes: number;
}

/** A file's place among those that a thread was told to keep. */
export type Kept = number;

/** All that it takes to play by one set of rules. */
export interface Program {
  module: WebAssembly.Module;
  ruleset: Ruleset;
  /** The contents of its file. */
  net: Uint8Array;
}

/** What a program needs for endings. */
export interface Endings {
  module: WebAssembly.Module;
  /** The contents of a file of tables, if there is one. Only the leader's copy is read. */
  tables: Uint8Array | undefined;
  /** They are the package's own, and so small. */
  isBuiltIn?: boolean;
}

export interface SearchJob {
  /** The position, after those that it could repeat. */
  states: State[];
  /** Indexes into the position's move list; at least one. */
  rootMoves: number[];
  depth: number;
  nodes: number;
  timeMs: number;
  clock?: { remainingMs: number; incrementMs: number; movesToGo: number } | undefined;
  lines: number;
  /** Misjudges the root's moves, as `seed` decides. */
  variety?: { seed: number; bias: number; oversightPercent: number } | undefined;
  /** Uses only this much of the hash table, nothing that earlier searches learned, and no helper. */
  freshHashBytes?: number | undefined;
  /** The patterns must have been loaded. */
  usesPatterns?: boolean;
  // These need the `Endings`.
  tablePieces?: number;
  maySolve?: boolean;
  mayProve?: boolean;
}

export interface SearchReport {
  /** Each move is an index into the list of the position before it. */
  lines: { score: number; isProvenDraw: boolean; moves: number[] }[];
  depth: number;
  nodes: number;
  tableHits: number;
  timeMs: number;
  threads: number;
}

export interface EvaluateJob {
  /** In a row: each position's state, after those that it could repeat. */
  states: Uint8Array;
  /** How many states each position has. */
  counts: number[];
  usesPatterns: boolean;
}

export interface PerftJob {
  states: State[];
  depth: number;
  keepDuplicates: boolean;
}

export interface PerftReport {
  /** One for each state. */
  counts: number[];
  timeMs: number;
}
