// The plain data of `dama-engine/review`.

import type { Line } from "../engine/types.js";
import type { Color, Move } from "../types.js";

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
