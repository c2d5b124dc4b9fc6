// The levels of play. Each is a budget of work, so it plays alike on any machine.

import type { BoardRow } from "../boards.js";
import type { TOP_LEVEL } from "../checks.js";

export interface Level {
  depth: number;
  nodes: number;
  /** The chance that a move is judged as the board looks after it, with no thought of the reply. */
  oversightPercent: number;
  /** How far a move's worth may be misjudged, in hundredths of a man. */
  bias: number;
}

const ANY_DEPTH = 99;

/** From level 1. */
export const LEVELS: readonly Level[] & { length: typeof TOP_LEVEL } = [
  { depth: 1, nodes: 1000, oversightPercent: 90, bias: 250 },
  { depth: 1, nodes: 1000, oversightPercent: 50, bias: 120 },
  { depth: 1, nodes: 1000, oversightPercent: 20, bias: 80 },
  { depth: 2, nodes: 2000, oversightPercent: 8, bias: 60 },
  { depth: 3, nodes: 2000, oversightPercent: 3, bias: 45 },
  { depth: 4, nodes: 3000, oversightPercent: 0, bias: 35 },
  { depth: 6, nodes: 5000, oversightPercent: 0, bias: 25 },
  { depth: ANY_DEPTH, nodes: 7000, oversightPercent: 0, bias: 18 },
  { depth: ANY_DEPTH, nodes: 25_000, oversightPercent: 0, bias: 11 },
  { depth: ANY_DEPTH, nodes: 300_000, oversightPercent: 0, bias: 2 },
] as const;

/**
 * Where all squares are played on, level 7 runs out of nodes before it reaches its depth, and would
 * be as strong as level 8. So the levels that only nodes limit get twice as many there.
 */
export function nodesOf({ depth, nodes }: Level, { squares }: BoardRow): number {
  return squares === "all" && depth === ANY_DEPTH ? 2 * nodes : nodes;
}

/** A level starts each search with an empty hash table of this size, whatever the engine's is. */
export const LEVEL_HASH_BYTES = 2 ** 20;

/** Lower levels know no endings by heart, so that they err there too. */
export const LEAST_TABLE_LEVEL = 9;
/** From this level, a side with a king finishes a lone piece off as the top level would. */
export const LEAST_FINISHING_LEVEL = 3;
