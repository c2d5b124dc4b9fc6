// Checks of the arguments of `reviewGame` and `solve`.

import {
  callback,
  type Check,
  defined,
  record,
  signal,
  timeLimit,
  wholeFrom,
  withMethod,
} from "../checks.js";
import type { Engine, SearchOptions } from "../engine/types.js";
import { DamaError } from "../errors.js";
import { createGame, type Game } from "../game/game.js";
import type { SetupInput } from "../types.js";
import type { ReviewOptions, SolveOptions } from "./types.js";

/** For each position. It is work and not time, so that a review is the same on every run. */
const DEFAULT_NODES = 1_000_000;

export const checkEngine = withMethod<Engine>("search", "what createEngine resolves with");

const LIMIT_FIELDS = {
  timeMs: timeLimit,
  depth: wholeFrom(1),
  nodes: wholeFrom(1),
  signal,
};

function limited<T extends SolveOptions>(work: string, check: Check<T>): Check<T> {
  return (value, name) => {
    const options = check(value, name);
    if (options.timeMs === Infinity && !(options.depth ?? options.nodes)) {
      throw new DamaError("INVALID_OPTION", `${work} with timeMs: Infinity needs depth or nodes`);
    }
    return options;
  };
}

export const checkReviewOptions = limited(
  "a review",
  record<ReviewOptions>({ ...LIMIT_FIELDS, onMove: callback() }),
);
export const checkSolveOptions = limited("solving", record<SolveOptions>(LIMIT_FIELDS));

/** A copy of a game as it is now, or the game of a set-up. */
export function openGame(given: Game | SetupInput): Promise<Game> {
  const live = given as Partial<Game> | null | undefined;
  return createGame(typeof live?.toJSON === "function" ? live.toJSON() : (given as SetupInput));
}

type Limits = Pick<SearchOptions, "timeMs" | "depth" | "nodes" | "fresh">;

/** What a search of one position gets. */
export function limitsOf({ timeMs, depth, nodes }: Limits): Limits {
  if ((timeMs ?? depth ?? nodes) === undefined) return { nodes: DEFAULT_NODES, fresh: true };
  // A larger or a timed review gains too much from the engine's threads and its whole hash table.
  const fresh = timeMs === undefined && (nodes ?? Infinity) <= DEFAULT_NODES;
  return defined({ timeMs, depth, nodes, fresh });
}
