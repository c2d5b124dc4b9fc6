// The limits that `dama solve` and `dama puzzles` share.

import { DamaError } from "../../errors.js";
import type { SolveOptions } from "../../review/types.js";
import { type Flags, STRING, SWITCH } from "./flags.js";
import { PDN_FLAGS } from "../files/pdn-file.js";
import { limitsFrom } from "./setup-flags.js";
import { ENGINE_FLAGS } from "./with-engine.js";

export const SOLVE_FLAGS = {
  ...PDN_FLAGS,
  ...ENGINE_FLAGS,
  time: STRING,
  depth: STRING,
  nodes: STRING,
  json: SWITCH,
};

export function solveLimitsFrom(flags: Flags<typeof SOLVE_FLAGS>): SolveOptions {
  const limits = limitsFrom(flags);
  if (limits.timeMs === Infinity && !(limits.depth ?? limits.nodes))
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return limits;
}
