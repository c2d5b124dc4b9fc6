// The search's tuned numbers. `margins.json` has each board's values, which the build fills in and
// `npm run tune` writes, and the step by which the tuner tries each. In the trainer they are variables.

import { Score } from "./score";

/** Of a ply. */
type Sixteenths = i32;

/**
 * A hash entry that is too shallow still cuts if it clears the window by this much for each ply
 * that it lacks.
 */
export declare const ENTRY_MARGIN: Score;
export declare const ENTRY_MARGIN_BELOW: Score;

/**
 * ProbCut: a search at this share of the depth cuts if it beats beta by a margin, and more for
 * each ply.
 */
export declare const PROBCUT_PERCENT: i32;
export declare const PROBCUT_MARGIN: Score;
export declare const PROBCUT_MARGIN_PER_PLY: Score;

/** It is tried only where the evaluation is this far above beta. */
export declare const PROBCUT_LEAD: Score;

/** The parts of a late-move reduction. */
export declare const BASE_REDUCTION: Sixteenths;

/** Off the principal variation, once `LATE_MOVES` have been tried. */
export declare const LATE_REDUCTION: Sixteenths;

/** Times the natural logarithms of the depth and of the move's place. */
export declare const LOG_REDUCTION: Sixteenths;

/**
 * Taken off where the enemy threatens a capture, for a move that offers one, and on the principal
 * variation.
 */
export declare const THREAT_RELIEF: Sixteenths;
export declare const OFFER_RELIEF: Sixteenths;
export declare const PV_RELIEF: Sixteenths;

/** For each 64 that the evaluation lies below beta, unless the move offers a capture. */
export declare const DEFICIT_REDUCTION: Sixteenths;

/** That part's limit, which grows with the depth, and its limit where the evaluation is above beta. */
export declare const MOST_DEFICIT: Sixteenths;
export declare const MOST_DEFICIT_PER_PLY: Sixteenths;
export declare const MOST_SURPLUS: Sixteenths;

/** How far below alpha, and above beta, a threatened position's evaluation is in doubt. */
export declare const THREAT_MARGIN_BELOW: Score;
export declare const THREAT_MARGIN_ABOVE: Score;

/** Half the first aspiration window; it doubles at each failure. */
export declare const ASPIRATION_MARGIN: Score;

/**
 * A result moves a move's history this many 1024ths of the way, and this many more for each ply
 * of depth.
 */
export declare const HISTORY_STEP: i32;
export declare const HISTORY_STEP_PER_PLY: i32;
/** The step for the best move of a node that fails low. */
export declare const HISTORY_STEP_FAIL_LOW: i32;

/** On a clock, no iteration starts after this share of a move's even part. */
export declare const SOFT_PERCENT: i32;

/**
 * This much more is allowed after the best move has changed. It halves with each iteration that
 * keeps the move.
 */
export declare const UNSTABLE_PERCENT: i32;
