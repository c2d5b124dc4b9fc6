// The two sets of coefficients that turn a score into chances, and the games that each is fitted to.

import { oneOf } from "../../src/checks.js";
import { WDL_COEFFICIENTS } from "../../src/engine/wdl-coefficients.js";
import { VERDICT_COEFFICIENTS } from "../../src/review/verdict-coefficients.js";

export const SCALES = {
  /** A review's. Games at so few nodes go wrong about as often as people's do. */
  verdicts: {
    coefficients: VERDICT_COEFFICIENTS,
    play: { nodes: 2000, openings: [4, 5, 6, 7, 7] },
    games: { main: 2500, other: 350 },
  },
  wdl: {
    coefficients: WDL_COEFFICIENTS,
    play: { nodes: 100_000, openings: [4, 5, 5, 6, "best"] },
    games: { main: 240, other: 40 },
  },
} as const;

export type Scale = keyof typeof SCALES;

export const checkScale = oneOf<Scale>("verdicts", "wdl");
