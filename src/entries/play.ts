/**
 * A referee with clocks, and a bot.
 * @module dama-engine/play
 */

export { createBot } from "../play/bot.js";
export { createReferee } from "../play/referee.js";
export * from "../play/types.js";
