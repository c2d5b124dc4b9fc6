// `dama puzzles`

import { writePdn } from "../../pdn/write/write.js";
import { gameOf, sourceTagsOf } from "../../review/pdn-games.js";
import { puzzlesIn } from "../../review/puzzles.js";
import { eachGame, type GameWork } from "../files/each-game.js";
import { PDN_HELP } from "../files/pdn-file.js";
import { OUT_HELP, Results } from "../files/results.js";
import { command } from "../flags/command.js";
import { EXIT, misuse } from "../flags/flags.js";
import { ENGINE_HELP } from "../flags/with-engine.js";

const HELP = `Usage: dama puzzles FILE [options]

Finds the puzzles in the games of a PDN file (- for stdin), and prints each with its whole line.
A puzzle has one winning move at every step. Each is written as it is found, so Ctrl-C keeps those.

${OUT_HELP}
  --variant V       for games that name none; inferred by default
${PDN_HELP}
  --time MS         for each position of a game, and for each puzzle's line
  --depth N         plies, for each search
  --nodes N         positions, for each search; a million if there is no other limit
${ENGINE_HELP}
  --json            write JSON, and not PDN`;

export const puzzlesCommand = command(HELP, async (flags, file) => {
  if (file === undefined) throw misuse("name a PDN file");
  const results = new Results(file, flags);
  const work: GameWork = async (pdn, { engine, limits, number: game, advance, attempt }) => {
    const tags = sourceTagsOf(pdn);
    const puzzles = await attempt(puzzlesIn(engine, pdn, limits, advance));
    if (typeof puzzles === "string") console.error(`game ${game} is skipped: ${puzzles}`);
    else {
      for (const puzzle of puzzles) {
        const text = `${writePdn([await gameOf(puzzle, game, tags)])}\n`;
        await results.add({ ...puzzle, game, tags }, text);
      }
    }
  };
  const summary = (count: string): string =>
    `found ${results.count} ${results.count === 1 ? "puzzle" : "puzzles"} in ${count} games`;
  return (await eachGame(file, flags, results, work, summary)) ? EXIT.ok : EXIT.interrupted;
});
