// The flags of the commands that search their way through a PDN file: annotate, solve and puzzles.

import { DamaError } from "../../errors.js";
import type { SolveOptions } from "../../review/types.js";
import { PDN_FLAGS } from "../files/pdn-file.js";
import { type Flags, STRING, SWITCH } from "./flags.js";
import { limitsFrom } from "./setup-flags.js";
import { ENGINE_FLAGS } from "./with-engine.js";

export const REVIEW_FLAGS = {
  ...PDN_FLAGS,
  ...ENGINE_FLAGS,
  time: STRING,
  depth: STRING,
  nodes: STRING,
  json: SWITCH,
};

export const OUT_FLAGS = { out: { ...STRING, short: "o" }, force: SWITCH } as const;
export const OUT_HELP = `  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished`;

export function reviewLimitsFrom(flags: Flags<typeof REVIEW_FLAGS>): SolveOptions {
  const limits = limitsFrom(flags);
  if (limits.timeMs === Infinity && !(limits.depth ?? limits.nodes))
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return limits;
}
