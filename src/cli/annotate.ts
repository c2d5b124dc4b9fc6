// `dama annotate`

import { closeSync, fstatSync, openSync, type Stats, statSync, writeFileSync } from "node:fs";
import type { Engine, SearchOptions } from "../engine/types.js";
import { DamaError, messageOf, show } from "../errors.js";
import type { PdnGame } from "../pdn/types.js";
import { writePdn } from "../pdn/write.js";
import { Annotator } from "./annotator.js";
import { EXIT, type Flags, readFlags, STRING, SWITCH } from "./flags.js";
import { PDN_FLAGS, PDN_HELP, readGames, reportProblems, STDIN, takeFile } from "./pdn-file.js";
import { bar, Progress } from "./progress.js";
import { interruptible, limitsFrom } from "./setup-flags.js";
import { ENGINE_FLAGS, ENGINE_HELP, withEngine } from "./with-engine.js";

const DEFAULT_TIME_MS = 200;

const HELP = `Usage: dama annotate FILE [options]

Searches every move of a PDN file (- for stdin), and prints its games with scores, marks on
mistakes and better lines. Each game is written as it is finished, so Ctrl-C keeps those.

  -o, --out FILE    write there, and not on stdout; never the input
  --force           replace that file if it exists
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

function writing<T>(out: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new DamaError("INVALID_OPTION", `cannot write ${show(out)}: ${messageOf(error)}`);
  }
}

/** The files themselves are compared, since links and `>>` give one file many names. */
function checkOutput(file: string, { out, force }: Flags<typeof FLAGS>): void {
  const statOf = (path: string): Stats | undefined => {
    try {
      return statSync(path);
    } catch {
      // Opening it will say why.
      return undefined;
    }
  };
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

/** Returns how many games it has finished. */
async function annotateAll(
  engine: Engine,
  games: PdnGame[],
  limits: SearchOptions & { signal: AbortSignal },
  emit: (game: PdnGame) => void,
): Promise<number> {
  const progress = new Progress();
  const work = games.reduce((sum, game) => sum + game.moves.length + 1, 0);
  let [finished, done] = [0, 0];
  const step = (): void => {
    progress.show(`${bar(done++ / work)}  game ${finished + 1} of ${games.length}`);
  };
  const annotator = new Annotator(engine, limits, step);
  try {
    for (const game of games) {
      step();
      const annotated = await annotator.annotate(game).catch((error: unknown) => {
        if (!(error instanceof DamaError) || error.code !== "LIMIT_EXCEEDED") throw error;
        progress.clear();
        console.error(`game ${finished + 1} is left as it is: ${error.message}`);
        return game;
      });
      progress.clear();
      emit(annotated);
      finished++;
    }
  } catch (error) {
    if (error !== limits.signal.reason) throw error;
  } finally {
    progress.clear();
  }
  return finished;
}

export async function annotateCommand(args: string[]): Promise<number> {
  const [file, rest] = takeFile(args, FLAGS);
  const flags = readFlags(rest, FLAGS, HELP);
  if (!flags) return EXIT.ok;
  if (file === undefined) throw new DamaError("INVALID_OPTION", "name a PDN file (try --help)");
  const { out, json } = flags;
  const limits = limitsOf(flags);
  checkOutput(file, flags);
  const games = await readGames(file, flags);
  reportProblems(file, games);

  const kept: PdnGame[] = [];
  const finished = await withEngine(flags, async (engine) => {
    const target =
      out === undefined ? undefined : { out, fd: writing(out, () => openSync(out, "w")) };
    const emit = (game: PdnGame): void => {
      const text = `${writePdn([game])}\n`;
      if (target)
        writing(target.out, () => {
          writeFileSync(target.fd, text);
        });
      else if (!json) process.stdout.write(text);
      if (json) kept.push(game);
    };
    try {
      return await interruptible((signal) =>
        annotateAll(engine, games, { ...limits, signal }, emit),
      );
    } finally {
      if (target) closeSync(target.fd);
    }
  });
  if (json) console.log(JSON.stringify(kept));
  const isWhole = finished === games.length;
  console.error(`${isWhole ? "" : "interrupted: "}annotated ${finished} of ${games.length} games`);
  return isWhole ? EXIT.ok : EXIT.interrupted;
}
