// `dama annotate`

import { basename } from "node:path";
import { annotate } from "../../annotate/annotator.js";
import { Page } from "../../annotate/page.js";
import { DamaError } from "../../errors.js";
import { writePdn } from "../../pdn/write/write.js";
import { eachGame, type GameWork } from "../files/each-game.js";
import { PDN_HELP, STDIN } from "../files/pdn-file.js";
import { OUT_HELP, Results } from "../files/results.js";
import { command } from "../flags/command.js";
import { EXIT, misuse } from "../flags/flags.js";
import { ENGINE_HELP } from "../flags/with-engine.js";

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
  const page = html && new Page(file === STDIN ? "Annotated games" : basename(file));
  const results = new Results(file, flags, true);
  const work: GameWork = async (game, { engine, limits, number, advance, attempt }) => {
    let annotated = await attempt(annotate(engine, game, limits, advance));
    if (typeof annotated === "string") {
      console.error(`game ${number} is left as it is: ${annotated}`);
      annotated = game;
    }
    const text = page ? await page.add(annotated, number) : `${writePdn([annotated])}\n`;
    await results.add(annotated, text);
  };
  const summary = (count: string): string => `annotated ${count} games`;
  return (await eachGame(file, flags, results, work, summary)) ? EXIT.ok : EXIT.interrupted;
});
