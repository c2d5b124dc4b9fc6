// Compares Dama's moves and outcomes with the mailbox's on far more positions than the tests do.
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import type * as Dama from "dama-engine";
import fc from "fast-check";
import { compareGame } from "../mailbox/compare.js";
import {
  games,
  houseScenarios,
  type Kind,
  KINDS,
  type Scenario,
  scenarios,
} from "../mailbox/scenarios.js";
import { type Variant, VARIANT_NAMES } from "../mailbox/variants.js";

const USAGE =
  "usage: npx tsx test/long/run.ts [VARIANT...] [--positions N] [--seed S] [--package node.js]";

/** The part of a row's positions that each kind of game supplies. */
const SHARES: Record<Kind, number> = { start: 0.3, ending: 0.3, random: 0.25, "king-heavy": 0.15 };
/** Roughly the most positions that a game of each kind has, on average. */
const POSITIONS_A_GAME: Record<Kind, number> = {
  start: 80,
  ending: 80,
  random: 6,
  "king-heavy": 2,
};
const MOST_GAMES_A_BATCH = 2000;

function readOptions(): { variants: Variant[]; positions: number; seed: number; path: string } {
  try {
    const { values, positionals } = parseArgs({
      allowPositionals: true,
      options: {
        positions: { type: "string", default: "200000" },
        seed: { type: "string", default: "1" },
        package: {
          type: "string",
          default: fileURLToPath(new URL("../../dist/node.js", import.meta.url)),
        },
      },
    });
    const [positions, seed] = [Number(values.positions), Number(values.seed)];
    if (!Number.isSafeInteger(positions) || positions < 1) {
      throw new Error(`--positions must be a whole number from 1, not ${values.positions}`);
    }
    if (!Number.isSafeInteger(seed)) {
      throw new Error(`--seed must be a whole number, not ${values.seed}`);
    }
    const unknown = positionals.find((name) => !VARIANT_NAMES.includes(name as Variant));
    if (unknown !== undefined) throw new Error(`${unknown} is not a variant`);
    const variants = positionals.length > 0 ? (positionals as Variant[]) : VARIANT_NAMES;
    return { variants, positions, seed, path: resolve(values.package) };
  } catch (error) {
    console.error(`${error instanceof Error ? error.message : error}\n${USAGE}`);
    process.exit(2);
  }
}

const { variants, positions, seed, path } = readOptions();
const { createGame } = (await import(pathToFileURL(path).href)) as typeof Dama;

// Each batch has a seed of its own, so that no two play the same games.
let [batchSeed = 0] = fc.sample(fc.noBias(fc.integer()), { seed, numRuns: 1 });

/** Returns how many positions were compared, and the smallest difference found, if any. */
async function compareRow(
  title: string,
  scenariosOf: (kind: Kind) => fc.Arbitrary<Scenario>,
): Promise<{ compared: number; difference: string | null }> {
  let compared = 0;
  const options = { visit: () => compared++, tryPlainMoves: false };
  for (const kind of KINDS) {
    const goal = compared + Math.ceil(positions * SHARES[kind]);
    const property = fc.asyncProperty(scenariosOf(kind), async (scenario) => {
      await compareGame(createGame, scenario, options);
    });
    while (compared < goal) {
      const needed = Math.ceil((goal - compared) / POSITIONS_A_GAME[kind]);
      const numRuns = Math.min(needed, MOST_GAMES_A_BATCH);
      const result = await fc.check(property, { seed: batchSeed++, numRuns, unbiased: true });
      if (result.failed) return { compared, difference: String(result.errorInstance) };
      if (process.stderr.isTTY) process.stderr.write(`${title}: ${compared} of ${positions}\r`);
    }
  }
  return { compared, difference: null };
}

const rows = [
  ...variants.map((variant) => ({
    title: variant,
    scenariosOf: (kind: Kind) => scenarios(variant, games(variant, kind)),
  })),
  { title: "house rules", scenariosOf: (kind: Kind) => houseScenarios(kind, variants) },
];

let total = 0;
let failed = 0;
for (const [index, { title, scenariosOf }] of rows.entries()) {
  const { compared, difference } = await compareRow(title, scenariosOf);
  const step = `${index + 1}/${rows.length}`.padStart(5);
  const verdict = difference ? `DIFFERENT\n${difference}` : "agree";
  console.log(`${step} ${title.padEnd(14)}${String(compared).padStart(9)} positions  ${verdict}`);
  total += compared;
  if (difference) failed++;
}

const seconds = Math.round(process.uptime());
console.log(
  `${total} positions in ${seconds} s, seed ${seed}: ${failed} of ${rows.length} rows differ`,
);
if (failed > 0) process.exitCode = 1;
