// Checks of a review's arguments.

import { callback, type Check, invalid, numberThat, record, wholeFrom } from "../checks.js";
import type { Engine } from "../engine/types.js";
import { DamaError } from "../errors.js";
import type { ReviewOptions } from "./types.js";

const DEFAULT_TIME_MS = 200;

function withMethod<T>(method: keyof T, expected: string): Check<T> {
  return (value, name) => {
    if (typeof (value as T | null | undefined)?.[method] === "function") return value as T;
    throw invalid(name, expected, value);
  };
}

export const checkEngine = withMethod<Engine>("search", "what createEngine resolves with");

const checkFields = record<ReviewOptions>({
  timeMs: numberThat("a number from 0", (ms) => ms >= 0),
  depth: wholeFrom(1),
  nodes: wholeFrom(1),
  signal: withMethod<AbortSignal>("addEventListener", "an AbortSignal"),
  onMove: callback(),
});

/** Returns a copy that has a limit. */
export const checkReviewOptions: Check<ReviewOptions> = (value, name) => {
  const options = checkFields(value, name);
  if (options.depth ?? options.nodes) return options;
  if (options.timeMs === Infinity) {
    throw new DamaError("INVALID_OPTION", "a review with timeMs: Infinity needs depth or nodes");
  }
  return { timeMs: DEFAULT_TIME_MS, ...options };
};
