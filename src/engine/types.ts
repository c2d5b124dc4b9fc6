// The engine's public interface.

import type { Game } from "../game/game.js";
import type { Move, SetupInput } from "../types.js";

/** A browser's `Worker`, or one from `node:worker_threads`, that runs `dama-engine/worker`. */
export interface EngineWorker {
  postMessage(message: unknown): void;
  terminate(): unknown;
}

/** The full evaluation adds tables of patterns to the small one, and fetches up to 2 MB for them. */
export type Evaluation = "small" | "full";

export interface EngineOptions {
  /** The hash table's size; 16 by default. */
  hashMb?: number;
  /** How many threads search and count; 1 by default, and wherever there is no `SharedArrayBuffer`. */
  threads?: number;
  /** How many calls run at once, each with its own threads and hash table; 1 by default. */
  concurrency?: number;
  /** Endgame tables: the built-in ones by default, or none, or also those in a folder or at a URL. */
  tables?: boolean | string | URL;
  /** Uses the tables only for up to this many pieces. */
  tablePieces?: number;
  /** "full" by default. A level always plays with the small one. */
  evaluation?: Evaluation;
  /** False runs the first thread in the calling one. A function supplies a new worker each time. */
  worker?: boolean | (() => EngineWorker);
}

/** The first limit reached stops the search. With none, it takes 1,000 ms. */
export interface SearchOptions {
  /** Infinity: until aborted. */
  timeMs?: number;
  depth?: number;
  nodes?: number;
  /** It runs from the call, so time in the queue counts. */
  clock?: { remainingMs: number; incrementMs?: number; movesToGo?: number };
  /** 1 to 10; full strength by default. With no seed, a level picks one at random. */
  level?: number;
  /** Varies the choice among nearly equal moves, repeatably. */
  seed?: number;
  /** Answers at once from the opening book, where that has the position; false by default. */
  book?: boolean;
  /** Uses one thread, a small hash table and nothing that earlier searches learned, as a level does. */
  fresh?: boolean;
  /** How many best lines to find. */
  multiPv?: number;
  /** Choose among these only. */
  rootMoves?: readonly string[];
  /** Stops the search, which resolves with its best move so far. */
  signal?: AbortSignal;
  /** Called as each depth is finished. */
  onInfo?: (progress: SearchResult) => void;
}

export interface Line {
  /** In hundredths of a man, for the side to move. */
  score: number;
  /** The win comes in this many plies or fewer; negative for a loss; 0 in a game already won or lost. */
  winIn: number | null;
  /** The result for the side to move, with best play under the draw rules, where it is proved. */
  proven: "win" | "draw" | "loss" | null;
  /** How games between full-strength engines end from here, for the side to move. The shares add up to 1. */
  wdl: { win: number; draw: number; loss: number };
  pv: Move[];
}

export interface SearchResult extends Line {
  /** Null only where there is no legal move. */
  move: Move | null;
  lines: Line[];
  depth: number;
  nodes: number;
  /** How many positions the endgame tables answered. */
  tableHits: number;
  timeMs: number;
  nps: number;
  /** How many threads searched. `nodes` counts those of all. */
  threads: number;
  /** The one that the search used. */
  evaluation: Evaluation;
  aborted: boolean;
  /** Whether the move is from the opening book, with no search. */
  book: boolean;
}

export interface PerftOptions {
  /** Whether routes with the same ends and victims count once, as by default, or each. */
  duplicates?: "merged" | "kept";
  /** Also count below each move. */
  divide?: boolean;
  /** Counts with a hash table of this size, made for the call; none by default. Counts stay exact. */
  hashMb?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

export interface PerftResult {
  nodes: number;
  timeMs: number;
  duplicates: "merged" | "kept";
  divide?: { move: Move; nodes: number }[];
}

/** Calls start in order, each on the position as it was when called. */
export interface Engine {
  search(position: Game | SetupInput, options?: SearchOptions): Promise<SearchResult>;
  perft(position: Game | SetupInput, depth: number, options?: PerftOptions): Promise<PerftResult>;
  /** Each position's static score for the side to move, once the captures that are due are played out. */
  evaluate(positions: readonly (Game | SetupInput)[]): Promise<number[]>;
  /** Forgets what earlier searches learned. */
  clear(): Promise<void>;
  /** Ends the workers. Pending and later calls reject with `DISPOSED`. */
  dispose(): Promise<void>;
}
