// `npm run match`: `dama match`, with players from other builds and with other nets.

import { importPackage, loadPackage } from "../scripts/lib/package-copy.js";
import { runMain } from "../src/cli/flags/flags.js";
import { matchCommand } from "../src/cli/commands/match.js";
import { BUILD_HELP, BUILD_SETTINGS, copyFor } from "./player-build.js";

await runMain("match", () =>
  matchCommand(process.argv.slice(2), {
    usage: "npm run match --",
    library: () => loadPackage(undefined, "pdn"),
    more: {
      names: BUILD_SETTINGS,
      help: BUILD_HELP,
      library: async (settings, setup) => importPackage(await copyFor(settings, setup)),
    },
  }),
);
