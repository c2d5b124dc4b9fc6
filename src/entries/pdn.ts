/**
 * Reads and writes Portable Draughts Notation.
 * @module dama-engine/pdn
 */

export { readPdn, readPdnGames } from "../pdn/read/read.js";
export * from "../pdn/types.js";
export { writePdn } from "../pdn/write/write.js";
