// `dama tables`

import { availableParallelism } from "node:os";
import { maxPieces } from "../../boards.js";
import { atMost, wholeFrom } from "../../checks.js";
import { readManifest } from "../../data/table-folder.js";
import { folderAt } from "../../engine/node.js";
import { checkThreads } from "../../engine/options.js";
import { DamaError, show } from "../../errors.js";
import { rulesetOf } from "../../house-rules.js";
import { buildTables, checkTables, type SetReport } from "../../tables/folder.js";
import type { Run } from "../../tables/generator.js";
import { command } from "../flags/command.js";
import { EXIT, misuse, numberFlag } from "../flags/flags.js";
import { setupFrom } from "../flags/setup-flags.js";
import { grouped, table } from "../terminal/display.js";
import { unlessInterrupted } from "../terminal/interrupt.js";
import { bar } from "../terminal/progress.js";

const CHECK_HELP = `Usage: dama tables build --variant V --pieces N --out DIR [options]
       dama tables check DIR [options]

build solves every ending of up to N pieces. If it is stopped, the same command resumes it.
check works out each value of DIR's tables again, and prints each ending's wins, draws and losses.

  --variant V       international by default; check takes only the sets with its name
  --threads N       how many threads work; one for each core by default
  --json            print the result as JSON`;
const BUILD_HELP = `${CHECK_HELP}
  --rules R         house rules: capture=optional,flyingKings=true, or JSON
  --pieces N, --out DIR`;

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
  const start = performance.now();
  return unlessInterrupted((signal, progress) => {
    const onProgress = (share: number, restored: number): void => {
      const left = ((performance.now() - start) * (1 - share)) / (share - restored);
      const time = share - restored > 0.01 ? `, about ${duration(left)} left` : "";
      progress.show(`${name} ${bar(share)}${time}`);
    };
    return work({ threads, signal, onProgress });
  });
}

const build = command(BUILD_HELP, async (flags) => {
  const { variant, rules } = setupFrom(flags);
  const ruleset = rulesetOf(variant, rules);
  const pieces = numberFlag(
    flags.pieces,
    "pieces",
    atMost(2 * maxPieces(ruleset.board), wholeFrom(2)),
  );
  const { out } = flags;
  if (!pieces || !out) throw misuse("build needs --pieces and --out");
  const start = performance.now();
  const entry = await withProgress(variant, flags.threads, (run) =>
    buildTables(variant, ruleset, pieces, out, run),
  );
  if (!entry) {
    console.error("Stopped. The same command resumes it.");
    return EXIT.interrupted;
  }
  const timeMs = performance.now() - start;
  const peakMb = Math.round(process.resourceUsage().maxRSS / 1024);
  const text = `wrote ${entry.file} in ${out}: ${grouped(entry.bytes)} bytes, in ${duration(timeMs)} and ${grouped(peakMb)} MB of memory`;
  console.log(flags.json ? JSON.stringify({ ...entry, timeMs, peakMb }) : text);
  return EXIT.ok;
});

function describe({ file, wrongValues, endings }: SetReport): string {
  const rows = endings.map(({ men, kings, theirMen, theirKings, wins, draws, losses }) =>
    [men, kings, theirMen, theirKings, wins, draws, losses].map(grouped),
  );
  const heading = ["men", "kings", "their men", "their kings", "wins", "draws", "losses"];
  const verdict = wrongValues ? `${grouped(wrongValues)} values are wrong` : "every value is right";
  return `${table([heading, ...rows], 0)}\n${file}: ${verdict}`;
}

const check = command(CHECK_HELP, async (flags, dir) => {
  if (!dir) throw misuse("check needs a folder");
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
});

export async function tablesCommand([action = "--help", ...args]: string[]): Promise<number> {
  if (action === "check") return check(args);
  if (action === "build") return build(args);
  if ([action, ...args].some((arg) => arg === "--help" || arg === "-h")) return build(["--help"]);
  throw misuse(`tables needs build or check, not ${show(action)}`);
}
