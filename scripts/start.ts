// `npm start`: the built command searches a middle game in each main variant.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { benchPositions } from "../src/measure/workload.js";
import { ROOT } from "./lib/compile.js";

for (const variant of ["english", "international", "russian"] as const) {
  const fen = benchPositions(variant, "middle")[0]?.fen ?? "";
  const args = [join(ROOT, "dist/cli.js"), "search", "--variant", variant, "--fen", fen];
  execFileSync(process.execPath, args, { stdio: "inherit" });
  console.log();
}
