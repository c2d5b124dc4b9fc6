// Times perft and the search from a variant's start, on an engine of their own.

import { createEngine, type Variant, VARIANTS } from "dama-engine";
import { enable, on, say } from "../dom.js";
import type { Table } from "../table.js";
import { millions } from "./evaluation.js";

const PERFT_LEAVES = 2e7;
const WARM_UP_NODES = 500_000;
const SEARCH_NODES = 5e6;

async function runBenchmark(variant: Variant): Promise<void> {
  const lines = [`${VARIANTS[variant].title}, from the start`];
  const show = (...more: string[]): void => {
    say("bench-results", [...lines, ...more].join("\n"));
  };
  const engine = await createEngine();
  try {
    show("Counting…");
    for (let depth = 1; lines.length === 1; depth++) {
      const { nodes, timeMs } = await engine.perft({ variant }, depth);
      if (nodes < PERFT_LEAVES) continue;
      const rate = millions((nodes / timeMs) * 1000);
      lines.push(`Perft ${depth}: ${nodes.toLocaleString("en")} leaves, ${rate} leaves/s`);
    }
    show("Searching…");
    await engine.search({ variant }, { nodes: WARM_UP_NODES });
    await engine.clear();
    const { depth, nodes, nps } = await engine.search({ variant }, { nodes: SEARCH_NODES });
    show(`Search: depth ${depth} in ${millions(nodes)} nodes, ${millions(nps)} nodes/s`);
  } finally {
    await engine.dispose();
  }
}

export function connectBenchmark(table: Table): void {
  const run = async (): Promise<void> => {
    enable("bench", false);
    table.rest("benchmark", true);
    try {
      await runBenchmark(table.match.root.game.variant);
    } finally {
      table.rest("benchmark", false);
      enable("bench", true);
    }
  };
  on("bench", "click", run, "bench-results");
}
