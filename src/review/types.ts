// The plain data of `dama-engine/review`.

import type { Line } from "../engine/types.js";
import type { Color, Move, Setup } from "../types.js";

/**
 * The limits are for each position. With none, each gets a million nodes. With no `timeMs` and up
 * to a million `nodes`, a review uses one thread and is the same on every run. Another `depth` or
 * `nodes` is repeatable on a cleared engine with one thread and no other work.
 */
export interface ReviewOptions {
  /** `Infinity` needs a `depth` or `nodes` as well. */
  timeMs?: number;
  depth?: number;
  nodes?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /**
   * Gets each move in the game's order, once no later one can change it, which is some ten plies
   * behind the search. `ply` is its index. If it throws, the review rejects with that error.
   */
  onMove?: (move: ReviewedMove, ply: number) => void;
}

/**
 * What a move gave away, in expected points: 1 for a win, and 0.5 for a draw.
 *
 * - `forced`: it was the only legal move.
 * - `best`: it scores as high as any, and `best` is then its own line.
 * - `good`: it gave away under 0.1. A slower win is good, and so is nearly any move in a lost game.
 * - `inaccuracy`, `mistake` and `blunder`: it gave away at least 0.1, 0.2 and 0.3. Turning a proven
 *   win into a draw, or a proven draw into a loss, gives away 0.5.
 */
export type Verdict = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  move: Move;
  color: Color;
  /** The best line from the position before the move, for the player who moved. */
  best: Line;
  /** Likewise, and it starts with `move`. It has what the review found later in the game. */
  played: Line;
  verdict: Verdict;
  /**
   * One move won here, and no other did. It is `best.pv[0]`, whether or not the player found it.
   * Its chance of a win is at least 0.8 and no other's is over a third, by proof or in two
   * searches. A forced move is no puzzle.
   */
  puzzle: boolean;
}

export interface Review {
  moves: ReviewedMove[];
  /**
   * From 0 to 100, or `null` for a side that had no choice to make. A move earns 100 if it gives
   * nothing away, falling evenly to 0 for a blunder, and accuracy is a weighted mean of those. With
   * p expected points before it, a move weighs 4p(1 − p), but at least 0.05, and at least the share
   * of its 100 that it lost.
   */
  accuracy: Record<Color, number | null>;
}

/** With no limit, each search gets a million nodes. A search that finds a proof stops early. */
export interface SolveOptions {
  /** The time for the whole solution, though a very long line runs over it. */
  timeMs?: number;
  /** For each of its searches, as `nodes` is. */
  depth?: number;
  nodes?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface SolutionStep {
  move: Move;
  /** The other moves that win here too. */
  others: Move[];
  /** The most stubborn defence. The last step has one only if it ends the game. */
  reply: Move | null;
}

export interface Solution {
  setup: Setup;
  /** Whether the side to move wins. If not, `steps` is empty. */
  wins: boolean;
  /** Whether `wins` is from a proof. Otherwise a move wins if its `wdl.win` is over a half. */
  proven: boolean;
  /**
   * They end with the game, or once the win is plain: the winner has come out of captures with more
   * pieces, and has a choice of winning moves. An unproven win is also plain where no capture is
   * due, and the winner has so come out ahead or most moves win.
   */
  steps: SolutionStep[];
}
