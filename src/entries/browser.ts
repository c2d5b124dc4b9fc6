/**
 * Games and the engine. Node has a build of its own, with the same exports.
 * @module dama-engine
 */

export { createEngine } from "../engine/browser.js";
export * from "./common.js";
