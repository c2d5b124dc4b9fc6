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
export const ENTRY_MARGIN: Score = WIDE ? 19 : 15; // step 4
export const ENTRY_MARGIN_BELOW: Score = WIDE ? 21 : 9; // step 5

/**
 * ProbCut: a search at this share of the depth cuts if it beats beta by a margin, and more for
 * each ply.
 */
export const PROBCUT_PERCENT: i32 = WIDE ? 43 : 38; // step 6
export const PROBCUT_MARGIN: Score = WIDE ? 18 : 6; // step 7
export const PROBCUT_MARGIN_PER_PLY: Score = WIDE ? 7 : 4; // step 2

/** It is tried only where the evaluation is this far above beta. */
export const PROBCUT_LEAD: Score = WIDE ? 25 : 23; // step 10

/** The parts of a late-move reduction. */
export const BASE_REDUCTION: Sixteenths = WIDE ? 23 : 29; // step 6

/** Off the principal variation, once `LATE_MOVES` have been tried. */
export const LATE_REDUCTION: Sixteenths = WIDE ? 22 : 21; // step 7

/** Times the natural logarithms of the depth and of the move's place. */
export const LOG_REDUCTION: Sixteenths = WIDE ? 3 : 4; // step 3

/**
 * Taken off where the enemy threatens a capture, for a move that offers one, and on the principal
 * variation.
 */
export const THREAT_RELIEF: Sixteenths = WIDE ? 18 : 17; // step 8
export const OFFER_RELIEF: Sixteenths = WIDE ? 8 : 10; // step 8
export const PV_RELIEF: Sixteenths = WIDE ? 3 : 2; // step 10

/** For each 64 that the evaluation lies below beta, unless the move offers a capture. */
export const DEFICIT_REDUCTION: Sixteenths = WIDE ? 30 : 49; // step 16

/** That part's limit, which grows with the depth, and its limit where the evaluation is above beta. */
export const MOST_DEFICIT: Sixteenths = WIDE ? 35 : 34; // step 10
export const MOST_DEFICIT_PER_PLY: Sixteenths = WIDE ? 4 : 0; // step 3
export const MOST_SURPLUS: Sixteenths = WIDE ? 12 : 23; // step 8

/** How far below alpha, and above beta, a threatened position's evaluation is in doubt. */
export const THREAT_MARGIN_BELOW: Score = WIDE ? 47 : 43; // step 14
export const THREAT_MARGIN_ABOVE: Score = WIDE ? 51 : 48; // step 18

/** Half the first aspiration window; it doubles at each failure. */
export const ASPIRATION_MARGIN: Score = WIDE ? 11 : 7; // step 3

/**
 * A result moves a move's history this many 1024ths of the way, and this many more for each ply
 * of depth.
 */
export const HISTORY_STEP: i32 = WIDE ? 22 : 22; // step 8
export const HISTORY_STEP_PER_PLY: i32 = WIDE ? 15 : 7; // step 5

/** On a clock, no iteration starts after this share of a move's even part. */
export const SOFT_PERCENT: i32 = WIDE ? 33 : 60; // step 12

/**
 * This much more is allowed after the best move has changed. It halves with each iteration that
 * keeps the move.
 */
export const UNSTABLE_PERCENT: i32 = WIDE ? 70 : 140; // step 30
