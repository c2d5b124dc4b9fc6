/**
 * A game with its variations, and a cursor.
 * @module dama-engine/study
 */

export { openStudy } from "../study/study.js";
export * from "../study/types.js";
