// `dama-engine`, in Node.

export { createEngine } from "../engine/node.js";
export * from "./common.js";
