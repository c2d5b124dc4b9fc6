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
  /**
   * The hash table's size in MB: 16 by default, and at most 2,048. The room for solving endings is
   * twice as much, up to 256 MB, and is touched only when it is used.
   *
   * A change of variant or rules empties the table. That is slow for a large one, so only 16 MB are
   * emptied at once. Short searches keep to that part, and each empties 4 MB more. A long search
   * first empties it all: that is one with no `level` that may pass depth 12, 200,000 nodes and 3
   * seconds, and has no clock of 2 minutes or less. So above 16 MB, call `clear()` after a change
   * of variant if a short search must repeat a new engine's result exactly.
   */
  hashMb?: number;
  /**
   * How many threads search and count: 1 by default, and at most 256. Where there is no
   * `SharedArrayBuffer`, there is one. With more, a search's moves and scores differ from run to
   * run, whatever the `seed`. A level always searches on one thread.
   */
  threads?: number;
  /**
   * How many calls run at once, each with its own threads and hash table: 1 by default, and at most
   * 256. The other calls wait in a queue. Workers after the first start when they are needed.
   */
  concurrency?: number;
  /**
   * `true`, the default, uses the built-in endgame tables, and `false` uses none. A folder (in
   * Node) or a URL adds those that `dama tables build` wrote there.
   *
   * The built-in tables are fetched for the first search of nine pieces or fewer, and are used only
   * in such searches. A search waits for them for up to half of its `timeMs`, or a fiftieth of its
   * clock. One with only a `depth`, `nodes` or `level` waits for up to 15 seconds, so that its
   * result does not depend on what has arrived. If the fetch fails, the engine plays on without
   * them, and tries again at the next search.
   *
   * A folder's `tables.json` is read at once, and a variant's largest set at the first search that
   * needs it. A set of five or six pieces is used from the first move. It stays packed, in memory
   * that the threads share, beside a cache of at most 64 MB. A file that is missing from the
   * folder, and any file that is cut short, damaged or for other rules, is `INVALID_DATA`.
   */
  tables?: boolean | string | URL;
  /** Uses the tables only for positions of up to this many pieces. */
  tablePieces?: number;
  /**
   * `"full"`, the default, fetches its patterns as the built-in tables are fetched, and takes up to
   * 26 MB more memory. `"small"` never fetches them. Levels always use the small evaluation, and so
   * do variants that have no patterns.
   */
  evaluation?: Evaluation;
  /**
   * `false` runs the first thread in the calling one, for callers that are in a worker already. Any
   * further threads are still workers, unless the runtime has no `Worker`.
   *
   * A function must return a new worker that runs `dama-engine/worker`. It is called once for each
   * thread of each call that runs at once.
   */
  worker?: boolean | (() => EngineWorker);
}

/**
 * The first limit reached stops the search, but depth 1 is always finished. With no limit, clock or
 * level, it takes 1,000 ms.
 */
export interface SearchOptions {
  /**
   * The time to think, from 0. All of it is used, unless the end of the game or a draw is proven,
   * or depth 127 is finished. `Infinity` runs until it is aborted. Time in the queue does not
   * count.
   */
  timeMs?: number;
  /**
   * In plies, from 1; the search stops at 127. On a cleared engine with one thread, the result is
   * the same on every run.
   */
  depth?: number;
  /** How many positions to search, over all threads. It is repeatable as `depth` is. */
  nodes?: number;
  /**
   * The mover's clock. It runs from the call, so time in the queue counts. A forced move is
   * answered at once, and a move gets longer while its best move keeps changing. Below one second,
   * part of each increment is saved.
   *
   * The search leaves time for clocks that wait behind it in the queue: it plans with the lowest of
   * them, and divides its time by the length of the queue. A search with no clock takes all that it
   * was given, whoever waits.
   */
  clock?: { remainingMs: number; incrementMs?: number; movesToGo?: number };
  /**
   * From 1 to 10; full strength by default. With no seed, a level picks one at random.
   *
   * | Level | Search | Moves whose reply it overlooks | Misjudges by up to, in men |
   * | --: | --- | --: | --: |
   * | 1 | depth 1 | 90% | 2.5 |
   * | 2 | depth 1 | 50% | 1.2 |
   * | 3 | depth 1 | 20% | 0.8 |
   * | 4 | depth 2 | 8% | 0.6 |
   * | 5 | depth 3 | 3% | 0.45 |
   * | 6 | depth 4 | | 0.35 |
   * | 7 | depth 6 | | 0.25 |
   * | 8 | 7,000 nodes | | 0.18 |
   * | 9 | 25,000 nodes | | 0.11 |
   * | 10 | 300,000 nodes | | 0.02 |
   *
   * On 64 squares, levels 8 to 10 search twice those nodes.
   *
   * Levels 1 to 8 use no endgame tables, so that a beginner can win an ending against them. But
   * from level 3, a side with a king plays as level 10 once the other side has one piece left.
   */
  level?: number;
  /**
   * Varies, repeatably, a level's errors and the choice among moves within 0.04 men of the best.
   */
  seed?: number;
  /**
   * `true` answers at once from the opening book, where that has the position. The book gives its
   * best move, unless a `seed` or a `level` picks among its sound moves; the chosen one comes first
   * in `lines`. Each line is one move long, `depth` is 0, and `onInfo` is not called. If the book
   * does not load in time, or there are house rules, the position is searched.
   */
  book?: boolean;
  /**
   * `true` uses one thread, a hash table of 1 MB and nothing that earlier searches learned, as a
   * level does. Then `depth` or `nodes` gives the same result on every run.
   */
  fresh?: boolean;
  /** How many best lines to find: 1 by default, and at most 512. */
  multiPv?: number;
  /** The search chooses among these moves only. */
  rootMoves?: readonly string[];
  /**
   * Stops the search, which resolves with its best move so far. One that is still in the queue
   * resolves with a search of depth 1, made in the calling thread. Calls may share a signal.
   */
  signal?: AbortSignal;
  /** Gets a result as each depth is finished. If it throws, the search rejects with that error. */
  onInfo?: (progress: SearchResult) => void;
}

/** A line of play, and what the search makes of it. */
export interface Line {
  /**
   * In hundredths of a man, for the side to move. In giveaway games a man has no fixed worth, and
   * 100 stands for about 73% of the points.
   *
   * A win in n plies scores 30000 − n, and any proven win 24000 or more. A table's win that a draw
   * count may cut short scores from 23500 to 23900, above every evaluation. Losses mirror these,
   * and a proven draw scores 0.
   */
  score: number;
  /**
   * The win comes in this many plies or fewer. It is negative for a loss, 0 in a game that is
   * already won or lost, and `null` where no length is known.
   */
  winIn: number | null;
  /**
   * The result for the side to move, with best play under the draw rules, given the counts and
   * repetitions so far. It is `null` where there is no proof.
   */
  proven: "win" | "draw" | "loss" | null;
  /**
   * How games between full-strength engines end from here, for the side to move, in whole
   * thousandths that add up to 1. A proven result has all of it. A table's win that a count may cut
   * short gets 0.99, by convention, and no evaluation gets more.
   *
   * Otherwise it is a logistic model of the score, the number of pieces and the kings' share of
   * them. House rules use their variant's model or, where they turn the goal round, that of the
   * variant whose net they play with.
   */
  wdl: { win: number; draw: number; loss: number };
  /** The line's moves: the principal variation. */
  pv: Move[];
}

export interface SearchResult extends Line {
  /** The best move. It is `null` only where there is no legal move, and `lines` is then empty. */
  move: Move | null;
  /** As many lines as `multiPv` asked for, the best first. */
  lines: Line[];
  depth: number;
  nodes: number;
  /** How many positions the endgame tables answered. */
  tableHits: number;
  timeMs: number;
  /** Nodes a second. */
  nps: number;
  /** How many threads searched. `nodes` counts those of all. */
  threads: number;
  /** The evaluation that the search used. */
  evaluation: Evaluation;
  /** Whether the signal stopped the search. */
  aborted: boolean;
  /** Whether the move is from the opening book, with no search. */
  book: boolean;
}

export interface PerftOptions {
  /**
   * `"merged"`, the default, counts routes with the same ends and victims once, and `"kept"` counts
   * each. The usual English table keeps them, and differs from depth 12.
   */
  duplicates?: "merged" | "kept";
  /** Also counts below each move, or with `"kept"` below each of its routes, up to 9,999. */
  divide?: boolean;
  /**
   * Counts with a hash table of this size; none by default. It holds whole positions, so counts
   * stay exact. Such a count starts workers of its own, gives its memory back when it ends, and
   * leaves the engine's table as it was.
   */
  hashMb?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Gets the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface PerftResult {
  nodes: number;
  timeMs: number;
  duplicates: "merged" | "kept";
  divide?: { move: Move; nodes: number }[];
}

/**
 * Calls start in the order in which they were made, each on the position as it was when called. If
 * a worker dies, the others are ended, pending calls reject with `ENGINE_FAILED`, and the next call
 * gets new workers. An idle engine does not keep Node from exiting.
 */
export interface Engine {
  /**
   * Finds the best move. The search sees the game's history, so it knows the repetitions and draw
   * counts. A count that has already run out is started again.
   */
  search(position: Game | SetupInput, options?: SearchOptions): Promise<SearchResult>;
  /**
   * Counts the positions at a depth from 0 to 64; depth 0 counts 1. It ignores draws, resignation
   * and the Frisian king limit. A count that reaches 2^53 is `LIMIT_EXCEEDED`, never rounded.
   */
  perft(position: Game | SetupInput, depth: number, options?: PerftOptions): Promise<PerftResult>;
  /**
   * Gives each position's static score for the side to move, once the captures that are due have
   * been played out. It uses the engine's `evaluation` and no endgame table. The list may mix
   * variants. One bad position rejects the call, with its index in the message. Games are quickest,
   * then set-ups with a `fen` as `game.fen()` writes it; `moves` must be replayed.
   */
  evaluate(positions: readonly (Game | SetupInput)[]): Promise<number[]>;
  /** Forgets what earlier searches learned. */
  clear(): Promise<void>;
  /** Ends the workers. Pending and later calls reject with `DISPOSED`. */
  dispose(): Promise<void>;
}
