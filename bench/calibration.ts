// Compares `wdl` with what happened, in games that its fit has not seen.

import { loadPackage } from "../scripts/lib/package-copy.js";
import {
  MAIN_VARIANTS,
  type Sample,
  SELF_PLAY_FLAGS,
  SELF_PLAY_HELP,
  selfPlay,
  selfPlayFrom,
  variantsFrom,
} from "../scripts/lib/self-play.js";
import { wholeFrom } from "../src/checks.js";
import { table } from "../src/cli/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags.js";
import { fittedWdl } from "../src/engine/wdl.js";
import type { Variant } from "../src/types.js";
import { seededRandom } from "./random.js";

const DEFAULTS = { positions: 2000, games: 2000, seed: 2 };
/** A tenth of the range counts if it has this many positions. */
const LEAST_POSITIONS = 100;
const TOLERANCE_POINTS = 7;

const HELP = `Usage: npx tsx bench/calibration.ts [options]

Draws positions from self-play, and sorts each share of their wdl into tenths. It fails if a tenth
that has ${LEAST_POSITIONS} positions is over ${TOLERANCE_POINTS} points from what happened.

  --variant V,V     ${MAIN_VARIANTS.join(",")} by default
  --positions N     ${DEFAULTS.positions} by default
  --games N         to draw them from; ${DEFAULTS.games} by default
  --seed N          ${DEFAULTS.seed} by default; the fit uses 1
${SELF_PLAY_HELP}`;

const POINTS = { win: 1, draw: 0.5, loss: 0 };

interface Tenth {
  name: string;
  positions: number;
  /** Both in per cent. */
  said: number;
  happened: number;
}

/** Those that have enough positions. */
function tenthsOf(variant: Variant, samples: readonly Sample[]): Tenth[] {
  return (["win", "draw", "loss"] as const).flatMap((result) => {
    const sums = Array.from({ length: 10 }, () => ({ positions: 0, said: 0, happened: 0 }));
    for (const sample of samples) {
      const share = fittedWdl(variant, sample)[result];
      const sum = sums[Math.min(Math.floor(share * 10), 9)] as (typeof sums)[number];
      sum.positions++;
      sum.said += share;
      sum.happened += Number(sample.points === POINTS[result]);
    }
    return sums
      .map(({ positions, said, happened }, at) => ({
        name: `${result} ${at * 10}-${at * 10 + 10}%`,
        positions,
        said: (100 * said) / positions,
        happened: (100 * happened) / positions,
      }))
      .filter(({ positions }) => positions >= LEAST_POSITIONS);
  });
}

const errorOf = ({ said, happened }: Tenth): number => Math.abs(said - happened);
const worstOf = (tenths: Tenth[]): string => Math.max(...tenths.map(errorOf)).toFixed(1);

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { ...SELF_PLAY_FLAGS, positions: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const count = numberFlag(flags.positions, "positions", wholeFrom(1)) ?? DEFAULTS.positions;
  const variants = variantsFrom(flags.variant, MAIN_VARIANTS);
  const dama = await loadPackage(flags.build);
  let passes = true;
  for (const variant of variants) {
    const run = selfPlayFrom(flags, { variant, seed: DEFAULTS.seed, games: DEFAULTS.games });
    const all = (await selfPlay(dama, run)).flat();
    const [left, random] = [[...all], seededRandom(run.seed)];
    const drawn = Array.from({ length: count }).flatMap(() =>
      left.length ? left.splice(random(left.length), 1) : [],
    );
    const tenths = tenthsOf(variant, drawn);
    passes &&= tenths.length > 0 && tenths.every((tenth) => errorOf(tenth) <= TOLERANCE_POINTS);
    const rows = tenths.map(({ name, positions, said, happened }) => [
      name,
      String(positions),
      said.toFixed(1),
      happened.toFixed(1),
    ]);
    console.log(table([[variant, "positions", "said", "happened"], ...rows]));
    console.log(
      `worst tenth: ${worstOf(tenths)} points in these ${drawn.length} positions, ` +
        `and ${worstOf(tenthsOf(variant, all))} in all ${all.length} of the ${run.games} games\n`,
    );
  }
  return passes ? EXIT.ok : EXIT.failedCheck;
}

await runMain("calibration", main);
