// A search: from a caller's options to the core's job, and from its report to a result.

import { LONGEST_WIN, MAX_PLY, MAX_TABLE_PIECES, PROVEN, WIN } from "../../assembly/contract.js";
import { findMove } from "../game/find-move.js";
import { copyMove, type GameRecord } from "../game/record.js";
import type { Color, Move, Piece } from "../types.js";
import type { SearchJob, SearchReport } from "../wasm/jobs.js";
import { within } from "./abort.js";
import { bookLines } from "./book.js";
import { loadBook, loadPatterns, patienceOf } from "./downloads.js";
import type { Lane } from "./lane.js";
import type { Queue } from "./queue.js";
import type { ThreadPool } from "./thread-pool.js";
import {
  LEAST_FINISHING_LEVEL,
  LEAST_TABLE_LEVEL,
  type Level,
  LEVEL_HASH_BYTES,
  LEVELS,
  nodesOf,
} from "./levels.js";
import type { Line, SearchOptions, SearchResult } from "./types.js";
import { wdlOf } from "./wdl.js";

const DEFAULT_TIME_MS = 1000;
/** With a seed, a move this close to the best may be chosen, in hundredths of a man. */
const SEED_BIAS = 4;
/** A search within any one of these limits has room enough in `HASH_PART_BYTES`. */
const SHORT_DEPTH = 12;
const SHORT_NODES = 200_000;
const SHORT_TIME_MS = 3000;
const SHORT_CLOCK_MS = 120_000;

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
    nodes: Math.min(
      nodes ?? Infinity,
      level ? nodesOf(level, record.position.numbering.board) : Infinity,
    ),
    timeMs: timeMs ?? (hasLimit ? Infinity : DEFAULT_TIME_MS),
    clock: clock && { incrementMs: 0, movesToGo: 0, ...clock },
    lines: options.multiPv ?? 1,
    variety: varietyOf(level, options.seed),
    freshHashBytes: (level ?? options.fresh) ? LEVEL_HASH_BYTES : undefined,
  };
}

/** Whether it may outgrow the part of the hash table that a change of rules empties at once. */
function isLong({ depth, nodes, timeMs, clock }: SearchJob): boolean {
  return (
    depth > SHORT_DEPTH &&
    nodes > SHORT_NODES &&
    timeMs > SHORT_TIME_MS &&
    (clock?.remainingMs ?? Infinity) > SHORT_CLOCK_MS
  );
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

function resultOf(
  record: GameRecord,
  report: SearchReport,
  { aborted, book, evaluation }: Pick<SearchResult, "aborted" | "book" | "evaluation">,
): SearchResult {
  const { depth, nodes, tableHits, timeMs, threads } = report;
  const lines = report.lines.map(({ score, isProvenDraw, moves }) =>
    lineOf(record, score, record.position.describeLine(moves), isProvenDraw),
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
    tableHits,
    timeMs,
    nps: timeMs > 0 ? Math.round((nodes / timeMs) * 1000) : 0,
    threads,
    evaluation,
    aborted,
    book,
  };
}

/** The level that plays a position, for a caller who asked for this one. */
function levelFor(level: number | undefined, pieces: Piece[], turn: Color): number | undefined {
  const finishes =
    pieces.filter(({ color }) => color !== turn).length === 1 &&
    pieces.some(({ color, king }) => king && color === turn);
  return finishes && level && level >= LEAST_FINISHING_LEVEL ? LEVELS.length : level;
}

/** `begun` is when the call was made, by `performance.now()`. */
export async function search(
  pool: ThreadPool,
  { endings: source, evaluation }: Lane,
  record: GameRecord,
  options: SearchOptions,
  begun: number,
  queue: Queue<Lane>,
): Promise<SearchResult> {
  const { signal, onInfo } = options;
  const unsearched = (lines: SearchReport["lines"]): SearchResult => {
    const threads = (options.level ?? options.fresh) ? 1 : pool.threads;
    const report = { lines, depth: 0, nodes: 0, tableHits: 0, timeMs: 0, threads };
    return resultOf(record, report, {
      aborted: !!signal?.aborted,
      book: lines.length > 0,
      evaluation: "small",
    });
  };
  if (!record.legal().length) return unsearched([]);
  const { ruleset } = record.start;
  const pieces = record.position.pieces();
  const level = levelFor(options.level, pieces, record.position.turn);
  const job = searchJob(record, level ? { ...options, level } : options);
  const asked = performance.now();
  const opening = options.book ? loadBook(ruleset) : undefined;
  const book = opening && (await within(patienceOf(job), opening, signal));
  const known = book ? bookLines(book, record.position, job) : [];
  if (known.length) return unsearched(known);
  const waited = performance.now() - asked;

  const loading =
    (level ?? Infinity) < LEAST_TABLE_LEVEL
      ? undefined
      : source.load(ruleset, pieces.length, pool.threads > 1);
  const large = level || evaluation === "small" ? undefined : loadPatterns(ruleset);
  // A failure is heard below, unless the rules fail to load first.
  large?.catch(() => undefined);
  await pool.load(ruleset);
  const loaded = performance.now();
  const [endings, patterns] = await Promise.all([
    loading && within(patienceOf(job), loading, signal),
    large && within(patienceOf(job), large, signal),
  ]);
  if (patterns) await pool.loadPatterns(patterns);
  job.usesPatterns = !!patterns;
  if (endings) {
    await pool.loadEndings(endings);
    job.tablePieces = source.piecesOf(endings);
    job.mayProve = true;
    job.maySolve = pieces.length <= MAX_TABLE_PIECES;
  }
  if (job.clock) {
    // The player's clock ran in the queue, and while the variant loaded.
    job.clock.remainingMs -= performance.now() - begun;
    job.clock = queue.share(job.clock);
  }
  if (!job.freshHashBytes && isLong(job)) await pool.clearStale();
  // However long the book, the patterns and the tables took, the search keeps half of its time.
  job.timeMs = Math.max(job.timeMs / 2, job.timeMs - waited - (performance.now() - loaded));
  const resultFrom = (report: SearchReport, aborted: boolean): SearchResult =>
    resultOf(record, report, { aborted, book: false, evaluation: patterns ? "full" : "small" });
  const onProgress = (report: SearchReport): void => onInfo?.(resultFrom(report, false));
  const report = await pool.search(job, { signal, onProgress: onInfo && onProgress });
  return resultFrom(report, !!signal?.aborted);
}
