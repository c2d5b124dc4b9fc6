// `dama puzzles`

import { writePdn } from "../../pdn/write/write.js";
import { gameOf, sourceTagsOf } from "../../review/pdn-games.js";
import { puzzlesIn } from "../../review/puzzles.js";
import { checkOutput, eachGame, limitPassed } from "../files/each-game.js";
import { OutputFile } from "../files/output-file.js";
import { PDN_HELP } from "../files/pdn-file.js";
import { command } from "../flags/command.js";
import { EXIT, misuse } from "../flags/flags.js";
import { OUT_HELP, reviewLimitsFrom } from "../flags/review-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { JsonList } from "../terminal/json-list.js";
import { print } from "../terminal/output.js";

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
  const limits = reviewLimitsFrom(flags);
  checkOutput(file, flags);

  const list = flags.json ? new JsonList() : undefined;
  let target: OutputFile | undefined;
  const write = async (text: string): Promise<void> => {
    if (target) target.write(text);
    else if (flags.out === undefined) await print(text);
  };
  let found = 0;
  const run = await withEngine(flags, (engine) =>
    eachGame(file, flags, async (pdn, { number: game, signal, advance, clear }) => {
      if (flags.out !== undefined) target ??= new OutputFile(flags.out);
      const tags = sourceTagsOf(pdn);
      const puzzles = await puzzlesIn(engine, pdn, { ...limits, signal }, advance)
        .finally(clear)
        .catch((error: unknown) => {
          console.error(`game ${game} is skipped: ${limitPassed(error)}`);
          return [];
        });
      for (const puzzle of puzzles) {
        const item = list?.item({ ...puzzle, game, tags });
        await write(item ?? `${writePdn([await gameOf(puzzle, game, tags)])}\n`);
        found++;
      }
    }),
  ).finally(() => list && write(list.end()));
  if (run.isWhole) target?.finish();
  const puzzles = `${found} ${found === 1 ? "puzzle" : "puzzles"}`;
  console.error(`${run.isWhole ? "" : "interrupted: "}found ${puzzles} in ${run.count} games`);
  return run.isWhole ? EXIT.ok : EXIT.interrupted;
});
