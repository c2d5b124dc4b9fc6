// The results of one run of the benchmark, and their file.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { DamaError, messageOf } from "../../src/errors.js";
import type { AbortReport } from "./aborts.js";
import type { Contest, Side } from "./contests.js";
import { readJson } from "./json-file.js";
import type { Row } from "./rates.js";
import type { Response } from "./response.js";

export interface Run {
  machine: string;
  rates: Row[];
  contests: Contest[];
  response: Response[];
  aborts?: AbortReport;
}

const isListOf = <T>(list: unknown, holds: (item: Partial<T> | null) => unknown): boolean =>
  Array.isArray(list) && (list as (Partial<T> | null)[]).every(holds);

const isSide = (side: Partial<Side> | null): boolean =>
  typeof side?.name === "string" && isListOf<number>(side.rounds, Number.isFinite);

export function readRun(file: string): Run {
  const run = readJson(file) as Partial<Run> | null;
  const isRun =
    typeof run?.machine === "string" &&
    isListOf<Row>(run.rates, (row) => row?.name) &&
    isListOf<Response>(run.response, (each) => each?.what) &&
    isListOf<Contest>(run.contests, (contest) => contest?.what && isListOf(contest.sides, isSide));
  if (isRun) return run as Run;
  throw new DamaError("INVALID_OPTION", `${file} is not a run that --save wrote`);
}

export function writeOutput(file: string, contents: string): void {
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, contents);
  } catch (error) {
    throw new DamaError("INVALID_OPTION", `cannot write ${file}: ${messageOf(error)}`);
  }
}
