// The plain data of `dama-engine/review`.

import type { Line } from "../engine/types.js";
import type { Color, Move, Setup } from "../types.js";

/** The limits are for each position. With none, each gets a million nodes. */
export interface ReviewOptions {
  timeMs?: number;
  depth?: number;
  nodes?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called for each move in the game's order, once no later one can change it. `ply` is its index. */
  onMove?: (move: ReviewedMove, ply: number) => void;
}

export type Verdict = "forced" | "best" | "good" | "inaccuracy" | "mistake" | "blunder";

export interface ReviewedMove {
  move: Move;
  color: Color;
  /** From the position before the move, for the player who moved. */
  best: Line;
  /** Likewise, and it starts with `move`. It has what the review found later in the game. */
  played: Line;
  verdict: Verdict;
  /** One move won here, and no other did. It is the first of `best`. */
  puzzle: boolean;
}

export interface Review {
  moves: ReviewedMove[];
  /** From 0 to 100; null for a side that had no choice to make. */
  accuracy: Record<Color, number | null>;
}

/** With no limit, each search gets a million nodes. */
export interface SolveOptions {
  /** For the whole solution. */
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
  /** For the side to move. If not, `steps` is empty. */
  wins: boolean;
  /** Whether `wins` is from a proof, and not a judgement by `wdl`. */
  proven: boolean;
  /** They end with the game, or where the win has become plain. */
  steps: SolutionStep[];
}
