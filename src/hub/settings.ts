// What a controller sets: the engine's parameters, and a search's limits.

import { atMost, type Check, defined, numberThat, oneOf, wholeFrom } from "../checks.js";
import { checkThreads, MAX_THREADS } from "../engine/options.js";
import type { SearchOptions } from "../engine/types.js";
import { DamaError, show } from "../errors.js";
import { checkVariant } from "../game/setup.js";
import { readRules, writeRulesText } from "../notation/rules-text.js";
import type { HouseRules, Variant } from "../types.js";
import { VARIANT_NAMES } from "../variants.js";
import { writeLine } from "./line.js";
import { SCAN_VARIANTS, scanName } from "./notation.js";

export interface Settings {
  variant: Variant;
  rules: HouseRules;
  hashMb: number;
  threads: number;
  /** Added to every search's limits. */
  play: Pick<SearchOptions, "level" | "seed">;
}

/** `tt-size` is the logarithm of a number of entries of this size, as in Scan. */
const ENTRY_BYTES = 16;
const TT_SIZE = { min: 16, max: 27 };
/** Scan's parameters that controllers send unasked, and that change nothing here. */
const IGNORED = ["book", "book-ply", "book-margin", "bb-size", "ponder"];

function numberFrom(text: string, name: string, check: Check<number>): number {
  return check(/^[-+]?[\d.]+(e[-+]?\d+)?$/i.test(text) ? Number(text) : text, name);
}

export function parameterLines({ variant, rules, hashMb, threads }: Settings): string[] {
  const values = [...Object.keys(SCAN_VARIANTS), ...VARIANT_NAMES].join(" ");
  const ttSize = Math.round(Math.log2((hashMb * 2 ** 20) / ENTRY_BYTES));
  return [
    { name: "variant", value: scanName(variant), type: "enum", values },
    { name: "rules", value: writeRulesText(rules), type: "string" },
    { name: "tt-size", value: ttSize, type: "int", ...TT_SIZE },
    { name: "threads", value: threads, type: "int", min: 1, max: MAX_THREADS },
    { name: "ponder", value: "false", type: "bool" },
  ].map((parameter) => writeLine("param", parameter));
}

export function withParameter(settings: Settings, name: string, value: string): Settings {
  if (name === "variant") {
    const variant = Object.hasOwn(SCAN_VARIANTS, value) ? SCAN_VARIANTS[value] : value;
    return { ...settings, variant: checkVariant(variant, name) };
  }
  if (name === "rules") return { ...settings, rules: readRules(value) };
  if (name === "tt-size") {
    const size = numberFrom(value, name, atMost(TT_SIZE.max, wholeFrom(TT_SIZE.min)));
    return { ...settings, hashMb: (2 ** size * ENTRY_BYTES) / 2 ** 20 };
  }
  if (name === "threads") return { ...settings, threads: numberFrom(value, name, checkThreads) };
  if (name === "ponder") oneOf("true", "false")(value, name);
  else if (!IGNORED.includes(name)) {
    throw new DamaError("INVALID_OPTION", `unknown parameter ${show(name)}`);
  }
  return settings;
}

/** The limits that a `level` line gives. Its times are in seconds. */
export function readLevel(args: ReadonlyMap<string, string>): SearchOptions {
  const read = (name: string, check: Check<number>, scale = 1): number | undefined => {
    const text = args.get(name);
    return text === undefined ? undefined : numberFrom(text, name, check) * scale;
  };
  const seconds = numberThat("a number of seconds from 0", (s) => s >= 0 && s < 1e12);
  // A controller's clock may dip below zero before it adds the increment.
  const time = read(
    "time",
    numberThat("a number of seconds", (s) => Math.abs(s) < 1e12),
    1000,
  );
  const rest = defined({
    incrementMs: read("inc", seconds, 1000),
    movesToGo: read("moves", wholeFrom(0)) || undefined,
  });
  return defined({
    depth: read("depth", wholeFrom(1)),
    nodes: read("nodes", wholeFrom(1)),
    timeMs: args.has("infinite") ? Infinity : read("move-time", seconds, 1000),
    // Controllers differ on whether `time` has the increment yet, so it is never assumed to.
    clock: time === undefined ? undefined : { remainingMs: Math.max(time, 0), ...rest },
  });
}
