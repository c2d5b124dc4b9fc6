// `dama puzzles`

import type { Engine } from "../../engine/types.js";
import { DamaError } from "../../errors.js";
import { createGame } from "../../game/game.js";
import { writeResult } from "../../pdn/result.js";
import type { PdnGame } from "../../pdn/types.js";
import { writePdn } from "../../pdn/write/write.js";
import { type Puzzle, puzzlesOf } from "../../review/puzzles.js";
import { reviewGame } from "../../review/review.js";
import type { SolveOptions } from "../../review/types.js";
import { checkOutput, eachGame, type Visit } from "../files/each-game.js";
import { EXIT, readFlags, STRING, SWITCH } from "../flags/flags.js";
import { JsonList } from "../terminal/json-list.js";
import { OutputFile } from "../files/output-file.js";
import { print } from "../terminal/output.js";
import { PDN_HELP, takeFile } from "../files/pdn-file.js";
import { SOLVE_FLAGS, solveLimitsFrom } from "../flags/solve-flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";

const HELP = `Usage: dama puzzles FILE [options]

Finds the puzzles in the games of a PDN file (- for stdin), and prints each with its whole line.
A puzzle has one winning move at every step. Each is written as it is found, so Ctrl-C keeps those.

  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished
  --variant V       for games that name none; inferred by default
${PDN_HELP}
  --time MS         for each position of a game, and for each puzzle's line
  --depth N         plies, for each search
  --nodes N         positions, for each search; a million if there is no other limit
${ENGINE_HELP}
  --json            write JSON, and not PDN`;

const FLAGS = { ...SOLVE_FLAGS, out: { ...STRING, short: "o" }, force: SWITCH } as const;

/** The tags that say which game a puzzle is from. The others are about that game's own course. */
const SOURCE_TAGS = ["Event", "Site", "Date", "Round", "White", "Black"];

async function puzzlesIn(
  engine: Engine,
  { setup, moves }: PdnGame,
  limits: SolveOptions,
  { number, signal, advance, clear }: Visit,
): Promise<Puzzle[]> {
  const onMove = (_: unknown, ply: number): void => {
    advance(ply / moves.length);
  };
  try {
    await engine.clear();
    const game = await createGame(setup);
    const review = await reviewGame(engine, game, { ...limits, signal, onMove });
    return await puzzlesOf(engine, game, review, { ...limits, signal });
  } catch (error) {
    if (!(error instanceof DamaError) || error.code !== "LIMIT_EXCEEDED") throw error;
    clear();
    console.error(`game ${number} is skipped: ${error.message}`);
    return [];
  }
}

async function pdnOf(
  { setup, steps, ply }: Puzzle,
  game: number,
  source: PdnGame["tags"],
): Promise<string> {
  const moves = steps.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]));
  const { turn } = await createGame(setup);
  const pdn: PdnGame = {
    tags: { ...source, Result: writeResult(turn, setup.variant) },
    setup: { ...setup, moves: moves.map(({ notation }) => notation) },
    comments: [`From game ${game}, after ply ${ply}`],
    moves: [],
    problems: [],
  };
  return `${writePdn([pdn])}\n`;
}

export async function puzzlesCommand(args: string[]): Promise<number> {
  const [file, rest] = takeFile(args, FLAGS);
  const flags = readFlags(rest, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  if (file === undefined) throw new DamaError("INVALID_OPTION", "name a PDN file (try --help)");
  const limits = solveLimitsFrom(flags);
  checkOutput(file, flags);

  const list = flags.json ? new JsonList() : undefined;
  let target: OutputFile | undefined;
  const write = async (text: string): Promise<void> => {
    if (target) target.write(text);
    else if (flags.out === undefined) await print(text);
  };
  let found = 0;
  const run = await withEngine(flags, (engine) =>
    eachGame(file, flags, async (pdn, visit) => {
      if (flags.out !== undefined) target ??= new OutputFile(flags.out);
      const game = visit.number;
      const tags = Object.fromEntries(
        Object.entries(pdn.tags).filter(([name]) => SOURCE_TAGS.includes(name)),
      );
      for (const puzzle of await puzzlesIn(engine, pdn, limits, visit)) {
        visit.clear();
        await write(list?.item({ ...puzzle, game, tags }) ?? (await pdnOf(puzzle, game, tags)));
        found++;
      }
    }),
  ).finally(() => list && write(list.end()));
  if (run.isWhole) target?.finish();
  const puzzles = `${found} ${found === 1 ? "puzzle" : "puzzles"}`;
  console.error(`${run.isWhole ? "" : "interrupted: "}found ${puzzles} in ${run.count} games`);
  return run.isWhole ? EXIT.ok : EXIT.interrupted;
}
