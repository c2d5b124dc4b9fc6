// `npm run match`: `dama match`, with players from other builds and with other nets.

import { loadPackage, type Package, readOrRefuse } from "../scripts/lib/package-copy.js";
import { Trainer } from "../scripts/train/trainer.js";
import { runMain } from "../src/cli/flags.js";
import { matchCommand } from "../src/cli/match.js";
import { rulesetOf } from "../src/house-rules.js";
import type { Setup } from "../src/types.js";

const HELP = `  build=DIR         Dama from a built checkout, or a copy of its dist/; this one by default
  net=FILE          Dama with another net; "material" counts pieces and nothing else`;

async function packageFor(
  { build, net }: Partial<Record<string, string>>,
  { variant, rules }: Setup,
): Promise<Package> {
  if (!net) return loadPackage(build);
  const replaces = rulesetOf(variant, rules).net;
  const bytes =
    net === "material" ? (await Trainer.create(replaces)).materialNet() : readOrRefuse(net);
  return loadPackage(build, { replaces, bytes });
}

await runMain("match", () =>
  matchCommand(process.argv.slice(2), {
    usage: "npm run match --",
    library: () => loadPackage(),
    more: { names: ["build", "net"], help: HELP, library: packageFor },
  }),
);
