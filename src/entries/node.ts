// `dama-engine`, in Node.

import { Worker } from "node:worker_threads";
import { openEngine } from "../engine/engine.js";
import type { Engine, EngineOptions } from "../engine/types.js";

export * from "./common.js";

/** A worker refuses some of the flags that it would inherit, such as `--input-type`. */
function workerFromFile(): Worker {
  return new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
}

/** Starts an engine, which thinks in a worker. One engine serves every variant and game. */
export function createEngine(options?: EngineOptions): Promise<Engine> {
  return openEngine(options, [workerFromFile]);
}
