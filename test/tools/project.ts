// The project that has the packed package in it.

import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

export const TOOLS = join(import.meta.dirname, "node_modules");
/** Its dependencies are found above it, in the checkout. */
export const PROJECT = join(import.meta.dirname, "../../build/tools-project");

/** Writes files to a folder of the project, and returns its path. */
export function app(name, files) {
  const folder = join(PROJECT, name);
  mkdirSync(folder, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  return folder;
}

/** What Node prints. If it fails, so does this. */
export const node = (args, env = {}) =>
  promisify(execFile)(process.execPath, args, { cwd: PROJECT, env: { ...process.env, ...env } });
