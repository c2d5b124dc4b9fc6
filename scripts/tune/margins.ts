// Reads and writes `assembly/search/margins.json`.

import { readFileSync, writeFileSync } from "node:fs";
import type { Board } from "../../src/boards.js";

/** By name. */
export type Margins = Record<string, number>;

const FILE = new URL("../../assembly/search/margins.json", import.meta.url);

const readAll = (): Record<Board | "steps", Margins> =>
  JSON.parse(readFileSync(FILE, "utf8")) as Record<Board | "steps", Margins>;

export function readMargins(board: Board): { values: Margins; steps: Margins } {
  const all = readAll();
  return { values: all[board], steps: all.steps };
}

export function writeMargins(board: Board, values: Margins): void {
  const all = readAll();
  for (const [name, value] of Object.entries(values)) all[board][name] = Math.round(value);
  writeFileSync(FILE, `${JSON.stringify(all, null, 2)}\n`);
}
