// Checks of the engine's options.

import { MAX_LINES, MAX_MOVES, MAX_PERFT_DEPTH } from "../../assembly/contract.js";
import {
  atMost,
  boolean,
  callback,
  checkLevel,
  duration,
  finite,
  invalid,
  listOf,
  numberThat,
  oneOf,
  record,
  signal,
  text,
  timeLimit,
  valueThat,
  wholeFrom,
} from "../checks.js";
import type { EngineOptions, PerftOptions, SearchOptions } from "./types.js";

export const DEFAULT_HASH_MB = 16;
const MAX_HASH_MB = 2048;
export const MAX_THREADS = 256;

export const checkMultiPv = atMost(MAX_LINES, wholeFrom(1));
export const checkPerftDepth = atMost(MAX_PERFT_DEPTH, wholeFrom(0));
export const checkDuplicates = oneOf("merged", "kept");
export const checkEvaluation = oneOf("small", "full");
export const checkThreads = atMost(MAX_THREADS, wholeFrom(1));
export const checkHashMb = atMost(
  MAX_HASH_MB,
  numberThat("a number above 0", (mb) => mb > 0),
);

export const checkEngineOptions = record<EngineOptions>({
  hashMb: checkHashMb,
  threads: checkThreads,
  concurrency: checkThreads,
  tables: valueThat(
    "true, false, a folder or a URL",
    (value) =>
      typeof value === "boolean" || (typeof value === "string" && !!value) || value instanceof URL,
  ),
  tablePieces: wholeFrom(0),
  evaluation: checkEvaluation,
  worker: valueThat(
    "true, false or a function that returns a worker",
    (value) => typeof value === "boolean" || typeof value === "function",
  ),
});

export const checkSearchOptions = record<SearchOptions>({
  timeMs: timeLimit,
  depth: wholeFrom(1),
  nodes: wholeFrom(1),
  clock: record<NonNullable<SearchOptions["clock"]>>(
    { remainingMs: duration, incrementMs: duration, movesToGo: wholeFrom(1) },
    ["remainingMs"],
  ),
  level: checkLevel,
  seed: finite,
  book: boolean,
  fresh: boolean,
  multiPv: checkMultiPv,
  rootMoves: (value, name) => {
    const moves = listOf(text, MAX_MOVES)(value, name);
    if (!moves.length) throw invalid(`the length of ${name}`, "at least 1", 0);
    return moves;
  },
  signal,
  onInfo: callback(),
});

export const checkPerftOptions = record<PerftOptions>({
  duplicates: checkDuplicates,
  divide: boolean,
  hashMb: checkHashMb,
  signal,
  onProgress: callback(),
});
