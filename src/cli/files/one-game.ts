// As `eachGame`, for the one game that `--game` picks. The file is read no further.

import { DamaError } from "../../errors.js";
import type { eachGame } from "./each-game.js";
import { reportProblems, streamGames } from "./pdn-file.js";
import { bar, Progress } from "../terminal/progress.js";
import { interruptible } from "../flags/setup-flags.js";

export function oneGame(number: number): typeof eachGame {
  const progress = new Progress();
  const advance = (share: number): void => {
    progress.show(`${bar(share)}  game ${number}`);
  };
  const clear = progress.clear.bind(progress);

  return (file, flags, work) =>
    interruptible(async (signal) => {
      let count = 0;
      try {
        for await (const game of streamGames(file, flags, signal)) {
          if (++count < number) continue;
          reportProblems(file, [game]);
          await work(game, { number, signal, advance, clear });
          return { isWhole: true, count: "1 of 1" };
        }
      } catch (error) {
        if (!signal.aborted || error !== signal.reason) throw error;
        return { isWhole: false, count: "0 of 1" };
      } finally {
        clear();
      }
      throw new DamaError("INVALID_OPTION", `--game is ${number}, and ${file} has only ${count}`);
    });
}
