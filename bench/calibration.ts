// Compares `wdl`, or the review's scale, with what happened in games that its fit has not seen.

import { nodesIn } from "../scripts/lib/node-speed.js";
import { loadPackage, type Package } from "../scripts/lib/package-copy.js";
import { checkScale, type Scale, SCALES } from "../scripts/lib/scales.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import {
  type Sample,
  SELF_PLAY_FLAGS,
  SELF_PLAY_HELP,
  selfPlay,
  selfPlayFrom,
  variantsFrom,
} from "../scripts/lib/self-play.js";
import { wholeFrom } from "../src/checks.js";
import { table } from "../src/cli/terminal/display.js";
import {
  EXIT,
  type Flags,
  numberFlag,
  readFlags,
  runMain,
  STRING,
} from "../src/cli/flags/flags.js";
import { fittedWdl } from "../src/engine/wdl.js";
import type { Variant } from "../src/types.js";
import { seededRandom } from "../src/match/random.js";

const SEED = 2;
const START = { games: 40, timeMs: 100, tolerancePoints: 10 };
/** A tenth of the range counts if it has `leastPositions`. */
const TENTHS = { games: 2000, positions: 2000, leastPositions: 100, tolerancePoints: 7 };
/** Standard errors on each side of a 95% interval. */
const Z = 1.96;

const HELP = `Usage: npx tsx bench/calibration.ts [options]

Plays games from the start, with as many nodes a move as ${START.timeMs} ms of processor time buys. It fails
if the share that is drawn is over ${START.tolerancePoints} points from the start's wdl.

  --tenths SCALE    wdl or verdicts: instead, draws positions from games like that scale's fit's,
                    and sorts each share into tenths. It fails if a tenth that has ${TENTHS.leastPositions}
                    positions is over ${TENTHS.tolerancePoints} points from what happened
  --positions N     for --tenths; ${TENTHS.positions} by default
  --variant V,V     ${MAIN_VARIANTS.join(",")} by default
  --games N         ${START.games} by default, or ${TENTHS.games} with --tenths
  --seed N          ${SEED} by default; the fit uses 1
  --nodes N         for each move
${SELF_PLAY_HELP}`;

const FLAGS = { ...SELF_PLAY_FLAGS, tenths: STRING, positions: STRING };
const POINTS = { win: 1, draw: 0.5, loss: 0 };

const percent = (share: number): string => (100 * share).toFixed(1);

/** Wilson's, which holds near 0 and 1 too. */
function intervalOf(share: number, count: number): string {
  const pull = Z ** 2 / count;
  const half = Math.sqrt(pull * (share * (1 - share) + pull / 4));
  return [-half, half].map((side) => percent((share + pull / 2 + side) / (1 + pull))).join(" to ");
}

async function checkStart(
  dama: Package,
  variant: Variant,
  flags: Flags<typeof FLAGS>,
): Promise<boolean> {
  const nodes = flags.nodes ? 0 : await nodesIn(START.timeMs, dama, variant);
  const usual = { variant, nodes, seed: SEED, games: START.games, openings: ["best"] as const };
  const run = selfPlayFrom(flags, usual);
  const games = await selfPlay(dama, run);
  const drawn = games.filter(({ points }) => points === POINTS.draw).length / games.length;
  const different = new Set(games.map((game) => JSON.stringify(game))).size;

  const engine = await dama.createEngine({ worker: false });
  const { wdl } = await engine.search({ variant }, { nodes: run.nodes });
  await engine.dispose();
  console.log(
    `${variant}: wdl says ${percent(wdl.draw)}% draws. At ${run.nodes} nodes, ${percent(drawn)}% ` +
      `(${intervalOf(drawn, games.length)}) of ${games.length} games were; ${different} were different`,
  );
  return 100 * Math.abs(wdl.draw - drawn) <= START.tolerancePoints;
}

interface Tenth {
  name: string;
  positions: number;
  /** Both in per cent. */
  said: number;
  happened: number;
}

/** Those that have enough positions. */
function tenthsOf(variant: Variant, scale: Scale, samples: readonly Sample[]): Tenth[] {
  return (["win", "draw", "loss"] as const).flatMap((result) => {
    const sums = Array.from({ length: 10 }, () => ({ positions: 0, said: 0, happened: 0 }));
    for (const sample of samples) {
      const share = fittedWdl(variant, sample, SCALES[scale].coefficients)[result];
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
      .filter(({ positions }) => positions >= TENTHS.leastPositions);
  });
}

const errorOf = ({ said, happened }: Tenth): number => Math.abs(said - happened);
const worstOf = (tenths: Tenth[]): string => Math.max(...tenths.map(errorOf)).toFixed(1);

async function checkTenths(
  dama: Package,
  variant: Variant,
  flags: Flags<typeof FLAGS>,
): Promise<boolean> {
  const scale = checkScale(flags.tenths, "--tenths");
  const count = numberFlag(flags.positions, "positions", wholeFrom(1)) ?? TENTHS.positions;
  const usual = { ...SCALES[scale].play, variant, seed: SEED, games: TENTHS.games };
  const run = selfPlayFrom(flags, usual);
  const all = (await selfPlay(dama, run)).flatMap(({ samples }) => samples);
  const [left, random] = [[...all], seededRandom(run.seed)];
  const drawn = Array.from({ length: count }).flatMap(() =>
    left.length ? left.splice(random(left.length), 1) : [],
  );
  const tenths = tenthsOf(variant, scale, drawn);
  const rows = tenths.map(({ name, positions, said, happened }) => [
    name,
    String(positions),
    said.toFixed(1),
    happened.toFixed(1),
  ]);
  console.log(table([[variant, "positions", "said", "happened"], ...rows]));
  console.log(
    `worst tenth: ${worstOf(tenths)} points in these ${drawn.length} positions, ` +
      `and ${worstOf(tenthsOf(variant, scale, all))} in all ${all.length} of the ${run.games} games\n`,
  );
  return tenths.length > 0 && tenths.every((tenth) => errorOf(tenth) <= TENTHS.tolerancePoints);
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const variants = variantsFrom(flags.variant, MAIN_VARIANTS);
  const check = flags.tenths === undefined ? checkStart : checkTenths;
  const dama = await loadPackage(flags.build);
  let passes = true;
  for (const variant of variants) if (!(await check(dama, variant, flags))) passes = false;
  return passes ? EXIT.ok : EXIT.failedCheck;
}

await runMain("calibration", main);
