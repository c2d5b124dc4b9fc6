// The module for endings loads apart from the core, and later. The core calls it through the host.

import { BOARD_NAMES } from "../boards.js";
import type { Build } from "../house-rules.js";
import type { Exports } from "./generated/tables.js";

export type EndingExports = Exports;

const FORWARDED = [
  ...(["useValues", "valueOf", "solutionCovers", "solutionPositions", "startSolution"] as const),
  ...(["solveSome", "solvedDistance", "openProofs", "makeRoomForProofs", "allowProofs"] as const),
  ...(["startProof", "proveSome", "solveForMove", "distanceOfMove"] as const),
];
export type EndingHooks = Pick<Exports, (typeof FORWARDED)[number]>;

/** The core calls none of these unless its request says that the module is there. */
export function forwardTo(endings: () => EndingHooks | undefined): EndingHooks {
  const forward =
    (name: keyof EndingHooks) =>
    (a: never, b: never, c: never, d: never): unknown =>
      endings()?.[name](a, b, c, d);
  return Object.fromEntries(FORWARDED.map((name) => [name, forward(name)])) as EndingHooks;
}

/** The builds of the module. The main variants have their own, which makes their tables faster. */
export const ENDING_BUILDS: readonly Build[] = [
  "english",
  "international",
  "russian",
  ...BOARD_NAMES,
];
