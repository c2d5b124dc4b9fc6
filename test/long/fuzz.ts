// Gives the package far more spoiled PDN, FEN, move and Hub inputs than the tests do.
// Usage: npx tsx test/long/fuzz.ts [--inputs N (of each kind)] [--seed S] [--only KIND] [--build DIR]
import { join } from "node:path";
import { parseArgs } from "node:util";
import { loadPackage } from "../../scripts/lib/package-copy.js";
import { countFor, fuzz, KINDS } from "../fuzz/run.js";

const { values } = parseArgs({
  options: {
    inputs: { type: "string", default: "25000" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    build: { type: "string", default: "build/checked" },
  },
});
const dama = await loadPackage(values.build, "pdn");
for (const kind of KINDS.filter((each) => each === (values.only ?? each))) {
  const cli = join(values.build, "cli.js");
  const { taken, refused, slowestMs } = await fuzz(
    dama,
    cli,
    kind,
    countFor(kind, Number(values.inputs)),
    Number(values.seed),
  );
  console.log(
    `${kind}: ${taken} taken, ${refused} refused, no fault; the slowest took ${slowestMs} ms`,
  );
}
