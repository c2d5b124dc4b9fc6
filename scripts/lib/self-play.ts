// Games of the engine against itself, from which `wdl` is fitted and on which it is checked.

import { appendFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { atMost, wholeFrom } from "../../src/checks.js";
import { type Flags, numberFlag, STRING } from "../../src/cli/flags/flags.js";
import { bar, Progress } from "../../src/cli/terminal/progress.js";
import { MAX_EVALUATION, type Standing, standingOf } from "../../src/engine/wdl.js";
import type { Engine, Move, SearchOptions, Variant } from "../../src/entries/node.js";
import { checkVariant } from "../../src/game/setup.js";
import { forcedMove, type Mover, playOut } from "../../src/play/loop.js";
import { menOf } from "../../src/variants.js";
import type { Package } from "./package-copy.js";

/** A searched position that has an evaluation. `points` are what the side to move went on to score. */
export type Sample = Standing & { points: number };

export interface PlayedGame {
  /** White's. */
  points: number;
  samples: Sample[];
}

export interface SelfPlay {
  variant: Variant;
  seed: number;
  games: number;
  /** For each move. */
  nodes: number;
  /**
   * The games take these in turn. A level's errors give leads of every size at every stage, and
   * `"best"` varies the first moves only among the nearly equal.
   */
  openings: readonly (number | "best")[];
  dir: string;
}

const DEFAULT_DIR = ".training/wdl";
/** A level's opening has up to this many plies for each man that a side starts with. */
const OPENING_PLIES_PER_MAN = 3;
/** Some variants have no count that ends a shuffle, so a game this long is drawn. */
const LONGEST_GAME = 300;
/** So is one with half of its pieces gone, once so many searches running have scored within this. */
const DEAD = { searches: 10, score: 1 };
/** No two runs share a game while each has fewer than this. */
const MAX_GAMES = 1_000_000;

export const SELF_PLAY_FLAGS = {
  variant: STRING,
  games: STRING,
  seed: STRING,
  nodes: STRING,
  dir: STRING,
  build: STRING,
};

export const SELF_PLAY_HELP = `  --dir DIR         keeps the games until the engine's play changes; ${DEFAULT_DIR} by default
  --build DIR       another built checkout`;

export function variantsFrom(flag: string | undefined, usual: readonly Variant[]): Variant[] {
  return (flag?.split(",") ?? usual).map((name) => checkVariant(name, "--variant"));
}

export function selfPlayFrom(
  flags: Flags<typeof SELF_PLAY_FLAGS>,
  usual: Omit<SelfPlay, "dir">,
): SelfPlay {
  return {
    ...usual,
    seed: numberFlag(flags.seed, "seed", wholeFrom(0)) ?? usual.seed,
    games: numberFlag(flags.games, "games", atMost(MAX_GAMES, wholeFrom(1))) ?? usual.games,
    nodes: numberFlag(flags.nodes, "nodes", wholeFrom(1)) ?? usual.nodes,
    dir: flags.dir ?? DEFAULT_DIR,
  };
}

/** How each ply of a game is searched. */
function optionsFor(run: SelfPlay, index: number): (ply: number) => SearchOptions {
  const { variant, nodes, openings } = run;
  const men = menOf(variant);
  const seed = run.seed * MAX_GAMES + index;
  const level = openings[index % openings.length];
  if (typeof level !== "number") return (ply) => (ply < men ? { nodes, seed } : { nodes });
  const stage = Math.floor(index / openings.length);
  const plies = 4 + ((stage * 7) % (OPENING_PLIES_PER_MAN * men));
  return (ply) => (ply < plies ? { level, seed } : { nodes });
}

/** A claim, a proven draw or a win of known length ends the game. Forced moves and levels give no samples. */
async function playGame(
  dama: Package,
  engine: Engine,
  run: SelfPlay,
  index: number,
): Promise<PlayedGame> {
  const game = await dama.createGame({ variant: run.variant });
  const optionsAt = optionsFor(run, index);
  const searched: (Standing & { isWhite: boolean })[] = [];
  let [points, dead, isSettled] = [0.5, 0, false];
  await engine.clear();
  const choose: Mover<Move> = async (ply) => {
    const forced = forcedMove(game);
    if (forced) return forced;
    const options = optionsAt(ply);
    const { move, score, proven, winIn, wdl } = await engine.search(game, options);
    const isWhite = game.turn === "white";
    if (!move || (!options.level && (proven === "draw" || winIn !== null))) {
      points = (isWhite ? wdl.win : wdl.loss) + wdl.draw / 2;
      isSettled = true;
      return undefined;
    }
    if (!options.level) {
      const standing = standingOf(game.pieces(), score);
      if (Math.abs(score) <= MAX_EVALUATION) searched.push({ ...standing, isWhite });
      const isLate = standing.pieces <= menOf(run.variant);
      dead = isLate && Math.abs(score) <= DEAD.score ? dead + 1 : 0;
    }
    return move;
  };
  const isOver = (): boolean => isSettled || dead >= DEAD.searches;
  await playOut(game, [choose], { plies: LONGEST_GAME, isOver });
  const winner = game.outcome()?.winner;
  if (winner) points = Number(winner === "white");
  const samples = searched.map(({ isWhite, ...rest }) => ({
    ...rest,
    points: isWhite ? points : 1 - points,
  }));
  return { points, samples };
}

/** A file has a line for each game, and only those that it lacks are played. */
export async function selfPlay(dama: Package, run: SelfPlay): Promise<PlayedGame[]> {
  const { variant, seed, games, nodes, openings, dir } = run;
  const file = join(dir, `${variant}-${openings.join("")}-seed${seed}-nodes${nodes}.jsonl`);
  const engine = await dama.createEngine({ worker: false });
  const lineFor = async (index: number): Promise<string> =>
    `${JSON.stringify(await playGame(dama, engine, run, index))}\n`;

  // An interrupted run may have left half a line.
  let lines: string[] = (existsSync(file) ? readFileSync(file, "utf8") : "").match(/^.*\n/gm) ?? [];
  // The first game's every score shows whether the engine still plays as it did.
  if (lines.length && (await lineFor(0)) !== lines[0]) lines = [];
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
  return lines.slice(0, games).map((line) => JSON.parse(line) as PlayedGame);
}
