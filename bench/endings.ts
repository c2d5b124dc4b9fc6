// `npm run endings`: won endings of kings, played against a perfect defender.

import { loadPackage, type Package } from "../scripts/lib/package-copy.js";
import { wholeFrom } from "../src/checks.js";
import { table } from "../src/cli/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags.js";
import { bar, Progress } from "../src/cli/progress.js";
import { limitsFrom } from "../src/cli/setup-flags.js";
import type { Game, Move, Variant } from "../src/entries/node.js";
import { checkVariant } from "../src/game/setup.js";
import { solve } from "./knowledge/solved.js";
import { type Random, seededRandom } from "./random.js";

const HELP = `Usage: npm run endings -- [options]

Plays random won positions, in which the stronger side moves and neither has a capture,
against the longest defence. A win must come before a draw can be claimed.

  --variant V       only its endings
  --games N         of each ending; 100 by default
  --time MS         for each move; 100 if there is no other limit
  --nodes N
  --build DIR       another built checkout
  --seed N          1 by default`;

interface Ending {
  variant: Variant;
  more: number;
  fewer: number;
  /** One of the stronger side's kings starts on one of these, and no other piece does. */
  holding?: readonly number[];
}

const ENDINGS: readonly Ending[] = [
  { variant: "english", more: 2, fewer: 1 },
  { variant: "english", more: 3, fewer: 2 },
  { variant: "russian", more: 3, fewer: 1, holding: [4, 8, 11, 15, 18, 22, 25, 29] },
  { variant: "international", more: 4, fewer: 1 },
];

type Solution = (game: Game) => number;

async function wonPosition(
  dama: Package,
  ending: Ending,
  solution: Solution,
  random: Random,
): Promise<Game> {
  const { variant, more, fewer, holding } = ending;
  for (;;) {
    const free = dama.VARIANTS[variant].squares.map((square) => square.number);
    const draw = (kings: number): number[] =>
      Array.from({ length: kings }).flatMap(() => free.splice(random(free.length), 1));
    const [white, black] = [draw(more), draw(fewer)];
    const holds = (squares: number[]): boolean => squares.some((at) => holding?.includes(at));
    if (holding && (!holds(white) || holds(black))) continue;
    const pieces = `WK${white.join(",K")}:BK${black.join(",K")}`;
    const game = await dama.createGame({ variant, fen: `W:${pieces}` });
    const passed = await dama.createGame({ variant, fen: `B:${pieces}` });
    const captures = [...game.moves(), ...passed.moves()].some((move) => move.captured.length);
    if (!captures && solution(game) % 2 === 1) return game;
  }
}

/** A win if there is one, the soonest; else a draw; else the latest loss. */
function bestDefence(game: Game, solution: Solution): Move {
  const worths = game.moves().map((move) => {
    game.play(move);
    const plies = solution(game);
    game.undo();
    return { move, worth: plies < 0 ? 1000 : plies % 2 ? plies : 2000 - plies };
  });
  return worths.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

async function main(): Promise<number> {
  const options = {
    variant: STRING,
    games: STRING,
    time: STRING,
    nodes: STRING,
    build: STRING,
    seed: STRING,
  };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const only = flags.variant && checkVariant(flags.variant, "--variant");
  const games = numberFlag(flags.games, "games", wholeFrom(1)) ?? 100;
  const { seed = 1, ...given } = limitsFrom(flags);
  const limits = Object.keys(given).length ? given : { timeMs: 100 };
  const dama = await loadPackage(flags.build);
  const engine = await dama.createEngine();
  const progress = new Progress();

  const rows = [["ending", "won", "of", "plies a win", "at best"]];
  for (const ending of ENDINGS.filter(({ variant }) => !only || variant === only)) {
    const name = `${ending.variant}, ${ending.more} kings against ${ending.fewer}`;
    const solution = await solve(ending.variant, ending.more, ending.fewer);
    const random = seededRandom(seed);
    let [won, plies, fewest] = [0, 0, 0];
    for (let played = 0; played < games; played++) {
      progress.show(`${name} ${bar(played / games)} won ${won} of ${played}`);
      const game = await wonPosition(dama, ending, solution, random);
      const shortest = solution(game);
      await engine.clear();
      while (!game.outcome()) {
        const move =
          game.turn === "white"
            ? (await engine.search(game, limits)).move
            : bestDefence(game, solution);
        if (move) game.play(move);
      }
      if (game.outcome()?.winner !== "white") continue;
      won++;
      plies += game.history().length;
      fewest += shortest;
    }
    rows.push([
      name,
      String(won),
      String(games),
      (plies / won).toFixed(1),
      (fewest / won).toFixed(1),
    ]);
  }
  progress.clear();
  console.log(table(rows));
  return EXIT.ok;
}

await runMain("endings", main);
