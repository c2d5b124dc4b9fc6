// Reads and rewrites `assembly/search/margins.ts`.

import { readFileSync, writeFileSync } from "node:fs";
import { MARGINS_FILE } from "../lib/compile.js";

/** By name. */
export type Margins = Record<string, number>;

const LINE = /^(export const (\w+): \w+ = WIDE \? )(-?\d+) : (-?\d+)(; \/\/ step (\d+))/gm;

export function readMargins(size: 8 | 10): { values: Margins; steps: Margins } {
  const lines = [...readFileSync(MARGINS_FILE, "utf8").matchAll(LINE)];
  const column = (at: number): Margins =>
    Object.fromEntries(lines.map((line) => [String(line[2]), Number(line[at])]));
  return { values: column(size === 10 ? 3 : 4), steps: column(6) };
}

export function writeMargins(size: 8 | 10, values: Margins): void {
  const rewrite = (line: string, ...[start, name = "", wide, narrow, end]: string[]): string => {
    if (values[name] === undefined) return line;
    const value = Math.round(values[name]);
    return [start, size === 10 ? value : wide, " : ", size === 8 ? value : narrow, end].join("");
  };
  writeFileSync(MARGINS_FILE, readFileSync(MARGINS_FILE, "utf8").replace(LINE, rewrite));
}
