/**
 * Judges a game's moves, and solves positions.
 * @module dama-engine/review
 */

export { reviewGame } from "../review/review.js";
export { solve } from "../review/solve.js";
export * from "../review/types.js";
