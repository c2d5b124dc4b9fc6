// What the generator and its workers say to each other.

import type { Ruleset } from "../house-rules.js";
import type { Place } from "../wasm/core.js";

export type Material = Record<"nearMen" | "farMen" | "nearKings" | "farKings", number>;

export interface SolverSetup {
  module: WebAssembly.Module;
  ruleset: Ruleset;
  pieces: number;
  place: Place;
  /** Addresses: of the worker's own memory, and of the first ending's values. */
  scratch: number;
  values: number;
}

/** Packs an ending, and keeps it at `checkpoint` for a run that resumes; or compares it with a packed one. */
export type Task = { checkpoint: string } | { packed: Uint8Array };

export interface Counts {
  wins: number;
  draws: number;
  losses: number;
}

export interface Solved {
  /** The most plies from a win to a capture or a man's move. */
  longestZeroing: number;
  packed?: Uint8Array;
  /** It came from its checkpoint. */
  restored?: boolean;
  wrongValues?: number;
  /** With the near side to move, and with the far one. */
  counts?: [Counts, Counts];
}

export interface FromSolver {
  index: number;
  share: number;
  solved?: Solved;
}
