import { defined } from "../../checks.js";
import { checkEvaluation, checkHashMb, checkThreads } from "../../engine/options.js";
import type { EngineOptions } from "../../engine/types.js";
import type { CommandFlags } from "./command.js";
import { numberFlag } from "./flags.js";

/** From a command's flags, or from the settings of a player in a match. */
export function engineOptionsFrom(flags: CommandFlags): EngineOptions {
  return defined({
    hashMb: numberFlag(flags.hash, "hash", checkHashMb),
    threads: numberFlag(flags.threads, "threads", checkThreads),
    tables: flags.tables === "none" ? false : flags.tables,
    evaluation:
      flags.evaluation === undefined
        ? undefined
        : checkEvaluation(flags.evaluation, "--evaluation"),
  });
}
