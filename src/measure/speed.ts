// What `dama bench` reports of one variant.

import type { Engine } from "../engine/types.js";
import type { Variant } from "../types.js";
import {
  benchPositions,
  costOf,
  perftTimer,
  PHASES,
  signatureOf,
  timeSearch,
  type Work,
} from "./workload.js";

const PERFT_LEAVES = 3e6;
const SEARCH_NODES = 1e6;

export interface Speed {
  variant: Variant;
  perftLeavesPerSecond: number;
  searchNodesPerSecond: number;
  signature: number;
}

/** Only one thread searches repeatably, so the signature is from the engine that runs `alone`. */
export async function measure(engine: Engine, alone: Engine, variant: Variant): Promise<Speed> {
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
