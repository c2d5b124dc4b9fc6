// `dama bench`

import type { Engine } from "../../engine/types.js";
import { checkVariant } from "../../game/setup.js";
import { measure, type Speed } from "../../measure/speed.js";
import { SHORT_SIGNATURE_DEPTH, SIGNATURE_DEPTH } from "../../measure/workload.js";
import type { Variant } from "../../types.js";
import { VARIANT_NAMES } from "../../variants.js";
import { command } from "../flags/command.js";
import { EXIT } from "../flags/flags.js";
import { ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import { table } from "../terminal/display.js";
import { bar, Progress } from "../terminal/progress.js";

const HELP = `Usage: dama bench [options]

Measures perft and the search on this machine, over openings, middle games and endings.
The signature is the total nodes at depth ${SIGNATURE_DEPTH} (${SHORT_SIGNATURE_DEPTH} on 64 squares) on one thread,
which is the same on every machine.

  --variant V       one variant, or all; english, international and russian by default
${ENGINE_HELP}
  --json            print the results as JSON`;

const MAIN_VARIANTS: readonly Variant[] = ["english", "international", "russian"];

export const benchCommand = command(HELP, async (flags) => {
  let variants = flags.variant === "all" ? VARIANT_NAMES : MAIN_VARIANTS;
  if (flags.variant !== undefined && flags.variant !== "all") {
    variants = [checkVariant(flags.variant, "--variant")];
  }

  const progress = new Progress();
  const results: Speed[] = [];
  const measureAll = async (engine: Engine, alone: Engine): Promise<void> => {
    for (const variant of variants) {
      progress.show(`${bar(results.length / variants.length)} ${variant}`);
      results.push(await measure(engine, alone, variant));
    }
  };
  await withEngine(flags, (engine) =>
    Number(flags.threads ?? 1) === 1
      ? measureAll(engine, engine)
      : withEngine({ ...flags, threads: "1" }, (alone) => measureAll(engine, alone)),
  );
  progress.clear();

  const rows = results.map((row) => [
    row.variant,
    (row.perftLeavesPerSecond / 1e6).toFixed(1),
    (row.searchNodesPerSecond / 1e6).toFixed(2),
    String(row.signature),
  ]);
  const heading = ["variant", "perft M leaves/s", "search M nodes/s", "signature"];
  console.log(flags.json ? JSON.stringify({ results }) : table([heading, ...rows]));
  return EXIT.ok;
});
