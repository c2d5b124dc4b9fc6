// `npm run fit-wdl`: fits `wdl` and the review's scale to self-play, and writes their coefficients.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { chancesOf } from "../src/engine/wdl.js";
import type { Variant } from "../src/types.js";
import { type Coefficients, VARIANT_NAMES } from "../src/variants.js";
import { ROOT } from "./lib/compile.js";
import { MAIN_VARIANTS } from "./lib/main-variants.js";
import { loadPackage } from "./lib/package-copy.js";
import { checkScale, type Scale, SCALES } from "./lib/scales.js";
import {
  type PlayedGame,
  type Sample,
  SELF_PLAY_FLAGS,
  SELF_PLAY_HELP,
  selfPlay,
  selfPlayFrom,
  variantsFrom,
} from "./lib/self-play.js";

/** Fewer games support fewer coefficients. */
const COEFFICIENTS = { main: 18, other: 6 };
const OUT = {
  verdicts: {
    file: "src/review/verdict-coefficients.ts",
    name: "VERDICT_COEFFICIENTS",
  },
  wdl: { file: "src/engine/wdl-coefficients.ts", name: "WDL_COEFFICIENTS" },
};

const usual = (scale: Scale): string => {
  const { games, play } = SCALES[scale];
  return `${games.main} and ${games.other} games at ${play.nodes} nodes`;
};

const HELP = `Usage: npm run fit-wdl -- [options]

Plays the built engine against itself, and fits two scales to those games: the review's for its
verdicts, and wdl. Stop it at any time: the same command resumes it. In each of
${MAIN_VARIANTS.join(", ")}, and in each other variant, it plays
${usual("verdicts")} for verdicts, and ${usual("wdl")} for wdl.

  --scale S         verdicts or wdl; both by default
  --variant V,V     all by default; the others keep their coefficients
  --games N         for each variant
  --nodes N         for each move
  --seed N          1 by default
${SELF_PLAY_HELP}`;

/** A game's positions are much alike, so one in this many is enough. Odd, to take both sides. */
const STRIDE = 5;
/** A long shuffle is still only one game's evidence. */
const MOST_SAMPLES_A_GAME = 20;
/** What the longer search of `wdl` adds to the margin and the slope, about alike in the main variants. */
const LONGER_SEARCH = [60, 65];
const LEAST_CHANCE = 1e-9;
const FIRST_STEP = 64;

/** Where a fit starts, and the cost of the square of each step from there. It keeps rare material from a wild fit. */
interface Prior {
  row: number[];
  ridge: { constant: number; material: number };
}

const flatPrior = (length: number): Prior => ({
  row: Array.from({ length }, (_, at) => (at < 2 ? 100 : 0)),
  ridge: { constant: 1e-9, material: 1e-7 },
});

/** The games for `wdl` are dear and few, so its fit leans on that of the many cheap ones. */
const priorFrom = (verdicts: readonly number[], games: number): Prior => ({
  row: verdicts.map((value, at) => value + (LONGER_SEARCH[at] ?? 0)),
  ridge: { constant: 1e-4 / games, material: 7e-4 / games },
});

function samplesOf({ samples }: PlayedGame, index: number): Sample[] {
  // The stride stays odd.
  const stride = Math.max(STRIDE, Math.ceil(samples.length / MOST_SAMPLES_A_GAME) | 1);
  return samples.filter((_, at) => (at + index) % stride === 0);
}

/** The mean of minus the logarithm of the chance that the model gave to what happened. */
function logLoss(variant: Variant, coefficients: number[], samples: readonly Sample[]): number {
  let sum = 0;
  for (const sample of samples) {
    const { win, loss } = chancesOf(variant, coefficients, sample);
    const chance = sample.points === 1 ? win : sample.points === 0 ? loss : 1 - win - loss;
    sum -= Math.log(Math.max(chance, LEAST_CHANCE));
  }
  return sum / samples.length;
}

/** Hooke and Jeeves's pattern search, over whole numbers. */
function minimise(cost: (point: number[]) => number, start: number[]): number[] {
  const at = (point: number[]): { point: number[]; cost: number } => ({ point, cost: cost(point) });
  const explore = (from: number[], step: number): ReturnType<typeof at> => {
    let found = at(from);
    for (const [axis, value] of from.entries()) {
      for (const moved of [value + step, value - step]) {
        const trial = at(found.point.with(axis, moved));
        if (trial.cost < found.cost) found = trial;
      }
    }
    return found;
  };
  let best = at(start);
  for (let step = FIRST_STEP; step >= 1;) {
    let next = explore(best.point, step);
    if (next.cost >= best.cost) step /= 2;
    while (next.cost < best.cost) {
      const last = best.point;
      best = next;
      const further = best.point.map((value, axis) => 2 * value - (last[axis] ?? 0));
      next = explore(further, step);
    }
  }
  return best.point;
}

function fit(variant: Variant, samples: readonly Sample[], { row, ridge }: Prior): number[] {
  const cost = (point: number[]): number =>
    point.reduce(
      (sum, value, at) =>
        sum + (at < 2 ? ridge.constant : ridge.material) * (value - (row[at] ?? 0)) ** 2,
      logLoss(variant, point, samples),
    );
  return minimise(cost, row);
}

function write(scale: Scale, table: Coefficients): void {
  const { file, name } = OUT[scale];
  const rows = Object.entries(table).map(([variant, row]) => `  ${variant}: [${row.join(", ")}],`);
  const source = `// Written by \`npm run fit-wdl\`. \`chancesOf\` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const ${name}: Coefficients = {
${rows.join("\n")}
};
`;
  writeFileSync(join(ROOT, file), source);
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { ...SELF_PLAY_FLAGS, scale: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const variants = variantsFrom(flags.variant, VARIANT_NAMES);
  const scales: Scale[] =
    flags.scale === undefined ? ["verdicts", "wdl"] : [checkScale(flags.scale, "--scale")];
  const dama = await loadPackage(flags.build);
  const tables = {
    verdicts: { ...SCALES.verdicts.coefficients },
    wdl: { ...SCALES.wdl.coefficients },
  };
  for (const scale of scales) {
    for (const variant of variants) {
      const kind = MAIN_VARIANTS.includes(variant) ? "main" : "other";
      const { play, games: counts } = SCALES[scale];
      const run = selfPlayFrom(flags, { ...play, variant, seed: 1, games: counts[kind] });
      const samples = (await selfPlay(dama, run)).flatMap(samplesOf);
      const prior =
        scale === "wdl"
          ? priorFrom(tables.verdicts[variant], run.games)
          : flatPrior(COEFFICIENTS[kind]);
      const row = fit(variant, samples, prior);
      tables[scale][variant] = row;
      write(scale, tables[scale]);
      const loss = logLoss(variant, row, samples).toFixed(3);
      console.log(`${variant}: ${run.games} games, ${samples.length} positions, log loss ${loss}`);
    }
    console.log(`wrote ${OUT[scale].file}; run "npm run build" to use it`);
  }
  return EXIT.ok;
}

await runMain("fit-wdl", main);
