// What a controller sets: the engine's parameters, and a search's limits.

import { MAX_TABLE_PIECES } from "../../assembly/contract.js";
import { atMost, type Check, defined, numberThat, oneOf, wholeFrom } from "../checks.js";
import { checkThreads, DEFAULT_HASH_MB, MAX_THREADS } from "../engine/options.js";
import type { EngineOptions } from "../engine/types.js";
import { checkVariant } from "../game/setup.js";
import { readRules, writeRulesText } from "../notation/rules-text.js";
import { clockOf } from "../play/search-clock.js";
import type { Style } from "../play/player.js";
import type { Limits } from "../play/running-search.js";
import type { HouseRules, Variant } from "../types.js";
import { VARIANT_NAMES } from "../variants.js";
import { writeLine } from "./line.js";
import { SCAN_VARIANTS, scanName } from "./notation.js";

export interface Settings {
  variant: Variant;
  rules: HouseRules;
  engine: EngineOptions;
  style: Style;
}

/** `tt-size` is the logarithm of a number of entries of this size, as in Scan. */
const ENTRY_BYTES = 16;
const TT_SIZE = { min: 16, max: 30 };
/** WebAssembly has no room for a larger table, so a larger size gets this one. */
const LARGEST_TT_SIZE = 27;
/** As in Scan. */
const MOST_BB_SIZE = 7;

function numberFrom(text: string, name: string, check: Check<number>): number {
  return check(/^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) ? Number(text) : text, name);
}

export function parameterLines({ variant, rules, engine, style }: Settings): string[] {
  const { hashMb = DEFAULT_HASH_MB, threads = 1, tables, tablePieces = MAX_TABLE_PIECES } = engine;
  const values = [...Object.keys(SCAN_VARIANTS), ...VARIANT_NAMES].join(" ");
  const ttSize = Math.round(Math.log2((hashMb * 2 ** 20) / ENTRY_BYTES));
  return [
    { name: "variant", value: scanName(variant), type: "enum", values },
    { name: "rules", value: writeRulesText(rules), type: "string" },
    { name: "tt-size", value: ttSize, type: "int", ...TT_SIZE },
    { name: "threads", value: threads, type: "int", min: 1, max: MAX_THREADS },
    {
      name: "bb-size",
      value: tables === false ? 0 : tablePieces,
      type: "int",
      min: 0,
      max: MOST_BB_SIZE,
    },
    { name: "bb-path", value: typeof tables === "string" ? tables : "", type: "string" },
    { name: "book", value: String(!!style.book), type: "bool" },
    { name: "ponder", value: "false", type: "bool" },
  ].map((parameter) => writeLine("param", parameter));
}

/** A parameter that Dama does not know is skipped, as the protocol asks. */
export function withParameter(settings: Settings, name: string, value: string): Settings {
  const withEngine = (options: EngineOptions): Settings => ({
    ...settings,
    engine: { ...settings.engine, ...options },
  });
  if (name === "variant") {
    const variant = Object.hasOwn(SCAN_VARIANTS, value) ? SCAN_VARIANTS[value] : value;
    return { ...settings, variant: checkVariant(variant, name) };
  }
  if (name === "rules") return { ...settings, rules: readRules(value) };
  if (name === "tt-size") {
    const size = numberFrom(value, name, atMost(TT_SIZE.max, wholeFrom(TT_SIZE.min)));
    return withEngine({ hashMb: (2 ** Math.min(size, LARGEST_TT_SIZE) * ENTRY_BYTES) / 2 ** 20 });
  }
  if (name === "threads") return withEngine({ threads: numberFrom(value, name, checkThreads) });
  if (name === "bb-size") {
    const tablePieces = numberFrom(value, name, atMost(MOST_BB_SIZE, wholeFrom(0)));
    return withEngine({ tablePieces, tables: settings.engine.tables || true });
  }
  if (name === "book") {
    const book = ["true", "1"].includes(
      oneOf("true", "false", "1", "0")(value.toLowerCase(), name),
    );
    return { ...settings, style: { ...settings.style, book } };
  }
  if (name === "bb-path") return withEngine({ tables: value || true });
  return settings;
}

/** The limits that a `level` line gives. Its times are in seconds. */
export function readLevel(args: ReadonlyMap<string, string>): Limits {
  const read = (name: string, check: Check<number>, scale = 1): number | undefined => {
    const text = args.get(name);
    return text === undefined ? undefined : numberFrom(text, name, check) * scale;
  };
  // A controller that allows for lag may take any of its times below zero.
  const seconds = numberThat("a number of seconds", (s) => Math.abs(s) < 1e12);
  const timeMs = read("time", seconds, 1000);
  const incrementMs = read("inc", seconds, 1000);
  const moveMs = read("move-time", seconds, 1000);
  const movesToGo = read("moves", wholeFrom(0)) || undefined;
  return defined({
    depth: read("depth", wholeFrom(1)),
    nodes: read("nodes", wholeFrom(1)),
    timeMs: args.has("infinite") ? Infinity : moveMs && Math.max(moveMs, 0),
    clock: timeMs === undefined ? undefined : clockOf(timeMs, incrementMs, movesToGo),
  });
}
