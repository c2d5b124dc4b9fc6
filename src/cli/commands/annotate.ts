// `dama annotate`

import { basename } from "node:path";
import { annotate } from "../../annotate/annotator.js";
import { Page } from "../../annotate/page.js";
import { wholeFrom } from "../../checks.js";
import { DamaError } from "../../errors.js";
import type { PdnGame } from "../../pdn/types.js";
import { writePdn } from "../../pdn/write/write.js";
import { checkOutput, eachGame, limitPassed, type GameTask } from "../files/each-game.js";
import { OutputFile } from "../files/output-file.js";
import { PDN_HELP, STDIN } from "../files/pdn-file.js";
import { command } from "../flags/command.js";
import { EXIT, misuse, numberFlag } from "../flags/flags.js";
import { OUT_HELP, reviewLimitsFrom } from "../flags/review-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { JsonList } from "../terminal/json-list.js";
import { print } from "../terminal/output.js";

const HELP = `Usage: dama annotate FILE [options]

Searches every move of a PDN file (- for stdin), and prints its games with scores, marks, better
lines and each player's accuracy. Each game is written as it is finished, so Ctrl-C keeps those.

${OUT_HELP}
  --html            write a web page that shows the games, and not PDN: --html -o games.html
  --game N          only this game of the file, from 1
  --variant V       for games that name none; inferred by default
${PDN_HELP}
  --time MS         for each position
  --depth N         plies
  --nodes N         positions; a million if there is no other limit
${ENGINE_HELP}
  --json            print the games as JSON`;

export const annotateCommand = command(HELP, async (flags, file) => {
  if (file === undefined) throw misuse("name a PDN file");
  const { out, json, html } = flags;
  if (html && json && out === undefined)
    throw new DamaError("INVALID_OPTION", "--html with --json needs --out for the page");
  const limits = reviewLimitsFrom(flags);
  const picked = numberFlag(flags.game, "game", wholeFrom(1));
  checkOutput(file, flags);
  // A reader of --json that has had enough ends the run, and then that file is not whole.
  if (out !== undefined) process.exitCode = EXIT.interrupted;

  const page = html && new Page(file === STDIN ? "Annotated games" : basename(file));
  let target: OutputFile | undefined;
  const list = json ? new JsonList() : undefined;
  const { isWhole, count } = await withEngine(flags, (engine) => {
    const work = async (
      game: PdnGame,
      { number, signal, advance, clear }: GameTask,
    ): Promise<void> => {
      if (out !== undefined) target ??= new OutputFile(out);
      const annotated = await annotate(engine, game, { ...limits, signal }, advance)
        .finally(clear)
        .catch((error: unknown) => {
          console.error(`game ${number} is left as it is: ${limitPassed(error)}`);
          return game;
        });
      const text = page ? await page.add(annotated, number) : `${writePdn([annotated])}\n`;
      target?.write(text);
      if (list ?? !target) await print(list?.item(annotated) ?? text);
    };
    return eachGame(file, flags, work, picked);
  }).catch(async (error: unknown) => {
    if (list && !list.isEmpty) await print(list.end());
    throw error;
  });
  if (list) await print(list.end());
  if (isWhole) target?.finish();
  console.error(`${isWhole ? "" : "interrupted: "}annotated ${count} games`);
  return isWhole ? EXIT.ok : EXIT.interrupted;
});
