// `dama bench`

import type { Engine } from "../../engine/types.js";
import { checkVariant } from "../../game/setup.js";
import type { Variant } from "../../types.js";
import { VARIANT_NAMES } from "../../variants.js";
import { table } from "../terminal/display.js";
import { EXIT, readFlags, STRING, SWITCH } from "../flags/flags.js";
import { bar, Progress } from "../terminal/progress.js";
import { ENGINE_FLAGS, ENGINE_HELP, withEngine } from "../flags/with-engine.js";
import {
  benchPositions,
  costOf,
  perftTimer,
  PHASES,
  SHORT_SIGNATURE_DEPTH,
  SIGNATURE_DEPTH,
  signatureOf,
  timeSearch,
  type Work,
} from "../workload.js";

const HELP = `Usage: dama bench [options]

Measures perft and the search on this machine, over openings, middle games and endings.
The signature is the total nodes at depth ${SIGNATURE_DEPTH} (${SHORT_SIGNATURE_DEPTH} on 64 squares) on one thread,
which is the same on every machine.

  --variant V       one variant, or all; english, international and russian by default
${ENGINE_HELP}
  --json            print the results as JSON`;

const MAIN_VARIANTS: readonly Variant[] = ["english", "international", "russian"];
const PERFT_LEAVES = 3e6;
const SEARCH_NODES = 1e6;

interface Row {
  variant: Variant;
  perftLeavesPerSecond: number;
  searchNodesPerSecond: number;
  signature: number;
}

/** Only one thread searches repeatably, so the signature is from the engine that runs `alone`. */
async function measure(engine: Engine, alone: Engine, variant: Variant): Promise<Row> {
  const setups = PHASES.flatMap((phase) => benchPositions(variant, phase));
  // The signature and the choice of perft depths also warm the code up.
  const signature = await signatureOf(alone, setups);
  const timers = [];
  for (const setup of setups) timers.push(await perftTimer(engine, setup, PERFT_LEAVES));
  const perfts: Work[] = [];
  const searches: Work[] = [];
  if (engine !== alone) await signatureOf(engine, setups);
  for (const timer of timers) perfts.push(await timer());
  for (const setup of setups)
    searches.push(await timeSearch(engine, setup, { nodes: SEARCH_NODES }));
  return {
    variant,
    perftLeavesPerSecond: Math.round(1e9 / costOf(perfts)),
    searchNodesPerSecond: Math.round(1e9 / costOf(searches)),
    signature,
  };
}

export async function benchCommand(args: string[]): Promise<number> {
  const flags = readFlags(args, { ...ENGINE_FLAGS, variant: STRING, json: SWITCH }, HELP);
  if (!flags) return EXIT.ok;
  let variants = flags.variant === "all" ? VARIANT_NAMES : MAIN_VARIANTS;
  if (flags.variant !== undefined && flags.variant !== "all") {
    variants = [checkVariant(flags.variant, "--variant")];
  }

  const progress = new Progress();
  const results: Row[] = [];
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
}
