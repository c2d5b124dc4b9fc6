// Cheap games of the engine against itself, from which `wdl` is fitted and on which it is checked.

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atMost, wholeFrom } from "../../src/checks.js";
import { type Flags, numberFlag, STRING } from "../../src/cli/flags.js";
import { bar, Progress } from "../../src/cli/progress.js";
import type { Standing } from "../../src/engine/wdl.js";
import type { Engine, Variant } from "../../src/entries/node.js";
import { checkVariant } from "../../src/game/setup.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import type { Package } from "./package-copy.js";

/** A searched position that is not proven. `points` are what the side to move went on to score. */
export type Sample = Standing & { points: number };

export interface SelfPlay {
  variant: Variant;
  seed: number;
  games: number;
  /** For each move. */
  nodes: number;
  dir: string;
}

export const MAIN_VARIANTS: readonly Variant[] = ["english", "international", "russian"];

const DEFAULT_NODES = 2000;
const DEFAULT_DIR = ".training/wdl";
/** Levels whose errors open a game, so that there are leads of every size at every stage. */
const OPENING_LEVELS = [4, 5, 6, 7, 7];
/** An opening has up to this many plies for each man that a side starts with. */
const OPENING_PLIES_PER_MAN = 3;
/** Some variants have no count that ends a shuffle, so a game this long is drawn. */
const LONGEST_GAME = 300;
/** No two runs share a game while each has fewer than this. */
const MAX_GAMES = 1_000_000;
/** So many saved games are played again, to see whether the engine still plays as it did. */
const GAMES_REPLAYED = 3;

export const SELF_PLAY_FLAGS = {
  variant: STRING,
  games: STRING,
  seed: STRING,
  nodes: STRING,
  dir: STRING,
  build: STRING,
};

export const SELF_PLAY_HELP = `  --nodes N         for each move; ${DEFAULT_NODES} by default
  --dir DIR         keeps the games until the engine's play changes; ${DEFAULT_DIR} by default
  --build DIR       another built checkout`;

export function variantsFrom(flag: string | undefined, usual: readonly Variant[]): Variant[] {
  return (flag?.split(",") ?? usual).map((name) => checkVariant(name, "--variant"));
}

export function selfPlayFrom(
  flags: Flags<typeof SELF_PLAY_FLAGS>,
  usual: Pick<SelfPlay, "variant" | "seed" | "games">,
): SelfPlay {
  return {
    variant: usual.variant,
    seed: numberFlag(flags.seed, "seed", wholeFrom(0)) ?? usual.seed,
    games: numberFlag(flags.games, "games", atMost(MAX_GAMES, wholeFrom(1))) ?? usual.games,
    nodes: numberFlag(flags.nodes, "nodes", wholeFrom(1)) ?? DEFAULT_NODES,
    dir: flags.dir ?? DEFAULT_DIR,
  };
}

/** A claim or a proof ends the game. Forced moves and the opening give no samples. */
async function playGame(
  dama: Package,
  engine: Engine,
  { variant, seed, nodes }: SelfPlay,
  index: number,
): Promise<Sample[]> {
  const game = await dama.createGame({ variant });
  const opening = {
    level: OPENING_LEVELS[index % OPENING_LEVELS.length] as number,
    seed: seed * MAX_GAMES + index,
  };
  const stage = Math.floor(index / OPENING_LEVELS.length);
  const openingPlies = 4 + ((stage * 7) % (OPENING_PLIES_PER_MAN * VARIANT_ROWS[variant].men));
  const searched: (Standing & { isWhite: boolean })[] = [];
  let forWhite = 0.5;
  await engine.clear();
  for (let ply = 0; ply < LONGEST_GAME && !game.outcome(); ply++) {
    const [only, other] = game.moves();
    if (only && !other) {
      game.play(only);
      continue;
    }
    const isOpening = ply < openingPlies;
    const { move, score, proven, wdl } = await engine.search(game, isOpening ? opening : { nodes });
    const isWhite = game.turn === "white";
    if (!move || (proven && !isOpening)) {
      forWhite = (isWhite ? wdl.win : wdl.loss) + wdl.draw / 2;
      break;
    }
    const pieces = game.pieces();
    const kings = pieces.filter((piece) => piece.king).length;
    if (!isOpening) searched.push({ score, pieces: pieces.length, kings, isWhite });
    game.play(move);
  }
  const winner = game.outcome()?.winner;
  if (winner) forWhite = Number(winner === "white");
  return searched.map(({ isWhite, ...rest }) => ({
    ...rest,
    points: isWhite ? forWhite : 1 - forWhite,
  }));
}

/** The samples of each game. A file has a line for each, and only those that it lacks are played. */
export async function selfPlay(dama: Package, run: SelfPlay): Promise<Sample[][]> {
  const { variant, seed, games, nodes, dir } = run;
  const file = join(dir, `${variant}-seed${seed}-nodes${nodes}.jsonl`);
  const engine = await dama.createEngine({ hashMb: 1, worker: false });
  const lineFor = async (index: number): Promise<string> =>
    `${JSON.stringify(await playGame(dama, engine, run, index))}\n`;

  // An interrupted run may have left half a line.
  let lines: string[] = (existsSync(file) ? readFileSync(file, "utf8") : "").match(/^.*\n/gm) ?? [];
  for (let index = 0; index < Math.min(lines.length, GAMES_REPLAYED); index++) {
    if ((await lineFor(index)) !== lines[index]) lines = [];
  }
  mkdirSync(dir, { recursive: true });
  writeFileSync(file, lines.join(""));

  const progress = new Progress();
  while (lines.length < games) {
    progress.show(`${variant} ${bar(lines.length / games)}`);
    const line = await lineFor(lines.length);
    appendFileSync(file, line);
    lines.push(line);
  }
  progress.clear();
  await engine.dispose();
  return lines.slice(0, games).map((line) => JSON.parse(line) as Sample[]);
}
