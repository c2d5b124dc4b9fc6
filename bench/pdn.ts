// How fast PDN is read, and how the time and the memory grow with the file.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPdnPackage, type PdnPackage } from "../scripts/lib/pdn-package.js";
import { wholeFrom } from "../src/checks.js";
import { grouped, table } from "../src/cli/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING } from "../src/cli/flags.js";
import { checkVariant } from "../src/game/setup.js";
import type { Variant } from "../src/types.js";
import { pick, seededRandom } from "./random.js";

const HELP = `Usage: npx tsx bench/pdn.ts [options]

Reads a file of random games, and one ten times as large, each in new processes. The files have no
GameType, so the variant is inferred. Exits with 1 below 2,000 games a second, or if the larger
file takes over twelve times the time or the memory.

  --games N     in the smaller file; 2000 by default
  --variant V   international by default
  --rounds N    the median of so many counts; 3 by default
  --build DIR   dist by default`;

const LEAST_GAMES_A_SECOND = 2000;
const MOST_GROWTH = 12;
const MOST_PLIES = 120;
const SEED = 1;

interface Measure {
  games: number;
  plies: number;
  ms: number;
  /** How far the process's peak memory rose, in MB. */
  peak: number;
  /** What the result holds, in MB. */
  held: number;
}

async function randomGames(
  { createGame, writePdn }: PdnPackage,
  variant: Variant,
  count: number,
): Promise<string> {
  const random = seededRandom(SEED);
  const texts: string[] = [];
  while (texts.length < count) {
    const game = await createGame({ variant });
    for (
      let ply = 0, moves = game.moves();
      moves.length && ply < MOST_PLIES;
      ply++, moves = game.moves()
    ) {
      game.play(pick(moves, random));
    }
    const tags = `[Event "Random game"]\n[Round "${texts.length + 1}"]\n[Date "2000.01.01"]\n[White "White"]\n[Black "Black"]\n`;
    texts.push(tags + writePdn([game]).replace(/^\[GameType.*\n/m, ""));
  }
  return `${texts.join("\n")}\n`;
}

/** In a process of its own, from cold: the time includes loading the rules and warming up. */
async function measure({ readPdn }: PdnPackage, file: string): Promise<Measure> {
  const heldNow = (): number => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const bytes = readFileSync(file);
  const [heldBefore, residentBefore, start] = [
    heldNow(),
    process.memoryUsage.rss(),
    performance.now(),
  ];
  const games = await readPdn(bytes);
  const ms = performance.now() - start;
  const peak = (process.resourceUsage().maxRSS * 1024 - residentBefore) / 2 ** 20;
  const held = (heldNow() - heldBefore) / 2 ** 20;
  return {
    games: games.length,
    plies: games.reduce((sum, game) => sum + game.moves.length, 0),
    ms,
    peak,
    held,
  };
}

function medianOf(rounds: number, file: string, build: string): Measure {
  const args = [
    ...process.execArgv,
    "--expose-gc",
    fileURLToPath(import.meta.url),
    "--measure",
    file,
    "--build",
    build,
  ];
  const runs = Array.from(
    { length: rounds },
    () => JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" })) as Measure,
  );
  const median = (key: keyof Measure): number =>
    runs.map((run) => run[key]).sort((a, b) => a - b)[rounds >> 1] as number;
  return {
    games: median("games"),
    plies: median("plies"),
    ms: median("ms"),
    peak: median("peak"),
    held: median("held"),
  };
}

await runMain("pdn", async () => {
  const options = {
    games: STRING,
    variant: STRING,
    rounds: STRING,
    build: STRING,
    measure: STRING,
  };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const { build = "dist" } = flags;
  const pdn = await loadPdnPackage(build);
  if (flags.measure) {
    console.log(JSON.stringify(await measure(pdn, flags.measure)));
    return EXIT.ok;
  }
  const count = numberFlag(flags.games, "games", wholeFrom(1)) ?? 2000;
  const rounds = numberFlag(flags.rounds, "rounds", wholeFrom(1)) ?? 3;
  const text = await randomGames(
    pdn,
    checkVariant(flags.variant ?? "international", "--variant"),
    count,
  );

  const folder = mkdtempSync(join(tmpdir(), "dama-pdn-"));
  process.on("exit", () => {
    rmSync(folder, { recursive: true });
  });
  const rows = [["MB", "games", "plies", "ms", "games/s", "peak MB", "held MB"]];
  const [small, large] = [1, 10].map((copies) => {
    const file = join(folder, `${copies}.pdn`);
    writeFileSync(file, text.repeat(copies));
    const found = medianOf(rounds, file, build);
    const { games, plies, ms, peak, held } = found;
    rows.push([
      ((text.length * copies) / 2 ** 20).toFixed(1),
      ...[games, plies, ms, (1000 * games) / ms, peak, held].map(grouped),
    ]);
    return found;
  }) as [Measure, Measure];
  console.log(table(rows, 0));
  const growth = (["ms", "peak", "held"] as const).map((key) => large[key] / small[key]);
  console.log(
    `ten times the file, in time, peak memory and held memory: ${growth.map((each) => `${each.toFixed(1)}x`).join(", ")}`,
  );
  const isFast = [small, large].every(
    ({ games, ms }) => (1000 * games) / ms >= LEAST_GAMES_A_SECOND,
  );
  return isFast && growth.every((each) => each <= MOST_GROWTH) ? EXIT.ok : EXIT.failedCheck;
});
