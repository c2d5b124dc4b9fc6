// `dama annotate`

import { fstatSync, type Stats, statSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { Engine, SearchOptions } from "../engine/types.js";
import { DamaError, show } from "../errors.js";
import type { PdnGame } from "../pdn/types.js";
import { writePdn } from "../pdn/write.js";
import { Annotator } from "./annotator.js";
import { EXIT, type Flags, readFlags, STRING, SWITCH } from "./flags.js";
import { OutputFile } from "./output-file.js";
import { print } from "./output.js";
import { PDN_FLAGS, PDN_HELP, ProblemLog, STDIN, streamGames, takeFile } from "./pdn-file.js";
import { bar, Progress } from "./progress.js";
import { interruptible, limitsFrom } from "./setup-flags.js";
import { ENGINE_FLAGS, ENGINE_HELP, withEngine } from "./with-engine.js";

const DEFAULT_TIME_MS = 200;
/** A file up to this size is read through first, which counts its games and finds any refusal. */
const MOST_BYTES_COUNTED = 2 ** 20;

const HELP = `Usage: dama annotate FILE [options]

Searches every move of a PDN file (- for stdin), and prints its games with scores, marks on
mistakes and better lines. Each game is written as it is finished, so Ctrl-C keeps those.

  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists, once every game is finished
  --variant V       for games that name none; inferred by default
${PDN_HELP}
  --time MS         for each position; ${DEFAULT_TIME_MS} if there is no other limit
  --depth N         plies
  --nodes N         positions
${ENGINE_HELP}
  --json            print the games as JSON`;

const FLAGS = {
  ...PDN_FLAGS,
  ...ENGINE_FLAGS,
  out: { ...STRING, short: "o" },
  force: SWITCH,
  time: STRING,
  depth: STRING,
  nodes: STRING,
  json: SWITCH,
} as const;

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Opening it will say why.
    return undefined;
  }
}

/** The files themselves are compared, since links and `>>` give one file many names. */
function checkOutput(file: string, { out, force }: Flags<typeof FLAGS>): void {
  const input = file === STDIN ? fstatSync(process.stdin.fd) : statOf(file);
  const output = out === undefined ? fstatSync(process.stdout.fd) : statOf(out);
  if (!output?.isFile()) return;
  if (input?.dev === output.dev && input.ino === output.ino) {
    throw new DamaError(
      "INVALID_OPTION",
      `the output is the input, ${show(file)}; name another file with --out`,
    );
  }
  if (out !== undefined && output.size && !force) {
    throw new DamaError("INVALID_OPTION", `${show(out)} exists; --force replaces it`);
  }
}

function limitsOf(flags: Flags<typeof FLAGS>): SearchOptions {
  const limits = limitsFrom(flags);
  if (limits.depth ?? limits.nodes) return limits;
  if (limits.timeMs === Infinity)
    throw new DamaError("INVALID_OPTION", "--time Infinity needs --depth or --nodes");
  return { timeMs: limits.timeMs ?? DEFAULT_TIME_MS };
}

interface Tally {
  finished: number;
  /** Where the games were counted first. */
  total?: number;
}

const ofTotal = (count: number, { total }: Tally): string =>
  total === undefined ? String(count) : `${count} of ${total}`;

async function countGames(games: AsyncIterator<PdnGame>): Promise<number> {
  let count = 0;
  while (!(await games.next()).done) count++;
  return count;
}

/** Rejects with the signal's reason, unless every game has been written. */
async function annotateFile(
  engine: Engine,
  file: string,
  flags: Flags<typeof FLAGS>,
  limits: SearchOptions & { signal: AbortSignal },
  tally: Tally,
): Promise<void> {
  const { out, json } = flags;
  const { signal } = limits;
  const input = file === STDIN ? undefined : statOf(file);
  if (input?.isFile() && input.size <= MOST_BYTES_COUNTED)
    tally.total = await countGames(streamGames(file, flags, signal));

  const [progress, log] = [new Progress(), new ProblemLog(file)];
  let [done, work] = [0, 0];
  const step = (): void => {
    const { finished, total } = tally;
    const share = total ? (finished + done++ / work) / total : done++ / work;
    progress.show(`${bar(share)}  game ${ofTotal(finished + 1, tally)}`);
  };
  const annotator = new Annotator(engine, limits, step);
  let target: OutputFile | undefined;
  try {
    for await (const game of streamGames(file, flags, signal)) {
      // Games that need no search would never let Ctrl-C be heard.
      await setImmediate();
      signal.throwIfAborted();
      if (out !== undefined) target ??= new OutputFile(out);
      log.add(game);
      [done, work] = [0, game.moves.length + 1];
      step();
      const annotated = await annotator.annotate(game).catch((error: unknown) => {
        if (!(error instanceof DamaError) || error.code !== "LIMIT_EXCEEDED") throw error;
        progress.clear();
        console.error(`game ${tally.finished + 1} is left as it is: ${error.message}`);
        return game;
      });
      progress.clear();
      target?.write(`${writePdn([annotated])}\n`);
      if (json) await print((tally.finished ? "," : "[") + JSON.stringify(annotated));
      else if (!target) await print(`${writePdn([annotated])}\n`);
      tally.finished++;
    }
    // Ctrl-C also ends the program that feeds a pipe, which then looks whole.
    await setImmediate();
    signal.throwIfAborted();
    target?.finish();
  } finally {
    progress.clear();
    log.end();
    if (json && tally.finished) await print("]\n");
  }
}

export async function annotateCommand(args: string[]): Promise<number> {
  const [file, rest] = takeFile(args, FLAGS);
  const flags = readFlags(rest, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  if (file === undefined) throw new DamaError("INVALID_OPTION", "name a PDN file (try --help)");
  const limits = limitsOf(flags);
  checkOutput(file, flags);
  // A reader of --json that has had enough ends the run, and then that file is not whole.
  if (flags.out !== undefined) process.exitCode = EXIT.interrupted;

  const tally: Tally = { finished: 0 };
  const isWhole = await withEngine(flags, (engine) =>
    interruptible(async (signal) => {
      try {
        await annotateFile(engine, file, flags, { ...limits, signal }, tally);
        return true;
      } catch (error) {
        if (!signal.aborted || error !== signal.reason) throw error;
        return false;
      }
    }),
  );
  if (flags.json && !tally.finished) await print("[]\n");
  console.error(
    `${isWhole ? "" : "interrupted: "}annotated ${ofTotal(tally.finished, tally)} games`,
  );
  return isWhole ? EXIT.ok : EXIT.interrupted;
}
