// Compares three-piece tables with the mailbox's plain solver: the built-in ones of each variant,
// and new ones for house rules drawn by seed. Usage: npx tsx test/long/tables.ts [VARIANT... | house]

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { ROOT } from "../../scripts/lib/compile.js";
import { VARIANT_NAMES } from "../../src/variants.js";
import { compareTables } from "../mailbox/compare-tables.js";
import { contradictsItself } from "../mailbox/rules.js";
import { anyHouseRules } from "../mailbox/scenarios.js";

const HOUSE_SAMPLES = 6;

async function report(dir, variant, house) {
  const { positions, differences } = await compareTables(dir, variant, house, 3);
  const verdict =
    positions && !differences.length ? "agree" : `DIFFER: ${JSON.stringify(differences)}`;
  console.log(`${variant} ${JSON.stringify(house)}: ${positions} positions ${verdict}`);
  if (verdict !== "agree") process.exitCode = 1;
}

const houseGames = fc
  .tuple(
    fc.constantFrom(...VARIANT_NAMES),
    anyHouseRules.map((house) => ({ ...house, gridlock: undefined })),
  )
  .filter(([variant, house]) => !contradictsItself(variant, house));

for (const name of process.argv.length > 2 ? process.argv.slice(2) : [...VARIANT_NAMES, "house"]) {
  if (name !== "house") await report(join(ROOT, "tables"), name, {});
  for (const [variant, house] of name === "house"
    ? fc.sample(houseGames, { seed: 1, numRuns: HOUSE_SAMPLES })
    : []) {
    const dir = mkdtempSync(join(tmpdir(), "dama-tables-"));
    const flags = [
      "--variant",
      variant,
      "--rules",
      JSON.stringify(house),
      "--pieces",
      "3",
      "--out",
      dir,
    ];
    execFileSync(process.execPath, [join(ROOT, "dist/cli.js"), "tables", "build", ...flags]);
    await report(dir, variant, house);
    rmSync(dir, { recursive: true });
  }
}
