// `npm run fit-wdl`: fits the model of `wdl` to self-play, and writes its coefficients.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { EXIT, readFlags, runMain } from "../src/cli/flags.js";
import { WDL_COEFFICIENTS } from "../src/engine/wdl-coefficients.js";
import { chancesOf } from "../src/engine/wdl.js";
import type { Variant } from "../src/types.js";
import { VARIANT_NAMES } from "../src/variants.js";
import { ROOT } from "./lib/compile.js";
import { loadPackage } from "./lib/package-copy.js";
import {
  MAIN_VARIANTS,
  type Sample,
  SELF_PLAY_FLAGS,
  SELF_PLAY_HELP,
  selfPlay,
  selfPlayFrom,
  variantsFrom,
} from "./lib/self-play.js";

const GAMES = { main: 2500, other: 350 };
/** Fewer games support fewer coefficients. */
const COEFFICIENTS = { main: 18, other: 6 };
const OUT = "src/engine/wdl-coefficients.ts";

const HELP = `Usage: npm run fit-wdl -- [options]

Plays the built engine against itself, fits wdl to those games, and writes
${OUT}. Stop it at any time: the same command resumes it.

  --variant V,V     all by default; the others keep their coefficients
  --games N         ${GAMES.main} by default in ${MAIN_VARIANTS.join(", ")}, and ${GAMES.other} elsewhere
  --seed N          1 by default
${SELF_PLAY_HELP}`;

/** A game's positions are much alike, so one in this many is enough. Odd, to take both sides. */
const STRIDE = 5;
/** The cost of the square of each coefficient of material. It keeps rare material from a wild fit. */
const RIDGE = { constant: 1e-9, material: 1e-7 };
const LEAST_CHANCE = 1e-9;
const FIRST_STEP = 64;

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

function fit(variant: Variant, samples: readonly Sample[], length: number): number[] {
  const cost = (point: number[]): number =>
    point.reduce(
      (sum, value, at) => sum + (at < 2 ? RIDGE.constant : RIDGE.material) * value ** 2,
      logLoss(variant, point, samples),
    );
  return minimise(
    cost,
    Array.from({ length }, (_, at) => (at < 2 ? 100 : 0)),
  );
}

function sourceOf(table: Record<Variant, readonly number[]>): string {
  const rows = Object.entries(table).map(([variant, row]) => `  ${variant}: [${row.join(", ")}],`);
  return `// Written by \`npm run fit-wdl\`. \`chancesOf\` says what the numbers mean.

import type { Variant } from "../types.js";

export const WDL_COEFFICIENTS: Readonly<Record<Variant, readonly number[]>> = {
${rows.join("\n")}
};
`;
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), SELF_PLAY_FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const variants = variantsFrom(flags.variant, VARIANT_NAMES);
  const dama = await loadPackage(flags.build);
  const table = { ...WDL_COEFFICIENTS };
  for (const variant of variants) {
    const kind = MAIN_VARIANTS.includes(variant) ? "main" : "other";
    const count = GAMES[kind];
    const games = await selfPlay(dama, selfPlayFrom(flags, { variant, seed: 1, games: count }));
    const samples = games.flat().filter((_, at) => at % STRIDE === 0);
    const row = fit(variant, samples, COEFFICIENTS[kind]);
    table[variant] = row;
    writeFileSync(join(ROOT, OUT), sourceOf(table));
    const loss = logLoss(variant, row, samples).toFixed(3);
    console.log(`${variant}: ${games.length} games, ${samples.length} positions, log loss ${loss}`);
  }
  console.log(`wrote ${OUT}; run "npm run build" to use it`);
  return EXIT.ok;
}

await runMain("fit-wdl", main);
