// The flags that several commands share.

import { checkLevel, defined, finite, timeLimit, wholeFrom } from "../../checks.js";
import { checkMultiPv } from "../../engine/options.js";
import type { SearchOptions } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { checkVariant } from "../../game/setup.js";
import { readRules } from "../../notation/rules-text.js";
import type { SolveOptions } from "../../review/types.js";
import type { Setup } from "../../types.js";
import type { CommandFlags, Limit } from "./command.js";
import { numberFlag } from "./flags.js";

export const SETUP_HELP = `  --variant V       international by default; "dama variants" lists them
  --rules R         house rules: capture=optional,flyingKings=true, or JSON
  --fen FEN         the position; the start by default
  --moves "M ..."   moves to play from it, separated by spaces`;

export const BOOK_HELP = `  --book            play from the opening book while the game is in it`;
export const LIMIT_HELP = `  --time MS         1000 if there is no other limit; Infinity runs until Ctrl-C
  --depth N         plies
  --nodes N         positions
  --level N         1 to 10; full strength by default
  --seed N          vary the choice among nearly equal moves, repeatably
${BOOK_HELP}`;

export function setupFrom(flags: CommandFlags): Setup {
  return {
    variant: checkVariant(flags.variant ?? "international", "--variant"),
    ...(flags.rules !== undefined && { rules: readRules(flags.rules) }),
    ...(flags.fen !== undefined && { fen: flags.fen }),
    moves: flags.moves?.match(/\S+/g) ?? [],
  };
}

export function limitsFrom(flags: Pick<CommandFlags, Limit | "book">): SearchOptions {
  return defined({
    timeMs: numberFlag(flags.time, "time", timeLimit),
    depth: numberFlag(flags.depth, "depth", wholeFrom(1)),
    nodes: numberFlag(flags.nodes, "nodes", wholeFrom(1)),
    level: numberFlag(flags.level, "level", checkLevel),
    seed: numberFlag(flags.seed, "seed", finite),
    book: flags.book,
    multiPv: numberFlag(flags.multipv, "multipv", checkMultiPv),
  });
}

/** For the commands that search each position of a game, or each step of a solution. */
export function reviewLimitsFrom(flags: CommandFlags): SolveOptions {
  const limits = limitsFrom(flags);
  if (limits.timeMs === Infinity && !(limits.depth ?? limits.nodes))
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return limits;
}
