// A command's run through a PDN file of any size: a game at a time, with progress, until Ctrl-C.

import { fstatSync, type Stats, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { DamaError, show } from "../../errors.js";
import type { PdnGame } from "../../pdn/types.js";
import type { CommandFlags } from "../flags/command.js";
import { interruptible } from "../terminal/interrupt.js";
import { bar, Progress } from "../terminal/progress.js";
import { noSuchGame, ProblemLog, STDIN, streamGames } from "./pdn-file.js";

/** A file up to this size is read through first, which counts its games and finds any refusal. */
const MOST_BYTES_COUNTED = 2 ** 20;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Opening it will say why.
    return undefined;
  }
}

/** The files themselves are compared, since links and `>>` give one file many names. */
export function checkOutput(file: string, { out, force }: { out?: string; force?: boolean }): void {
  const input = file === STDIN ? fstatSync(process.stdin.fd) : statOf(file);
  const output = out === undefined ? fstatSync(process.stdout.fd) : statOf(out);
  if (!output?.isFile()) return;
  if (input?.dev === output.dev && input.ino === output.ino) {
    throw new DamaError(
      "INVALID_OPTION",
      `the output is the input, ${show(file)}; write to another file`,
    );
  }
  if (out !== undefined && output.size && !force) {
    throw new DamaError("INVALID_OPTION", `${show(out)} exists; --force replaces it`);
  }
}

/** What the work on one game is given. */
export interface GameTask {
  /** From 1. */
  number: number;
  signal: AbortSignal;
  /** Shows what share of this game is done. */
  advance: (share: number) => void;
  /** Takes the progress line away, before something is printed. */
  clear: () => void;
}

export interface RunSummary {
  isWhole: boolean;
  /** How many games were finished, such as "3 of 10". */
  count: string;
}

/** A game that is past a limit does not end the run. Gives the reason, and throws any other error. */
export function limitPassed(error: unknown): string {
  if (error instanceof DamaError && error.code === "LIMIT_EXCEEDED") return error.message;
  throw error;
}

/** With `picked`, only the game of that number, and the file is read no further. */
export function eachGame(
  file: string,
  flags: CommandFlags,
  work: (game: PdnGame, visit: GameTask) => Promise<void>,
  picked?: number,
): Promise<RunSummary> {
  const [progress, log] = [new Progress(), new ProblemLog(file)];
  let [number, finished, total] = [0, 0, picked ? 1 : 0];
  const ofTotal = (count: number): string => (total ? `${count} of ${total}` : String(count));
  const advance = (share: number): void => {
    progress.show(
      `${bar(total ? (finished + share) / total : share)}  game ${picked ?? ofTotal(number)}`,
    );
  };
  const clear = progress.clear.bind(progress);

  return interruptible(async (signal) => {
    // Work that needs no search would never let Ctrl-C be heard.
    const listen = async (): Promise<void> => {
      await setImmediate();
      signal.throwIfAborted();
    };
    try {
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
        await work(game, { number, signal, advance, clear });
        clear();
        finished++;
        if (picked) break;
      }
      // Ctrl-C also ends the program that feeds a pipe, which then looks whole.
      await listen();
      if (picked && !finished) throw noSuchGame(file, picked, number);
    } catch (error) {
      if (!signal.aborted || error !== signal.reason) throw error;
    } finally {
      clear();
      log.end();
    }
    return { isWhole: !signal.aborted, count: ofTotal(finished) };
  });
}
