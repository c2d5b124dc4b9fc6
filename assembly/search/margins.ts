// The search's tuned numbers, for the 10x10 board and then for the 8x8. `npm run tune` reads and
// rewrites them, and tries each at about its step from its value. In the trainer's module they
// are variables.

import { WIDE } from "../board/geometry";
import { Score } from "./score";

/** Of a ply. */
type Sixteenths = i32;

/**
 * A hash entry that is too shallow still cuts if it clears the window by this much for each ply
 * that it lacks.
 */
export const ENTRY_MARGIN: Score = WIDE ? 18 : 12; // step 4
export const ENTRY_MARGIN_BELOW: Score = WIDE ? 20 : 14; // step 5

/**
 * ProbCut: a search at this share of the depth cuts if it beats beta by a margin, and more for
 * each ply.
 */
export const PROBCUT_PERCENT: i32 = WIDE ? 40 : 40; // step 6
export const PROBCUT_MARGIN: Score = WIDE ? 10 : 5; // step 7
export const PROBCUT_MARGIN_PER_PLY: Score = WIDE ? 6 : 5; // step 2

/** It is tried only where the evaluation is this far above beta. */
export const PROBCUT_LEAD: Score = WIDE ? 20 : 14; // step 10

/** The parts of a late-move reduction. */
export const BASE_REDUCTION: Sixteenths = WIDE ? 24 : 24; // step 6

/** Off the principal variation, once `LATE_MOVES` have been tried. */
export const LATE_REDUCTION: Sixteenths = WIDE ? 16 : 16; // step 7

/** Times the natural logarithms of the depth and of the move's place. */
export const LOG_REDUCTION: Sixteenths = WIDE ? 4 : 4; // step 3

/**
 * Taken off where the enemy threatens a capture, for a move that offers one, and on the principal
 * variation.
 */
export const THREAT_RELIEF: Sixteenths = WIDE ? 22 : 22; // step 8
export const OFFER_RELIEF: Sixteenths = WIDE ? 6 : 6; // step 8
export const PV_RELIEF: Sixteenths = WIDE ? 0 : 0; // step 10

/** For each 64 that the evaluation lies below beta, unless the move offers a capture. */
export const DEFICIT_REDUCTION: Sixteenths = WIDE ? 40 : 55; // step 16

/** That part's limit, which grows with the depth, and its limit where the evaluation is above beta. */
export const MOST_DEFICIT: Sixteenths = WIDE ? 32 : 32; // step 10
export const MOST_DEFICIT_PER_PLY: Sixteenths = WIDE ? 3 : 3; // step 3
export const MOST_SURPLUS: Sixteenths = WIDE ? 16 : 16; // step 8

/** How far below alpha, and above beta, a threatened position's evaluation is in doubt. */
export const THREAT_MARGIN_BELOW: Score = WIDE ? 37 : 28; // step 14
export const THREAT_MARGIN_ABOVE: Score = WIDE ? 57 : 42; // step 18

/** Half the first aspiration window; it doubles at each failure. */
export const ASPIRATION_MARGIN: Score = WIDE ? 12 : 9; // step 3

/**
 * A result moves a move's history this many 1024ths of the way, and this many more for each ply
 * of depth.
 */
export const HISTORY_STEP: i32 = WIDE ? 16 : 16; // step 8
export const HISTORY_STEP_PER_PLY: i32 = WIDE ? 10 : 10; // step 5

/** On a clock, no iteration starts after this share of a move's even part. */
export const SOFT_PERCENT: i32 = WIDE ? 60 : 60; // step 12

/**
 * This much more is allowed after the best move has changed. It halves with each iteration that
 * keeps the move.
 */
export const UNSTABLE_PERCENT: i32 = WIDE ? 0 : 0; // step 30
