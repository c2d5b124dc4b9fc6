// A command's run through a PDN file of any size: a game at a time, with progress, until Ctrl-C.

import { setImmediate } from "node:timers/promises";
import { wholeFrom } from "../../checks.js";
import type { Engine } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import type { PdnGame } from "../../pdn/types.js";
import type { SolveOptions } from "../../review/types.js";
import type { CommandFlags } from "../flags/command.js";
import { numberFlag } from "../flags/flags.js";
import { reviewLimitsFrom } from "../flags/setup-flags.js";
import { withEngine } from "../flags/with-engine.js";
import { unlessInterrupted } from "../terminal/interrupt.js";
import { bar } from "../terminal/progress.js";
import { statOf } from "./output-file.js";
import { noSuchGame, ProblemLog, STDIN, streamGames } from "./pdn-file.js";
import type { Results } from "./results.js";

/** A file up to this size is read through first, which counts its games and finds any refusal. */
const MOST_BYTES_COUNTED = 2 ** 20;

/** What the work on one game is given. */
interface GameTask {
  engine: Engine;
  limits: SolveOptions & { signal: AbortSignal };
  /** From 1. */
  number: number;
  /** Shows what share of this game is done. */
  advance: (share: number) => void;
  /** Takes the progress line away after a search. A game past a limit gives the reason, and does not end the run. */
  attempt: <T>(search: Promise<T>) => Promise<T | string>;
}

export type GameWork = (game: PdnGame, task: GameTask) => Promise<void>;

function limitPassed(error: unknown): string {
  if (error instanceof DamaError && error.code === "LIMIT_EXCEEDED") return error.message;
  throw error;
}

/**
 * Returns whether the run was whole. `summary` gets how many games were finished, such as "3 of 10".
 * With `--game`, the file is read no further than that one.
 */
export async function eachGame(
  file: string,
  flags: CommandFlags,
  results: Results,
  work: GameWork,
  summary: (count: string) => string,
): Promise<boolean> {
  const given = reviewLimitsFrom(flags);
  const picked = numberFlag(flags.game, "game", wholeFrom(1));
  const log = new ProblemLog(file);
  let [number, finished, total] = [0, 0, picked ? 1 : 0];
  const ofTotal = (count: number): string => (total ? `${count} of ${total}` : String(count));

  const run = (engine: Engine): Promise<boolean | undefined> =>
    unlessInterrupted(async (signal, progress) => {
      const clear = progress.clear.bind(progress);
      const attempt: GameTask["attempt"] = (search) => search.finally(clear).catch(limitPassed);
      const advance = (share: number): void => {
        const done = total ? (finished + share) / total : share;
        progress.show(`${bar(done)}  game ${picked ?? ofTotal(number)}`);
      };
      // Work that needs no search would never let Ctrl-C be heard.
      const listen = async (): Promise<void> => {
        await setImmediate();
        signal.throwIfAborted();
      };
      const input = file === STDIN || picked ? undefined : statOf(file);
      if (input?.isFile() && input.size <= MOST_BYTES_COUNTED) {
        const games = streamGames(file, flags, signal);
        while (!(await games.next()).done) total++;
      }
      for await (const game of streamGames(file, flags, signal)) {
        await listen();
        if (++number < (picked ?? 0)) continue;
        log.add(game);
        advance(0);
        results.open();
        await work(game, { engine, limits: { ...given, signal }, number, advance, attempt });
        finished++;
        if (picked) break;
      }
      // Ctrl-C also ends the program that feeds a pipe, which then looks whole.
      await listen();
      if (picked && !finished) throw noSuchGame(file, picked, number);
      return true;
    });
  const isWhole = await results.around(() => withEngine(flags, run).finally(log.end.bind(log)));
  console.error(`${isWhole ? "" : "interrupted: "}${summary(ofTotal(finished))}`);
  return isWhole;
}
