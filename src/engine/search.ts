// A search: from a caller's options to the core's job, and from its report to a result.

import { LONGEST_WIN, MAX_PLY, PROVEN, WIN } from "../../assembly/contract.js";
import { findMove } from "../game/find-move.js";
import { copyMove, type GameRecord } from "../game/record.js";
import type { Move } from "../types.js";
import type { SearchJob, SearchReport } from "../wasm/jobs.js";
import type { ThreadPool } from "./thread-pool.js";
import { type Level, LEVEL_HASH_BYTES, LEVELS } from "./levels.js";
import type { Line, SearchOptions, SearchResult } from "./types.js";
import { wdlOf } from "./wdl.js";

const DEFAULT_TIME_MS = 1000;
/** With a seed, a move this close to the best may be chosen, in hundredths of a man. */
const SEED_BIAS = 4;

function varietyOf(level: Level | undefined, seed: number | undefined): SearchJob["variety"] {
  if (!level)
    return seed === undefined ? undefined : { seed, bias: SEED_BIAS, oversightPercent: 0 };
  return {
    seed: seed ?? Math.random(),
    bias: level.bias,
    oversightPercent: level.oversightPercent,
  };
}

/** The game must have a legal move. */
function searchJob(record: GameRecord, options: SearchOptions): SearchJob {
  const { timeMs, depth, nodes, clock } = options;
  const level = LEVELS[(options.level ?? 0) - 1];
  const legal = record.legal();
  const chosen = options.rootMoves?.map((move) => findMove(record.position, legal, move)) ?? legal;
  const rootMoves = [...new Set(chosen.map((move) => move.index))];
  const hasLimit = [timeMs, depth, nodes, clock, level].some((limit) => limit !== undefined);
  const answersAtOnce = rootMoves.length === 1 && (clock ?? level);
  return {
    states: record.recentStates(),
    rootMoves,
    depth: answersAtOnce ? 1 : Math.min(depth ?? MAX_PLY, level?.depth ?? MAX_PLY, MAX_PLY),
    nodes: Math.min(nodes ?? Infinity, level?.nodes ?? Infinity),
    timeMs: timeMs ?? (hasLimit ? Infinity : DEFAULT_TIME_MS),
    clock: clock && { incrementMs: 0, movesToGo: 0, ...clock },
    lines: options.multiPv ?? 1,
    variety: varietyOf(level, options.seed),
    freshHashBytes: level && LEVEL_HASH_BYTES,
  };
}

function winInOf(score: number): number | null {
  return Math.abs(score) >= LONGEST_WIN ? Math.sign(score) * WIN - score : null;
}

function lineOf(record: GameRecord, score: number, pv: Move[], isDraw = false): Line {
  const winIn = winInOf(score);
  const decided = score > 0 ? "win" : "loss";
  const proven = Math.abs(score) >= PROVEN ? decided : isDraw ? "draw" : null;
  return { score, winIn, proven, wdl: wdlOf(record, score, proven), pv };
}

/** What stands in for the best line when there is no move. */
function finalLine(record: GameRecord): Line {
  const winner = record.outcome()?.winner;
  if (!winner) return lineOf(record, 0, [], true);
  return lineOf(record, winner === record.position.turn ? WIN : -WIN, []);
}

function resultOf(record: GameRecord, report: SearchReport, aborted: boolean): SearchResult {
  const { depth, nodes, timeMs, threads } = report;
  const lines = report.lines.map(({ score, moves }) =>
    lineOf(record, score, record.position.describeLine(moves)),
  );
  const best = lines[0] ?? finalLine(record);
  return {
    move: best.pv[0] ? copyMove(best.pv[0]) : null,
    ...best,
    wdl: { ...best.wdl },
    pv: best.pv.map(copyMove),
    lines,
    depth,
    nodes,
    timeMs,
    nps: timeMs > 0 ? Math.round((nodes / timeMs) * 1000) : 0,
    threads,
    aborted,
  };
}

/** `begun` is when the call's turn came, by `performance.now()`. */
export async function search(
  pool: ThreadPool,
  record: GameRecord,
  options: SearchOptions,
  begun: number,
): Promise<SearchResult> {
  const { signal, onInfo } = options;
  if (!record.legal().length) {
    const threads = options.level ? 1 : pool.threads;
    return resultOf(
      record,
      { lines: [], depth: 0, nodes: 0, timeMs: 0, threads },
      !!signal?.aborted,
    );
  }
  const job = searchJob(record, options);
  await pool.load(record.start.ruleset);
  // The player's clock ran while the variant loaded.
  if (job.clock) job.clock.remainingMs -= performance.now() - begun;
  const onProgress = (report: SearchReport): void => onInfo?.(resultOf(record, report, false));
  const report = await pool.search(job, { signal, onProgress: onInfo && onProgress });
  return resultOf(record, report, !!signal?.aborted);
}
