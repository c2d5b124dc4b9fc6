// How fast PDN is read, and how the time and the memory grow with the file.

import { execFileSync } from "node:child_process";
import { createReadStream, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPackage, type Package } from "../scripts/lib/package-copy.js";
import { wholeFrom } from "../src/checks.js";
import { grouped, table } from "../src/cli/terminal/display.js";
import { EXIT, numberFlag, readFlags, runMain, STRING, SWITCH } from "../src/cli/flags/flags.js";
import { checkVariant } from "../src/game/setup.js";
import type { Variant } from "../src/types.js";
import { pick, seededRandom } from "../src/match/random.js";
import { playOut } from "../src/play/loop.js";

const HELP = `Usage: npx tsx bench/pdn.ts [options]

Reads a file of random games, and one ten times as large, each in new processes. The files have no
GameType, so the variant is inferred. Exits with 1 below 2,000 games a second, or if the larger
file takes over twelve times the time or the memory.

  --stream      read with readPdnGames; the peak must then stay within 300 MB, at any speed
  --games N     in the smaller file; 2000 by default
  --variant V   international by default
  --rounds N    the median of so many counts; 3 by default
  --build DIR   dist by default`;

const LEAST_GAMES_A_SECOND = 2000;
const MOST_STREAMING_MB = 300;
const MOST_GROWTH = 12;
const MOST_PLIES = 120;
const SEED = 1;

interface Measure {
  games: number;
  plies: number;
  ms: number;
  /** How far the process's peak memory rose, in MB. */
  peak: number;
  /** The process's whole peak, in MB. */
  resident: number;
  /** What the result holds, in MB. */
  held: number;
}

async function randomGames(
  { createGame, writePdn }: Package<"pdn">,
  variant: Variant,
  count: number,
): Promise<string> {
  const random = seededRandom(SEED);
  const [white, black] = variant === "russian" ? ["Белые", "Чёрные"] : ["White", "Black"];
  const texts: string[] = [];
  while (texts.length < count) {
    const game = await createGame({ variant });
    await playOut(game, [() => pick(game.moves(), random)], { plies: MOST_PLIES });
    const tags = `[Event "Random game"]\n[Round "${texts.length + 1}"]\n[Date "2000.01.01"]\n[White "${white}"]\n[Black "${black}"]\n`;
    texts.push(tags + writePdn([game]).replace(/^\[GameType.*\n/m, ""));
  }
  return `${texts.join("\n")}\n`;
}

/** In a process of its own, from cold: the time includes loading the rules and warming up. */
async function measure(pdn: Package<"pdn">, file: string, streams: boolean): Promise<Measure> {
  const heldNow = (): number => {
    globalThis.gc?.();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  };
  const bytes = streams ? undefined : readFileSync(file);
  const [heldBefore, residentBefore, start] = [
    heldNow(),
    process.memoryUsage.rss(),
    performance.now(),
  ];
  const kept = bytes && (await pdn.readPdn(bytes));
  let [games, plies] = [0, 0];
  for await (const { moves } of kept ?? pdn.readPdnGames(createReadStream(file))) {
    games++;
    plies += moves.length;
  }
  const ms = performance.now() - start;
  const resident = process.resourceUsage().maxRSS / 1024;
  const held = (heldNow() - heldBefore) / 2 ** 20;
  // The games are counted again only so that they are still held above.
  return {
    games: kept?.length ?? games,
    plies,
    ms,
    peak: resident - residentBefore / 2 ** 20,
    resident,
    held,
  };
}

function medianOf(rounds: number, file: string, build: string, streams: boolean): Measure {
  const args = [
    ...process.execArgv,
    "--expose-gc",
    fileURLToPath(import.meta.url),
    "--measure",
    file,
    "--build",
    build,
    ...(streams ? ["--stream"] : []),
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
    resident: median("resident"),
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
    stream: SWITCH,
  };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const { build = "dist", stream = false } = flags;
  const pdn = await loadPackage(build, "pdn");
  if (flags.measure) {
    console.log(JSON.stringify(await measure(pdn, flags.measure, stream)));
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
  const rows = [["MB", "games", "plies", "ms", "games/s", "peak MB", "held MB", "process MB"]];
  const [small, large] = [1, 10].map((copies) => {
    const file = join(folder, `${copies}.pdn`);
    writeFileSync(file, text.repeat(copies));
    const found = medianOf(rounds, file, build, stream);
    const { games, plies, ms, peak, held, resident } = found;
    rows.push([
      ((Buffer.byteLength(text) * copies) / 2 ** 20).toFixed(1),
      ...[games, plies, ms, (1000 * games) / ms, peak, held, resident].map(grouped),
    ]);
    return found;
  }) as [Measure, Measure];
  console.log(table(rows, 0));
  if (stream) {
    console.log(`ten times the file, in time: ${(large.ms / small.ms).toFixed(1)}x`);
    const isLinear = large.ms <= MOST_GROWTH * small.ms;
    return isLinear && large.resident <= MOST_STREAMING_MB ? EXIT.ok : EXIT.failedCheck;
  }
  const growth = (["ms", "peak", "held"] as const).map((key) => large[key] / small[key]);
  console.log(
    `ten times the file, in time, peak memory and held memory: ${growth.map((each) => `${each.toFixed(1)}x`).join(", ")}`,
  );
  const isFast = [small, large].every(
    ({ games, ms }) => (1000 * games) / ms >= LEAST_GAMES_A_SECOND,
  );
  return isFast && growth.every((each) => each <= MOST_GROWTH) ? EXIT.ok : EXIT.failedCheck;
});
