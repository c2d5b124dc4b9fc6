// Finds puzzles in games between levels, and checks each of their steps with a longer search.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { wholeFlags } from "../scripts/lib/numbers.js";
import { copyPackage, importPackage, type Package } from "../scripts/lib/package-copy.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import { variantsFrom } from "../scripts/lib/self-play.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import type { Engine, Game, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { playOut } from "../src/play/loop.js";
import type { Solution } from "../src/review/types.js";

const NUMBERS = {
  puzzles: { usual: 200, least: 1 },
  nodes: { usual: 10_000, least: 1 },
  seed: { usual: 1, least: 1 },
};
/** They overlook enough to give puzzles. */
const LEVELS = [3, 4, 5, 6];
const LONGEST_GAME = 120;
const GAMES_AT_ONCE = 24;
const LONGER = 10;
const LEAST_HELD = 0.95;

const HELP = `Usage: npx tsx bench/puzzles.ts [options]

Runs "dama puzzles" over games of levels ${LEVELS.join(", ")} against themselves. It fails unless ${LEAST_HELD * 100}% hold:
at every step, with ${LONGER} times the nodes, the move wins most games by wdl, and no other move does.

  --variant V,V     taken in turn; ${MAIN_VARIANTS.join(",")} by default
  --puzzles N       ${NUMBERS.puzzles.usual} by default
  --nodes N         for each search of the command; ${NUMBERS.nodes.usual} by default
  --seed N          ${NUMBERS.seed.usual} by default
  --build DIR       another built checkout`;

async function playAtLevel(engine: Engine, game: Game, seed: number): Promise<Game> {
  const level = LEVELS[seed % LEVELS.length] as number;
  await playOut(game, [async () => (await engine.search(game, { level, seed })).move], {
    plies: LONGEST_GAME,
  });
  return game;
}

function puzzlesIn(build: string, input: string, nodes: number): Solution[] {
  const args = [join(build, "cli.js"), "puzzles", "-", "--json", "--nodes", String(nodes)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { input, encoding: "utf8" });
  if (status !== EXIT.ok) throw new DamaError("ENGINE_FAILED", stderr);
  return JSON.parse(stdout) as Solution[];
}

/** Why the puzzle does not hold, if it does not. */
async function faultOf(
  dama: Package,
  engine: Engine,
  { setup, steps }: Solution,
  nodes: number,
): Promise<string | undefined> {
  const game = await dama.createGame(setup);
  const winnerAmong = async (rootMoves: string[]): Promise<string | undefined> => {
    if (!rootMoves.length) return undefined;
    const { wdl, move } = await engine.search(game, { nodes, rootMoves });
    return wdl.win > 0.5 ? move?.notation : undefined;
  };
  await engine.clear();
  for (const [at, { move, reply }] of steps.entries()) {
    const others = game
      .moves()
      .flatMap(({ notation }) => (notation === move.notation ? [] : notation));
    if (!(await winnerAmong([move.notation]))) return `step ${at + 1} does not win`;
    const dual = await winnerAmong(others);
    if (dual) return `at step ${at + 1}, ${dual} wins too`;
    game.play(move);
    if (reply) game.play(reply);
  }
  return undefined;
}

async function main(): Promise<number> {
  const options = { variant: STRING, puzzles: STRING, nodes: STRING, seed: STRING, build: STRING };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const { puzzles: wanted, nodes, seed } = wholeFlags(flags, NUMBERS);
  const variants = variantsFrom(flags.variant, MAIN_VARIANTS);
  const build = copyPackage(flags.build);
  const dama = await importPackage(build, "pdn");
  const engine = await dama.createEngine({ hashMb: 4, worker: false });
  const progress = new Progress();

  let [played, checked, held, steps] = [0, 0, 0, 0];
  while (checked < wanted) {
    progress.show(bar(checked / wanted));
    const games: Game[] = [];
    for (; games.length < GAMES_AT_ONCE; played++) {
      const game = await dama.createGame({
        variant: variants[played % variants.length] as Variant,
      });
      games.push(await playAtLevel(engine, game, seed * 1e6 + played));
    }
    for (const puzzle of puzzlesIn(build, dama.writePdn(games), nodes).slice(0, wanted - checked)) {
      const fault = await faultOf(dama, engine, puzzle, LONGER * nodes);
      progress.clear();
      if (fault) console.log(`${puzzle.setup.variant} ${puzzle.setup.fen}: ${fault}`);
      else held++;
      checked++;
      steps += puzzle.steps.length;
    }
  }
  await engine.dispose();
  const length = (steps / checked).toFixed(1);
  console.log(
    `${held} of ${checked} puzzles held, from ${played} games, with ${length} steps each`,
  );
  return held >= LEAST_HELD * checked ? EXIT.ok : EXIT.failedCheck;
}

await runMain("puzzles", main);
