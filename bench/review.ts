// Reviews games between levels: accuracy should rise with the level, and puzzles should hold.

import { wholeFlags } from "../scripts/lib/numbers.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import { variantsFrom } from "../scripts/lib/self-play.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import { fittedWdl, standingOf } from "../src/engine/wdl.js";
import type { Engine, Game, Line, Move, Variant } from "../src/entries/node.js";
import { type Mover, playOut } from "../src/play/loop.js";
import { VERDICT_COEFFICIENTS } from "../src/review/verdict-coefficients.js";

const NUMBERS = {
  games: { usual: 200, least: 1 },
  nodes: { usual: 10_000, least: 1 },
  seed: { usual: 1, least: 1 },
};
/** Level 10 thinks longer than the review does, so the review cannot judge it. */
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const LONGEST_GAME = 200;
const LONGER = 10;
const LEAST_HELD = 0.9;

const HELP = `Usage: npx tsx bench/review.ts [options]

Plays and reviews games between neighbouring levels, 1 to ${LEVELS.length}. It fails unless mean accuracy
rises with each level, and ${LEAST_HELD * 100}% of the puzzles hold: in a search ${LONGER} times as long, the same
move is best and wins most games, and no other move does.

  --variant V,V     taken in turn; ${MAIN_VARIANTS.join(",")} by default
  --games N         ${NUMBERS.games.usual} by default
  --nodes N         of the review, for each position; ${NUMBERS.nodes.usual} by default
  --seed N          ${NUMBERS.seed.usual} by default
  --build DIR       a build's folder; dist by default`;

async function holds(
  engine: Engine,
  puzzle: Game,
  solution: Line,
  nodes: number,
): Promise<boolean> {
  await engine.clear();
  const { lines } = await engine.search(puzzle, { nodes, multiPv: 2 });
  const [winner, another] = lines.filter(({ score }) => {
    const standing = standingOf(puzzle.pieces(), score);
    return fittedWdl(puzzle.variant, standing, VERDICT_COEFFICIENTS).win > 0.5;
  });
  return !another && winner?.pv[0]?.notation === solution.pv[0]?.notation;
}

const mean = (values: number[]): number => values.reduce((a, b) => a + b, 0) / values.length;

async function main(): Promise<number> {
  const options = { variant: STRING, games: STRING, nodes: STRING, seed: STRING, build: STRING };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const { games, nodes, seed } = wholeFlags(flags, NUMBERS);
  const variants = variantsFrom(flags.variant, MAIN_VARIANTS);
  const dama = await loadPackage(flags.build, "review");
  const engine = await dama.createEngine({ hashMb: 2, worker: false });
  const progress = new Progress();
  const accuracies = new Map(LEVELS.map((level) => [level, [] as number[]]));
  const held: boolean[] = [];

  for (let index = 0; index < games; index++) {
    progress.show(bar(index / games));
    const [pairs, round] = [LEVELS.length - 1, Math.floor(index / (LEVELS.length - 1))];
    const lower = 1 + (index % pairs);
    const levels = { white: lower + (round % 2), black: lower + 1 - (round % 2) };
    const game = await dama.createGame({ variant: variants[round % variants.length] as Variant });
    const choose: Mover<Move> = async () =>
      (await engine.search(game, { level: levels[game.turn], seed: seed * games + index })).move;
    await playOut(game, [choose], { plies: LONGEST_GAME });
    await engine.clear();
    const { moves, accuracy } = await dama.reviewGame(engine, game, { nodes });
    for (const color of ["white", "black"] as const) {
      if (accuracy[color] !== null) accuracies.get(levels[color])?.push(accuracy[color]);
    }
    for (const { puzzle, best } of moves.toReversed()) {
      game.undo();
      if (puzzle) held.push(await holds(engine, game, best, LONGER * nodes));
    }
  }
  progress.clear();
  await engine.dispose();

  const rows = [...accuracies].map(([level, all]) => [level, all.length, mean(all).toFixed(1)]);
  console.log(table([["level", "games", "accuracy"], ...rows.map((row) => row.map(String))], 0));
  const means = [...accuracies.values()].map(mean);
  const rises = means.every((accuracy, at) => accuracy > (means[at - 1] ?? -1));
  const share = mean(held.map(Number));
  console.log(`${(100 * share).toFixed(1)}% of ${held.length} puzzles held`);
  return rises && share >= LEAST_HELD ? EXIT.ok : EXIT.failedCheck;
}

await runMain("review", main);
