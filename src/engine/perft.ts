// A count: the whole tree in one go, or a subtree for each move.

import { DamaError } from "../errors.js";
import type { Position } from "../game/position.js";
import type { GameRecord } from "../game/record.js";
import type { Move } from "../types.js";
import type { CoreMove } from "../wasm/referee.js";
import type { ThreadPool } from "./thread-pool.js";
import type { PerftOptions, PerftResult } from "./types.js";

/** How long routes are listed before the caller's other tasks get a turn. */
const SLICE_MS = 10;

/** Each move's rows in a divided count. A Frisian capture may have thousands of routes. */
async function rowsOf(
  position: Position,
  legal: readonly CoreMove[],
  keepDuplicates: boolean,
  signal: AbortSignal | undefined,
): Promise<Move[][]> {
  const rows: Move[][] = [];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const move of legal) {
    if (performance.now() > sliceEnd) {
      await new Promise((resolve) => setTimeout(resolve));
      signal?.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
    rows.push(
      keepDuplicates ? position.describeRoutes(move, legal) : [position.describe(move, legal)],
    );
  }
  return rows;
}

export async function perft(
  pool: ThreadPool,
  record: GameRecord,
  depth: number,
  { duplicates = "merged", divide, signal, onProgress }: PerftOptions,
): Promise<PerftResult> {
  const keepDuplicates = duplicates === "kept";
  const position = record.position.withoutKingStreaks();
  const splits = !!divide && depth > 0;
  await pool.load(record.start.ruleset);
  if (splits && keepDuplicates) {
    // The workers refuse a position with too many routes, before this thread starts to list them.
    await pool.perft({ states: [position.state], depth: 1, keepDuplicates }, { signal });
    signal?.throwIfAborted();
  }
  const legal = splits ? position.legal() : [];
  const rows = await rowsOf(position, legal, keepDuplicates, signal);
  const job = splits
    ? { states: legal.map((move) => position.after(move).state), depth: depth - 1, keepDuplicates }
    : { states: [position.state], depth, keepDuplicates };

  const { counts, timeMs } = await pool.perft(job, { signal, onProgress });
  signal?.throwIfAborted();

  const nodes = counts.reduce((sum, count, at) => sum + count * (rows[at]?.length ?? 1), 0);
  if (nodes > Number.MAX_SAFE_INTEGER) {
    throw new DamaError("LIMIT_EXCEEDED", `perft at depth ${depth} is past 2^53`);
  }
  onProgress?.(1);
  if (!divide) return { nodes, timeMs, duplicates };
  const table = rows.flatMap((moves, at) =>
    moves.map((move) => ({ move, nodes: counts[at] ?? 0 })),
  );
  return { nodes, timeMs, duplicates, divide: table };
}
