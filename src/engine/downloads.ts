// The files that a search can do without: books, patterns and tables.

import type { DataLabel } from "../data/format.js";
import { hasFile, loadData } from "../data/load.js";
import { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import type { SearchJob } from "../wasm/jobs.js";

/** A search waits for one for this share of a clock, and takes a longer download than this to have failed. */
const CLOCK_PATIENCE = 0.02;
export const MOST_PATIENCE_MS = 15_000;

/** How long a search can wait. The download goes on, for later searches. */
export function patienceOf({ timeMs, clock }: SearchJob): number {
  return Math.min(timeMs / 2, (clock?.remainingMs ?? Infinity) * CLOCK_PATIENCE, MOST_PATIENCE_MS);
}

/** An engine plays on without a file that it cannot fetch, but one that came damaged is an error. */
export function unlessDamaged(error: unknown): undefined {
  if (error instanceof DamaError && error.code === "INVALID_DATA") throw error;
  return undefined;
}

type Download = Promise<Uint8Array | undefined> | undefined;

/** Nothing if the package has no such file. */
function download(name: string, label: DataLabel): Download {
  return hasFile(name) ? loadData(name, label).catch(unlessDamaged) : undefined;
}

/** House rules have no book. */
export const loadBook = ({ build, board, rules }: Ruleset): Download =>
  download(`${build}.book`, { kind: "book", board, rules });

/** The large part of the evaluation. */
export const loadPatterns = ({ net, board }: Ruleset): Download =>
  download(`${net}.patterns`, { kind: "patterns", board });
