// `dama annotate`

import { basename } from "node:path";
import { annotate } from "../../annotate/annotator.js";
import { Page } from "../../annotate/page.js";
import { wholeFrom } from "../../checks.js";
import type { Engine, SearchOptions } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import type { PdnGame } from "../../pdn/types.js";
import { writePdn } from "../../pdn/write/write.js";
import { checkOutput, eachGame, type Visit } from "../files/each-game.js";
import { EXIT, type Flags, numberFlag, readFlags, STRING, SWITCH } from "../flags/flags.js";
import { oneGame } from "../files/one-game.js";
import { OutputFile } from "../files/output-file.js";
import { print } from "../terminal/output.js";
import { PDN_FLAGS, PDN_HELP, STDIN, takeFile } from "../files/pdn-file.js";
import { limitsFrom } from "../flags/setup-flags.js";
import { ENGINE_FLAGS, ENGINE_HELP, withEngine } from "../flags/with-engine.js";

const HELP = `Usage: dama annotate FILE [options]

Searches every move of a PDN file (- for stdin), and prints its games with scores, marks, better
lines and each player's accuracy. Each game is written as it is finished, so Ctrl-C keeps those.

  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished
  --html            write a web page that shows the games, and not PDN: --html -o games.html
  --game N          only this game of the file, from 1
  --variant V       for games that name none; inferred by default
${PDN_HELP}
  --time MS         for each position
  --depth N         plies
  --nodes N         positions; a million if there is no other limit
${ENGINE_HELP}
  --json            print the games as JSON`;

const FLAGS = {
  ...PDN_FLAGS,
  ...ENGINE_FLAGS,
  out: { ...STRING, short: "o" },
  force: SWITCH,
  html: SWITCH,
  game: STRING,
  time: STRING,
  depth: STRING,
  nodes: STRING,
  json: SWITCH,
} as const;

function limitsOf(flags: Flags<typeof FLAGS>): SearchOptions {
  const limits = limitsFrom(flags);
  if (limits.depth ?? limits.nodes) return limits;
  if (limits.timeMs === Infinity)
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return limits;
}

async function annotateOrLeave(
  engine: Engine,
  game: PdnGame,
  limits: SearchOptions,
  { number, signal, advance, clear }: Visit,
): Promise<PdnGame> {
  try {
    return await annotate(engine, game, { ...limits, signal }, advance).finally(clear);
  } catch (error) {
    if (!(error instanceof DamaError) || error.code !== "LIMIT_EXCEEDED") throw error;
    console.error(`game ${number} is left as it is: ${error.message}`);
    return game;
  }
}

export async function annotateCommand(args: string[]): Promise<number> {
  const [file, rest] = takeFile(args, FLAGS);
  const flags = readFlags(rest, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  if (file === undefined) throw new DamaError("INVALID_OPTION", "name a PDN file (try --help)");
  const { out, json, html } = flags;
  if (html && json && out === undefined)
    throw new DamaError("INVALID_OPTION", "--html with --json needs --out for the page");
  const limits = limitsOf(flags);
  const picked = numberFlag(flags.game, "game", wholeFrom(1));
  checkOutput(file, flags);
  // A reader of --json that has had enough ends the run, and then that file is not whole.
  if (out !== undefined) process.exitCode = EXIT.interrupted;

  const page = html && new Page(file === STDIN ? "Annotated games" : basename(file));
  let target: OutputFile | undefined;
  let printed = 0;
  const { isWhole, count } = await withEngine(flags, async (engine) => {
    try {
      return await (picked ? oneGame(picked) : eachGame)(file, flags, async (game, visit) => {
        if (out !== undefined) target ??= new OutputFile(out);
        const annotated = await annotateOrLeave(engine, game, limits, visit);
        const text = page ? await page.add(annotated, visit.number) : `${writePdn([annotated])}\n`;
        target?.write(text);
        if (json) await print((printed++ ? "," : "[") + JSON.stringify(annotated));
        else if (!target) await print(text);
      });
    } finally {
      if (printed) await print("]\n");
    }
  });
  if (isWhole) target?.finish();
  if (json && !printed) await print("[]\n");
  console.error(`${isWhole ? "" : "interrupted: "}annotated ${count} games`);
  return isWhole ? EXIT.ok : EXIT.interrupted;
}
