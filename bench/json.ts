// What a search costs through `dama json`, beside the same search in the library.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { copyPackage, importPackage } from "../scripts/lib/package-copy.js";
import { wholeFrom } from "../src/checks.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import type { SearchResult, Setup } from "../src/entries/node.js";
import { median, runRounds } from "./speed/rounds.js";

const ROUNDS = 500;
const OPTIONS = { timeMs: 10 };
const SETUP: Setup = { variant: "international", moves: ["32-28", "19-23", "28x19", "14x23"] };
const MOST_EXTRA_MS = 1;

const HELP = `Usage: npx tsx bench/json.ts [options]

Times searches of ${OPTIONS.timeMs} ms in the library and through "dama json", by turns, from the request to
the parsed result. It fails if the median of the rounds' differences is ${MOST_EXTRA_MS} ms or more.

  --rounds N        ${ROUNDS} by default
  --build DIR       a build's folder; dist by default`;

const timed = (search: () => Promise<SearchResult>) => async (): Promise<number> => {
  const start = performance.now();
  await search();
  return performance.now() - start;
};

async function main(): Promise<number> {
  const flags = readFlags(process.argv.slice(2), { rounds: STRING, build: STRING }, HELP);
  if (!flags) return EXIT.ok;
  const rounds = numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? ROUNDS;
  const copy = copyPackage(flags.build);
  const engine = await (await importPackage(copy)).createEngine();
  const child = spawn(process.execPath, [join(copy, "cli.js"), "json"], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();

  const inLibrary = timed(() => engine.search(SETUP, OPTIONS));
  const throughJson = timed(async () => {
    const request = { id: 1, call: "search", setup: SETUP, options: OPTIONS };
    child.stdin.write(`${JSON.stringify(request)}\n`);
    const line = String((await lines.next()).value);
    const { result } = JSON.parse(line) as { result?: SearchResult };
    if (!result) throw new Error(`dama json answered ${line}`);
    return result;
  });
  const costs = await runRounds([inLibrary, throughJson], rounds);
  child.stdin.end();
  await Promise.all([once(child, "close"), engine.dispose()]);

  const [library = [], json = []] = costs.values();
  const extra = median(json.map((ms, round) => ms - (library[round] ?? NaN)));
  console.log(`medians of ${rounds} rounds, in ms`);
  console.log(`library     ${median(library).toFixed(2)}`);
  console.log(`dama json   ${median(json).toFixed(2)}`);
  console.log(`difference  ${extra.toFixed(2)}`);
  return extra < MOST_EXTRA_MS ? EXIT.ok : EXIT.failedCheck;
}

await runMain("json", main);
