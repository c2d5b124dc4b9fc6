/**
 * Judges a game's moves, and solves positions.
 * @module dama-engine/review
 */

export { reviewGame } from "../review/review.js";
export { solve } from "../review/solve.js";
export type {
  Review,
  ReviewedMove,
  ReviewOptions,
  Solution,
  SolutionStep,
  SolveOptions,
  Verdict,
} from "../review/types.js";
