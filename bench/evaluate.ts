// How many positions a second `engine.evaluate` scores, from each form of input.

import { loadPackage } from "../scripts/lib/package-copy.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import { variantsFrom } from "../scripts/lib/self-play.js";
import { wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { Engine, Game, Setup } from "../src/entries/node.js";
import { playOut } from "../src/play/loop.js";
import { median, runRounds, type Task } from "./speed/rounds.js";

const ROUNDS = 5;
const POSITIONS = 50_000;
/** Set-ups with moves are replayed, so fewer are timed. */
const REPLAYED = 1000;
const GAMES = 20;
const LEAST_RATE = 100_000;

const HELP = `Usage: npx tsx bench/evaluate.ts [options]

Scores the positions of ${GAMES} games at level 1, repeated to make a list, in interleaved rounds.
It gives the median rate by the clock, and by the processor time of all threads together.
It fails if FENs go at under ${LEAST_RATE} a second by processor time.

  --rounds N        ${ROUNDS} by default
  --variant V,V     ${MAIN_VARIANTS.join(",")} by default
  --build DIR       a build's folder; dist by default`;

async function playedFrom(engine: Engine, start: Game): Promise<Game[]> {
  const positions: Game[] = [];
  for (let seed = 0; seed < GAMES; seed++) {
    const game = start.clone();
    await playOut(game, [async () => (await engine.search(game, { level: 1, seed })).move]);
    positions.push(...game.history().map((_, ply) => game.clone(ply)));
  }
  return positions;
}

async function main(): Promise<number> {
  const names = { rounds: STRING, variant: STRING, build: STRING };
  const flags = readFlags(process.argv.slice(2), names, HELP);
  if (!flags) return EXIT.ok;
  const rounds = numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? ROUNDS;
  const dama = await loadPackage(flags.build);
  const engine = await dama.createEngine();
  let isQuick = true;
  console.log(`${"positions a second".padEnd(22)}     clock  processor`);

  for (const variant of variantsFrom(flags.variant, MAIN_VARIANTS)) {
    const games = await playedFrom(engine, await dama.createGame({ variant }));
    const forms: [name: string, positions: (Game | Setup)[], length: number][] = [
      ["FENs", games.map((game) => ({ variant, fen: game.fen() })), POSITIONS],
      ["games", games, POSITIONS],
      ["moves", games.map((game) => game.toJSON()), REPLAYED],
    ];
    const parts = forms.map(([name, positions, length]) => {
      const list = Array.from({ length }, (_, at) => positions[at % positions.length] as Game);
      const busyMs: number[] = [];
      const task: Task = async () => {
        const [start, usage] = [performance.now(), process.cpuUsage()];
        await engine.evaluate(list);
        const { user, system } = process.cpuUsage(usage);
        busyMs.push((user + system) / 1000);
        return performance.now() - start;
      };
      return { name, length, busyMs, task };
    });
    const clockMs = await runRounds(
      parts.map(({ task }) => task),
      rounds,
    );
    for (const { name, length, busyMs, task } of parts) {
      const [byClock = 0, byProcessor = 0] = [clockMs.get(task) ?? [], busyMs.slice(1)].map((ms) =>
        Math.round((1000 * length) / median(ms)),
      );
      const cells = [byClock, byProcessor].map((rate) => rate.toLocaleString("en").padStart(10));
      console.log(`${`${variant}, ${name}`.padEnd(22)}${cells.join(" ")}`);
      if (name === "FENs" && byProcessor < LEAST_RATE) isQuick = false;
    }
  }
  await engine.dispose();
  return isQuick ? EXIT.ok : EXIT.failedCheck;
}

await runMain("evaluate", main);
