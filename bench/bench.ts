// `npm run bench`: speed in every variant and beside peers, scaling, and promptness.

import { statSync } from "node:fs";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { atMost, oneOf, wholeFrom } from "../src/checks.js";
import {
  EXIT,
  type Flags,
  numberFlag,
  readFlags,
  runMain,
  STRING,
  SWITCH,
} from "../src/cli/flags/flags.js";
import { PUBLISHED_COUNTS } from "../src/measure/published-counts.js";
import { checkEvaluation, checkThreads } from "../src/engine/options.js";
import { checkVariant } from "../src/game/setup.js";
import { drawChart } from "./speed/chart.js";
import { DEFAULT_TIME_MS, MAIN_VARIANTS, measure, type Part, PARTS } from "./speed/parts.js";
import { PEER_HELP, readPeers } from "./speed/peers.js";
import { positionsFor } from "./speed/positions.js";
import { KINDS, RAPID_DRAUGHTS } from "./speed/rates.js";
import { report } from "./speed/report.js";
import { readRun, type Run, writeOutput } from "./speed/run.js";
import { LARGE_HASH_MB, PERFT_HASH_MB } from "./speed/scaling.js";

const HELP = `Usage: npm run bench -- [options]

Measures the build in dist/. Run nothing else meanwhile.

  --only P,P        the parts to run, or all; perft, search and response by default
  --variant V,V     only these, and by default no rapid-draughts, house rules or response
  --peer PEER       put another program beside Dama; may be given many times
  --against PATH    compare with a saved run, or with another built checkout in the same rounds
  --evaluation E    full (default) or small, in the search part
  --rounds N        9 by default
  --time MS         for each search; ${DEFAULT_TIME_MS} by default, or a fixed number of nodes in the
                    search part if it has no Hub peer
  --save FILE       write the run as JSON
  --load FILE       take a saved run, and measure nothing
  --chart FILE      draw perft and search beside the peers, as an SVG
  --json            print the results as JSON

The parts, which after the first three run in International and English by default:
  perft, search     rates over two openings, two middle games and two endings
  response          promptness, and WebAssembly memory
  positions         long perfts from the start, and from further positions:
    --positions FILE  a JSON list of { variant, name, fen }
    --names "N,N"     only the positions with these names; the start's is "start"
    --leaves N        the least size of each perft, here and in threads; 5e7 by default
  threads           search and perft on several threads against one
    --threads N       here, in memory and in aborts; 2 by default
  hashed-perft      English perft with ${PERFT_HASH_MB.join(" and ")} MB of hash against none, timed once
    --depth N         14 by default
  table-size        the search with ${LARGE_HASH_MB} MB of hash against the default
  memory            a process's peak memory in a search, and in one ten times as long
  aborts            1,000 searches in any variant, aborted at random; an illegal move fails

${PEER_HELP}`;

const FLAGS = {
  ...{ only: STRING, variant: STRING, against: STRING, evaluation: STRING },
  peer: { ...STRING, multiple: true },
  ...{ rounds: STRING, time: STRING, leaves: STRING, threads: STRING, depth: STRING },
  ...{ positions: STRING, names: STRING, save: STRING, load: STRING, chart: STRING, json: SWITCH },
} as const;

const listed = (text: string | undefined): string[] | undefined =>
  text?.split(",").map((item) => item.trim());

function partsFrom({ only, variant }: Flags<typeof FLAGS>): readonly Part[] {
  if (only === "all") return PARTS;
  const usual: readonly Part[] = variant === undefined ? [...KINDS, "response"] : KINDS;
  return listed(only)?.map((name) => oneOf(...PARTS)(name, "--only")) ?? usual;
}

async function runFrom(flags: Flags<typeof FLAGS>, otherFolder: string | undefined): Promise<Run> {
  const variants = listed(flags.variant)?.map((name) => checkVariant(name, "--variant"));
  const peers = readPeers(flags.peer?.filter((peer) => peer !== RAPID_DRAUGHTS) ?? []);
  const checkDepth = atMost(PUBLISHED_COUNTS.english?.kept.length ?? 0, wholeFrom(1));
  try {
    return await measure({
      parts: partsFrom(flags),
      variants,
      peers,
      rapidDraughts: !variants || !!flags.peer?.includes(RAPID_DRAUGHTS),
      positions: positionsFor(variants ?? MAIN_VARIANTS, flags.positions, listed(flags.names)),
      evaluation: checkEvaluation(flags.evaluation ?? "full", "--evaluation"),
      rounds: numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? 9,
      threads: numberFlag(flags.threads, "threads", checkThreads) ?? 2,
      timeMs: numberFlag(flags.time, "time", wholeFrom(1)),
      leaves: numberFlag(flags.leaves, "leaves", wholeFrom(1)) ?? 5e7,
      depth: numberFlag(flags.depth, "depth", checkDepth) ?? 14,
      dama: await loadPackage(),
      other: otherFolder === undefined ? undefined : await loadPackage(otherFolder),
    });
  } finally {
    for (const { searcher } of peers) searcher?.close();
  }
}

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const { against, load, save, chart } = flags;
  const isFolder = !!against && !!statSync(against, { throwIfNoEntry: false })?.isDirectory();
  const saved = against && !isFolder ? readRun(against) : undefined;
  const run = load ? readRun(load) : await runFrom(flags, isFolder ? against : undefined);

  console.log(flags.json ? JSON.stringify(run) : report(run, saved));
  if (save) writeOutput(save, `${JSON.stringify(run)}\n`);
  if (chart) writeOutput(chart, drawChart(run));
  return run.aborts?.faults.length ? EXIT.failedCheck : EXIT.ok;
}

await runMain("bench", main);
