// Plays many clocked games at once on one engine, as a site would.

import { wholeFlags } from "../scripts/lib/numbers.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import { variantsFrom } from "../scripts/lib/self-play.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { Engine, Game, Move, Variant } from "../src/entries/node.js";
import { type Mover, playOut } from "../src/play/loop.js";

const NUMBERS = {
  games: { usual: 50, least: 1 },
  concurrency: { usual: 2, least: 1 },
  clock: { usual: 60_000, least: 1 },
  increment: { usual: 1000, least: 0 },
  plies: { usual: 300, least: 1 },
};
type Plan = Record<keyof typeof NUMBERS, number>;

const SAMPLE_MS = 100;
const PARTS = 5;
const MOST_GROWTH = 0.1;

const HELP = `Usage: npx tsx bench/server.ts [options]

Plays clocked games at once on one engine, which has both sides. It fails if a game is lost on time,
or if the process's peak memory in the last fifth of the moves is ${100 * MOST_GROWTH}% above that in the middle fifth.

  --games N         ${NUMBERS.games.usual} by default
  --concurrency N   ${NUMBERS.concurrency.usual} by default
  --clock MS        each side's; ${NUMBERS.clock.usual} by default
  --increment MS    ${NUMBERS.increment.usual} by default
  --plies N         a game is left after this many; ${NUMBERS.plies.usual} by default
  --variant V,V     taken in turn; ${MAIN_VARIANTS.join(",")} by default
  --build DIR       a build's folder; dist by default`;

/** For each move, what was left of its clock before the increment, and the search's depth. */
interface Played {
  leftMs: number;
  depth: number;
}

async function play(
  engine: Engine,
  game: Game,
  plan: Plan,
  seed: number,
  log: Played[],
): Promise<void> {
  const clocks = { white: plan.clock, black: plan.clock };
  const choose: Mover<Move> = async () => {
    const { turn } = game;
    const start = performance.now();
    const clock = { remainingMs: clocks[turn], incrementMs: plan.increment };
    const { move, depth } = await engine.search(game, { clock, seed });
    const leftMs = clocks[turn] - (performance.now() - start);
    log.push({ leftMs, depth });
    clocks[turn] = leftMs + plan.increment;
    if (leftMs < 0) game.timeOut(turn);
    return leftMs < 0 ? undefined : move;
  };
  await playOut(game, [choose], { plies: plan.plies });
}

async function main(): Promise<number> {
  const numbers = {
    games: STRING,
    concurrency: STRING,
    clock: STRING,
    increment: STRING,
    plies: STRING,
  };
  const flags = readFlags(
    process.argv.slice(2),
    { ...numbers, variant: STRING, build: STRING },
    HELP,
  );
  if (!flags) return EXIT.ok;
  const plan = wholeFlags(flags, NUMBERS);
  const variants = variantsFrom(flags.variant, MAIN_VARIANTS);
  const dama = await loadPackage(flags.build);
  const engine = await dama.createEngine({ concurrency: plan.concurrency });
  const games = await Promise.all(
    Array.from({ length: plan.games }, (_, at) =>
      dama.createGame({ variant: variants[at % variants.length] as Variant }),
    ),
  );

  const log: Played[] = [];
  const samples: { moves: number; bytes: number }[] = [];
  const timer = setInterval(() => {
    samples.push({ moves: log.length, bytes: process.memoryUsage.rss() });
  }, SAMPLE_MS);
  const start = performance.now();
  await Promise.all(games.map((game, seed) => play(engine, game, plan, seed, log)));
  const seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  await engine.dispose();

  const peaks = Array.from({ length: PARTS }, (_, part) =>
    samples
      .filter(({ moves }) => Math.floor((PARTS * moves) / (log.length + 1)) === part)
      .reduce((peak, { bytes }) => Math.max(peak, bytes / 2 ** 20), 0),
  );
  const lost = games.filter((game) => game.outcome()?.reason === "time").length;
  const least = log.reduce((low, { leftMs }) => Math.min(low, leftMs), Infinity);
  const depth = log.reduce((sum, move) => sum + move.depth, 0) / log.length;
  console.log(
    `${games.length} games, ${log.length} moves in ${seconds.toFixed(0)} s, at a mean depth of ${depth.toFixed(1)}`,
  );
  console.log(`${lost} lost on time; the lowest clock was ${least.toFixed(0)} ms`);
  console.log(`peak MB in each fifth of the moves: ${peaks.map((mb) => mb.toFixed(0)).join(" ")}`);
  const middle = peaks[PARTS >> 1] ?? 0;
  const last = peaks[PARTS - 1] ?? 0;
  return !lost && last > 0 && last <= middle * (1 + MOST_GROWTH) ? EXIT.ok : EXIT.failedCheck;
}

await runMain("server", main);
