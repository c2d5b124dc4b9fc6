// A count: the whole tree in one go, or a subtree for each move.

import { DamaError } from "../errors.js";
import type { GameRecord } from "../game/record.js";
import type { Crew } from "./crew.js";
import type { PerftOptions, PerftResult } from "./types.js";

export async function perft(
  crew: Crew,
  record: GameRecord,
  depth: number,
  { duplicates = "merged", divide, signal, onProgress }: PerftOptions,
): Promise<PerftResult> {
  const keepDuplicates = duplicates === "kept";
  const position = record.position.withoutKingStreaks();
  const splits = !!divide && depth > 0;
  const legal = splits ? position.legal() : [];
  const rows = legal.map((move) =>
    keepDuplicates ? position.describeRoutes(move, legal) : [position.describe(move, legal)],
  );
  const job = splits
    ? { states: legal.map((move) => position.after(move).state), depth: depth - 1, keepDuplicates }
    : { states: [position.state], depth, keepDuplicates };

  await crew.load(record.start.ruleset);
  const { counts, timeMs } = await crew.perft(job, { signal, onProgress });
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
