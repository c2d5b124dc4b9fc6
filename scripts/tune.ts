// `npm run tune`: SPSA over the search's margins.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { oneOf } from "../src/checks.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, readFlags, runMain, STRING, SWITCH } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import { DamaError } from "../src/errors.js";
import { checkVariant } from "../src/game/setup.js";
import { openingsFrom } from "../src/match/openings.js";
import { pick, seededRandom } from "../src/match/random.js";
import type { Variant } from "../src/types.js";
import { VARIANT_ROWS } from "../src/variants.js";
import { writeWhole } from "./lib/files.js";
import { wholeFlags } from "./lib/numbers.js";
import { loadPackage } from "./lib/package-copy.js";
import { type Budget, createPlayer, playPair, setMargins } from "./tune/arena.js";
import { type Margins, readMargins, writeMargins } from "./tune/margins.js";

const NUMBERS = {
  pairs: { usual: 10_000, least: 1 },
  nodes: { usual: 10_000, least: 1 },
  seed: { usual: 1, least: 0 },
};
/** These change nothing unless there is a clock. */
const CLOCK_MARGINS = ["SOFT_PERCENT", "UNSTABLE_PERCENT"];
const MOST_OPENINGS = 1000;
const PAIRS_PER_SAVE = 20;

// Spall's exponents: how the trials' distance and the updates shrink.
const TRIAL_DECAY = 0.101;
const UPDATE_DECAY = 0.602;
/** The updates shrink as if this share of the run had gone before it. */
const HEAD_START = 0.1;
/** By the end, a pair of wins moves a margin this many steps, over the root of the run's pairs. */
const LAST_RATE = 1;

const HELP = `Usage: npm run tune -- --variant V,V [options]

Tunes assembly/search/margins.json for one board by SPSA. Each pair of games is between the margins
moved at random one way and the other, and they then move toward the winner. Stop it at any time:
the same command resumes it.

  --variant V,V    played in turn
  --pairs N        default ${NUMBERS.pairs.usual}
  --nodes N        for each move; default ${NUMBERS.nodes.usual}
  --clock          the players share out the nodes as a clock, which tunes the use of time too
  --only M,M       the margins to tune; all by default
  --openings O     unbalanced (default), balanced, or a file with a FEN on each line
  --seed N         default ${NUMBERS.seed.usual}
  --state FILE     default .training/tune-V.json
  --write          put the result in that file`;

const FLAGS = {
  ...{ variant: STRING, pairs: STRING, nodes: STRING, clock: SWITCH, only: STRING },
  ...{ openings: STRING, seed: STRING, state: STRING, write: SWITCH },
};

interface Plan extends Budget {
  variants: Variant[];
  pairs: number;
  seed: number;
  openings: string;
  /** Of all margins. */
  start: Margins;
  /** Of those that are tuned. */
  steps: Margins;
}

interface Run {
  plan: Plan;
  played: number;
  values: Margins;
  /** For each variant. */
  fens: string[][];
}

async function openRun(plan: Plan, file: string): Promise<Run> {
  if (existsSync(file)) {
    const run = JSON.parse(readFileSync(file, "utf8")) as Run;
    if (isDeepStrictEqual(run.plan, plan)) return run;
    const message = `${file} holds a run with other options or margins; choose a new --state`;
    throw new DamaError("INVALID_OPTION", message);
  }
  const dama = await loadPackage();
  const count = Math.min(plan.pairs, MOST_OPENINGS);
  const fens: string[][] = [];
  for (const variant of plan.variants)
    fens.push(await openingsFrom(plan.openings, dama, { variant }, count, plan.seed));
  return { plan, played: 0, values: { ...plan.start }, fens };
}

async function tune(run: Run, file: string): Promise<void> {
  const { plan, values } = run;
  const tables = await Promise.all(
    plan.variants.map((variant) => Promise.all([createPlayer(variant), createPlayer(variant)])),
  );
  const progress = new Progress();
  while (run.played < plan.pairs) {
    const turn = run.played++ % tables.length;
    const [plus, minus] = tables[turn] as (typeof tables)[number];
    const random = seededRandom(plan.seed * plan.pairs + run.played);
    const along = run.played / plan.pairs;
    const spread = along ** -TRIAL_DECAY;
    const moves = Object.entries(plan.steps).map(
      ([name, step]) => [name, (random(2) ? step : -step) * spread] as const,
    );
    // Margins are whole numbers, so a fraction is a chance of the next one.
    const dither = random(1000) / 1000;
    const moved = (sign: number): Margins =>
      Object.fromEntries(
        moves.map(([name, move]) => [name, Math.floor((values[name] ?? 0) + sign * move + dither)]),
      );
    setMargins(plus, moved(1));
    setMargins(minus, moved(-1));

    const lead = 2 * (await playPair(plus, minus, pick(run.fens[turn] ?? [], random), plan)) - 1;
    const slowing = ((HEAD_START + 1) / (HEAD_START + along)) ** UPDATE_DECAY;
    const rate = (LAST_RATE * slowing) / Math.sqrt(plan.pairs) / spread ** 2;
    for (const [name, move] of moves) values[name] = (values[name] ?? 0) + rate * lead * move;

    if (run.played % PAIRS_PER_SAVE && run.played < plan.pairs) continue;
    writeWhole(file, JSON.stringify(run));
    progress.show(`pair ${run.played} of ${plan.pairs} ${bar(along)}`);
    // Ctrl-C is heard only between tasks.
    await setImmediate();
  }
  progress.clear();
}

await runMain("tune", async () => {
  const flags = readFlags(process.argv.slice(2), FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const variants = (flags.variant?.split(",") ?? [undefined]).map((name) =>
    checkVariant(name, "--variant"),
  );
  const [board = "10x10", other] = new Set(variants.map((variant) => VARIANT_ROWS[variant].board));
  if (other) throw new DamaError("INVALID_OPTION", "--variant: each board is tuned by itself");
  const { values: start, steps } = readMargins(board);
  const all = Object.keys(steps);
  const names =
    flags.only?.split(",").map((name) => oneOf(...all)(name, "--only")) ??
    all.filter((name) => flags.clock ?? !CLOCK_MARGINS.includes(name));
  const plan: Plan = {
    ...wholeFlags(flags, NUMBERS),
    ...{ variants, clock: !!flags.clock, openings: flags.openings ?? "unbalanced", start },
    steps: Object.fromEntries(names.map((name) => [name, steps[name] ?? 0])),
  };
  const file = flags.state ?? join(".training", `tune-${variants.join("-")}.json`);
  const run = await openRun(plan, file);
  await tune(run, file);
  const rows = names.map((name) => [name, String(start[name]), (run.values[name] ?? 0).toFixed(1)]);
  console.log(table([["margin", "was", "tuned"], ...rows]));
  if (flags.write) writeMargins(board, run.values);
  return EXIT.ok;
});
