// `npm run endings`: won endings, played against a perfect defender.

import { join } from "node:path";
import { DRAWN } from "../assembly/contract.js";
import { ROOT } from "../scripts/lib/compile.js";
import { type OpenEndings, openEndings } from "../scripts/lib/endings.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { readEntries } from "../scripts/lib/reference.js";
import { table } from "../src/cli/terminal/display.js";
import { engineOptionsFrom } from "../src/cli/flags/engine-options.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import { limitsFrom } from "../src/cli/flags/setup-flags.js";
import type { Game, Move, Piece, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { rulesetOf } from "../src/house-rules.js";
import type { Diagram } from "../src/notation/fen.js";
import { playOut } from "../src/play/loop.js";

const HELP = `Usage: npm run endings -- --file FILE [options]

Plays won positions against the longest defence. A win must come before a draw can be claimed.
FILE is a JSON array of { variant, fen, value }, of which those with the value "win" are played.

  --variant V       only its positions
  --pieces N        only those with this many pieces
  --nodes N         for each move; 300,000 if there is no other limit
  --time MS, --level N
  --tables DIR      more endgame tables; none turns all off
  --build DIR       another built checkout`;

const DEFAULT_NODES = 300_000;

const diagramOf = (game: Game): Diagram => ({ turn: game.turn, pieces: game.pieces() });

/** A win if there is one, the soonest; else a draw; else the latest loss. */
function bestDefence(game: Game, solution: OpenEndings): Move {
  const worths = game.moves().map((move) => {
    game.play(move);
    const plies = solution.distance(diagramOf(game));
    game.undo();
    return { move, worth: plies === DRAWN ? 1000 : plies % 2 ? plies : 2000 - plies };
  });
  return worths.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

/** Each side's pieces, the larger army first. */
function armiesOf(game: Game): number[] {
  const own = game.pieces().filter(({ color }) => color === game.turn).length;
  return [own, game.pieces().length - own].sort((a, b) => b - a);
}

/** Men alone, who can become any material with these armies. */
function menOnly([white = 0, black = 0]: number[]): Diagram {
  const pieces = Array.from({ length: white + black }, (_, at): Piece => ({
    square: 10 + at,
    color: at < white ? "white" : "black",
    king: false,
  }));
  return { turn: "white", pieces };
}

async function main(): Promise<number> {
  const options = {
    file: STRING,
    variant: STRING,
    pieces: STRING,
    build: STRING,
    tables: STRING,
    time: STRING,
    nodes: STRING,
    level: STRING,
  };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  if (!flags.file) throw new DamaError("INVALID_OPTION", "--file must name the positions");
  const given = limitsFrom(flags);
  const limits = Object.keys(given).length ? given : { nodes: DEFAULT_NODES };
  const dama = await loadPackage(flags.build);
  const engine = await dama.createEngine(engineOptionsFrom(flags));
  const progress = new Progress();

  const endings = new Map<string, Game[]>();
  for (const { variant, fen, value } of readEntries<{
    variant: Variant;
    fen: string;
    value: string;
  }>(flags.file)) {
    const game = await dama.createGame({ variant, fen });
    const pieces = String(game.pieces().length);
    if (
      value !== "win" ||
      variant !== (flags.variant ?? variant) ||
      pieces !== (flags.pieces ?? pieces)
    )
      continue;
    const name = `${variant}, ${armiesOf(game).join(" against ")}`;
    endings.set(name, [...(endings.get(name) ?? []), game]);
  }
  if (!endings.size) throw new DamaError("INVALID_OPTION", `${flags.file} has no such win`);

  const rows = [["ending", "won", "of", "plies a win", "at best"]];
  let missed = 0;
  for (const [name, games] of endings) {
    const first = games[0] as Game;
    progress.show(`solving ${name}`);
    const solution = await openEndings(first.variant, rulesetOf(first.variant));
    solution.solve(
      menOnly(armiesOf(first)),
      join(ROOT, "build", `${name.replace(/\W+/g, "-")}.distances`),
    );
    let [won, plies, fewest] = [0, 0, 0];
    for (const [played, game] of games.entries()) {
      progress.show(`${name} ${bar(played / games.length)} won ${won} of ${played}`);
      const { turn } = game;
      const shortest = solution.distance(diagramOf(game));
      await engine.clear();
      await playOut(game, [
        async () => (await engine.search(game, limits)).move,
        () => bestDefence(game, solution),
      ]);
      if (game.outcome()?.winner !== turn) {
        progress.clear();
        console.log(`not won (${game.outcome()?.reason}): ${JSON.stringify(game)}`);
        missed++;
        continue;
      }
      won++;
      plies += game.history().length;
      fewest += shortest;
    }
    rows.push([
      name,
      String(won),
      String(games.length),
      (plies / won).toFixed(1),
      (fewest / won).toFixed(1),
    ]);
  }
  progress.clear();
  console.log(table(rows));
  return missed ? EXIT.failedCheck : EXIT.ok;
}

await runMain("endings", main);
