// How an engine gets its workers in Node.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { openEngine } from "./engine.js";
import type { Engine, EngineOptions } from "./types.js";
import { workerSource } from "../data/assets.js";
import { type Folder, folderAtUrl } from "../data/table-folder.js";

/** A worker refuses some flags, such as `--input-type`, that it would inherit from here or `NODE_OPTIONS`. */
const NO_FLAGS = { execArgv: [], env: {} };

/** As CommonJS, it starts without Node's loader of ES modules, and so sooner. */
function workerFromFile(): Worker {
  return new Worker(new URL("./node-worker.cjs", import.meta.url), NO_FLAGS);
}

/** The two globals that the browser's worker needs. */
const BROWSER_GLOBALS = `const { parentPort } = require("node:worker_threads");
const postMessage = (message) => parentPort.postMessage(message);
const addEventListener = (type, hear) => parentPort.on(type, (data) => hear({ data }));`;

/** For a bundled server, which has left the worker's file behind. */
async function workerFromSource(): Promise<Worker> {
  const code = `${BROWSER_GLOBALS}\n${(await workerSource()).default}`;
  return new Worker(code, { ...NO_FLAGS, eval: true });
}

export function folderAt(place: string | URL): Folder {
  if (/^https?:/i.test(String(place))) return folderAtUrl(place);
  const path = /^file:/i.test(String(place)) ? fileURLToPath(place) : String(place);
  return { path, read: (name) => readFile(join(path, name)) };
}

/** Starts an engine, which thinks in a worker. One engine serves every variant and game. */
export function createEngine(options?: EngineOptions): Promise<Engine> {
  return openEngine(options, { workerMakers: [workerFromFile, workerFromSource], folderAt });
}
