// `dama tables`

import { availableParallelism } from "node:os";
import { maxPieces } from "../../boards.js";
import { atMost, wholeFrom } from "../../checks.js";
import { readManifest } from "../../data/table-folder.js";
import { folderAt } from "../../engine/node.js";
import { checkThreads } from "../../engine/options.js";
import { DamaError, messageOf, show } from "../../errors.js";
import { rulesetOf } from "../../house-rules.js";
import { buildTables, checkTables, type SetReport } from "../../tables/folder.js";
import type { Run } from "../../tables/generator.js";
import { takeFile } from "../files/pdn-file.js";
import { EXIT, numberFlag, readFlags, STRING, SWITCH } from "../flags/flags.js";
import { setupFrom } from "../flags/setup-flags.js";
import { grouped, table } from "../terminal/display.js";
import { interruptible } from "../terminal/interrupt.js";
import { bar, Progress } from "../terminal/progress.js";

const HELP = `Usage: dama tables build --variant V --pieces N --out DIR [options]
       dama tables check DIR [options]

build solves every ending of up to N pieces. If it is stopped, the same command resumes it.
check works out each value of DIR's tables again, and prints each ending's wins, draws and losses.

  --variant V       international by default; check takes only the sets with its name
  --rules R         house rules: capture=optional,flyingKings=true, or JSON
  --threads N       how many threads work; one for each core by default
  --json            print the result as JSON`;

const RUN_FLAGS = { variant: STRING, threads: STRING, json: SWITCH };
const BUILD_FLAGS = { ...RUN_FLAGS, rules: STRING, pieces: STRING, out: STRING };

function duration(ms: number): string {
  return ms < 120_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`;
}

/** Shows progress and the time left. It gives nothing if Ctrl-C stops the work. */
async function withProgress<T>(
  name: string,
  threadsFlag: string | undefined,
  work: (run: Run) => Promise<T>,
): Promise<T | undefined> {
  const threads = numberFlag(threadsFlag, "threads", checkThreads) ?? availableParallelism();
  const progress = new Progress();
  const start = performance.now();
  const onProgress = (share: number, restored: number): void => {
    const left = ((performance.now() - start) * (1 - share)) / (share - restored);
    progress.show(
      `${name} ${bar(share)}${share - restored > 0.01 ? `, about ${duration(left)} left` : ""}`,
    );
  };
  return interruptible(async (signal) => {
    try {
      return await work({ threads, signal, onProgress });
    } catch (error) {
      if (!signal.aborted) throw error;
      return undefined;
    } finally {
      progress.clear();
    }
  });
}

async function build(args: string[]): Promise<number> {
  const flags = readFlags(args, BUILD_FLAGS, HELP);
  if (!flags) return EXIT.ok;
  const { variant, rules } = setupFrom(flags);
  const ruleset = rulesetOf(variant, rules);
  const pieces = numberFlag(
    flags.pieces,
    "pieces",
    atMost(2 * maxPieces(ruleset.board), wholeFrom(2)),
  );
  const { out } = flags;
  if (!pieces || !out)
    throw new DamaError("INVALID_OPTION", "build needs --pieces and --out (try --help)");
  const start = performance.now();
  const entry = await withProgress(variant, flags.threads, (run) =>
    buildTables(variant, ruleset, pieces, out, run),
  ).catch((cause: unknown) => {
    if (cause instanceof DamaError) throw cause;
    throw new DamaError("INVALID_OPTION", `cannot write to ${out}: ${messageOf(cause)}`, { cause });
  });
  if (!entry) {
    console.error("Stopped. The same command resumes it.");
    return EXIT.interrupted;
  }
  const timeMs = performance.now() - start;
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  const text = `wrote ${entry.file} in ${out}: ${grouped(entry.bytes)} bytes, in ${duration(timeMs)} and ${grouped(peakMb)} MB of memory`;
  console.log(flags.json ? JSON.stringify({ ...entry, timeMs, peakMb }) : text);
  return EXIT.ok;
}

function describe({ file, wrongValues, endings }: SetReport): string {
  const rows = endings.map(({ men, kings, theirMen, theirKings, wins, draws, losses }) =>
    [men, kings, theirMen, theirKings, wins, draws, losses].map(grouped),
  );
  const heading = ["men", "kings", "their men", "their kings", "wins", "draws", "losses"];
  const verdict = wrongValues ? `${grouped(wrongValues)} values are wrong` : "every value is right";
  return `${table([heading, ...rows], 0)}\n${file}: ${verdict}`;
}

async function check(args: string[]): Promise<number> {
  const [dir, rest] = takeFile(args, RUN_FLAGS);
  const flags = readFlags(rest, RUN_FLAGS, HELP);
  if (!flags) return EXIT.ok;
  if (!dir) throw new DamaError("INVALID_OPTION", "check needs a folder (try --help)");
  const folder = folderAt(dir);
  const tables: SetReport[] = [];
  const prefix = flags.variant ? `${setupFrom(flags).variant}-` : "";
  const entries = (await readManifest(folder)).filter(({ file }) => file.startsWith(prefix));
  if (!entries.length)
    throw new DamaError("INVALID_OPTION", `${dir} has no tables for ${flags.variant}`);
  for (const entry of entries) {
    const report = await withProgress(entry.file, flags.threads, (run) =>
      checkTables(folder, entry, run),
    );
    if (!report) return EXIT.interrupted;
    tables.push(report);
    if (!flags.json) console.log(describe(report));
  }
  if (flags.json) console.log(JSON.stringify({ tables }));
  return tables.some(({ wrongValues }) => wrongValues) ? EXIT.failedCheck : EXIT.ok;
}

export async function tablesCommand([action = "--help", ...args]: string[]): Promise<number> {
  if (action === "build") return build(args);
  if (action === "check") return check(args);
  if (action.startsWith("-") && !readFlags([action, ...args], BUILD_FLAGS, HELP)) return EXIT.ok;
  throw new DamaError(
    "INVALID_OPTION",
    `tables needs build or check, not ${show(action)} (try --help)`,
  );
}
