// `dama-engine`, outside Node.

export { createEngine } from "../engine/browser.js";
export * from "./common.js";
