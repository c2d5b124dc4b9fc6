// The command line of `npm run sprt`.

import { availableParallelism } from "node:os";
import { wholeFlags } from "../../scripts/lib/numbers.js";
import { positive } from "../../src/checks.js";
import { readFlags, STRING, SWITCH } from "../../src/cli/flags/flags.js";
import { readSettings, readSprt } from "../../src/cli/flags/lists.js";
import { setupFrom } from "../../src/cli/flags/setup-flags.js";
import { checkEvaluation } from "../../src/engine/options.js";
import type { Setup } from "../../src/types.js";
import { BUILD_HELP, BUILD_SETTINGS, copyFor } from "../player-build.js";
import type { Side } from "./board.js";

const NUMBERS = {
  nodes: { usual: 8000, least: 1 },
  games: { usual: Infinity, least: 1 },
  jobs: { usual: availableParallelism(), least: 1, most: 512 },
  seed: { usual: 1, least: 0 },
};
const DEFAULT_SPRT = "0,5";
const DEFAULT_DIR = ".training/openings";

const PLAYER_HELP = `A player is settings joined by commas:
${BUILD_HELP}
  evaluation=E      small or full
  odds=X            X times the time`;

const HELP = `Usage: npm run sprt -- --a PLAYER --b PLAYER [options]

Plays adjudicated pairs of games at fixed nodes until A's Elo is shown to be nearer one bound than
the other, with 5% errors. A's nodes are set by its measured speed, so the time is equal. The
openings are steered so that about half of the games are drawn. Ctrl-C reports the games so far.

  --variant V       international by default
  --rules R         house rules: capture=optional,flyingKings=true, or JSON
  --nodes N         B's for each move; ${NUMBERS.nodes.usual} by default
  --equal-nodes     give A as many, and measure no speed
  --sprt E0,E1      the bounds; ${DEFAULT_SPRT} by default
  --games N         play this many, rounded up to an even number; with --sprt, at most this many
  --jobs N          processes; one for each core by default
  --seed N          ${NUMBERS.seed.usual} by default. The same seed and nodes give the same games, on any number of jobs
  --dir DIR         keeps the openings; ${DEFAULT_DIR} by default

${PLAYER_HELP}`;

const FLAGS = {
  ...{ a: STRING, b: STRING, variant: STRING, rules: STRING, nodes: STRING, "equal-nodes": SWITCH },
  ...{ sprt: STRING, games: STRING, jobs: STRING, seed: STRING, dir: STRING },
};
const SETTINGS = [...BUILD_SETTINGS, "evaluation", "odds"];

export type Player = Omit<Side, "nodes"> & { odds: number };

export interface Options extends Record<keyof typeof NUMBERS, number> {
  setup: Setup;
  a: Player;
  b: Player;
  hasEqualNodes: boolean;
  bounds: [number, number];
  /** Whether it stops at a verdict. */
  isSequential: boolean;
  dir: string;
}

async function readPlayer(text: string, setup: Setup): Promise<Player> {
  const settings = readSettings(text, PLAYER_HELP, SETTINGS);
  const { evaluation, odds = "1" } = settings;
  return {
    odds: positive(Number(odds) || odds, "odds"),
    ...(evaluation && { evaluation: checkEvaluation(evaluation, "evaluation") }),
    copy: await copyFor(settings, setup),
  };
}

/** Nothing, if the help was asked for. */
export async function readOptions(args: string[]): Promise<Options | undefined> {
  const flags = readFlags(args, FLAGS, HELP);
  if (!flags) return undefined;
  const setup = setupFrom(flags);
  return {
    ...wholeFlags(flags, NUMBERS),
    setup,
    hasEqualNodes: !!flags["equal-nodes"],
    bounds: readSprt(flags.sprt ?? DEFAULT_SPRT),
    isSequential: flags.sprt !== undefined || flags.games === undefined,
    dir: flags.dir ?? DEFAULT_DIR,
    a: await readPlayer(flags.a ?? "", setup),
    b: await readPlayer(flags.b ?? "", setup),
  };
}
