// The flags of the commands that search their way through a PDN file: annotate, solve and puzzles.

import { DamaError } from "../../errors.js";
import type { SolveOptions } from "../../review/types.js";
import type { CommandFlags } from "./command.js";
import { limitsFrom } from "./setup-flags.js";

export const OUT_HELP = `  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished`;

export function reviewLimitsFrom(flags: CommandFlags): SolveOptions {
  const limits = limitsFrom(flags);
  if (limits.timeMs === Infinity && !(limits.depth ?? limits.nodes))
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return limits;
}
