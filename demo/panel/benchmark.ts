// Times perft and the search from the start, under the rules of the game on the board, on an engine of their own.

import { createEngine, type Setup } from "dama-engine";
import { on, say } from "../dom.js";
import { startOf } from "../game/page-game.js";
import { headingOf } from "../game/words.js";
import { t } from "../language.js";
import type { Table } from "../table.js";

const PERFT_LEAVES = 2e7;
const WARM_UP_NODES = 500_000;
const SEARCH_NODES = 5e6;

const millions = (count: number): string => `${(count / 1e6).toFixed(1)} M`;

async function runBenchmark(start: Setup, signal: AbortSignal): Promise<void> {
  const lines = [`${headingOf({ start }).about}, from the start`];
  const show = (...more: string[]): void => {
    say("bench-results", [...lines, ...more].join("\n"));
  };
  const engine = await createEngine();
  try {
    show("Counting…");
    for (let depth = 1; lines.length === 1; depth++) {
      const { nodes, timeMs } = await engine.perft(start, depth, { signal });
      if (nodes < PERFT_LEAVES) continue;
      const rate = millions((nodes / timeMs) * 1000);
      lines.push(`Perft ${depth}: ${nodes.toLocaleString("en")} leaves, ${rate} leaves/s`);
    }
    show("Searching…");
    await engine.search(start, { nodes: WARM_UP_NODES, signal });
    await engine.clear();
    const { depth, nodes, nps } = await engine.search(start, { nodes: SEARCH_NODES, signal });
    signal.throwIfAborted();
    show(`Search: depth ${depth} in ${millions(nodes)} nodes, ${millions(nps)} nodes/s`);
  } catch (error) {
    if (!signal.aborted) throw error;
    show(t("Stopped"));
  } finally {
    await engine.dispose();
  }
}

export function connectBenchmark(table: Table): void {
  let running: AbortController | undefined;
  const toggle = async (): Promise<void> => {
    running?.abort();
    if (running) return;
    running = new AbortController();
    table.rest("benchmark", true);
    try {
      await runBenchmark(startOf(table.pageGame.study.mainLine.toJSON()), running.signal);
    } finally {
      running = undefined;
      table.rest("benchmark", false);
    }
  };
  on("bench", "click", toggle, "bench-results");
  table.addEventListener("change", () => {
    say("bench", running ? t("Stop") : t("Run perft and the benchmark"));
  });
}
