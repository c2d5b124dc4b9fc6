// `dama perft --against`

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import type { Engine, PerftOptions } from "../../engine/types.js";
import { DamaError, messageOf, show } from "../../errors.js";
import type { Game } from "../../game/game.js";
import { readDivide, type TheirRow } from "../../match/divide.js";
import { findMismatch, type Mismatch } from "../../match/mismatch.js";
import { drawBoard } from "../terminal/display.js";
import { EXIT } from "../flags/flags.js";
import { LIBRARY } from "../library.js";
import { Progress } from "../terminal/progress.js";

type Words = [program: string, ...args: string[]];

const WORD = /(?:"[^"]*"|'[^']*'|\\ |[^\s"'])+/g;
const MOST_OUTPUT_BYTES = 2 ** 24;
const LINES_OF_STDERR = 10;

/** No shell reads a command. Quotes, or a backslash before a space, keep a word together. */
export function splitCommand(command: string): Words {
  try {
    if (/[\s"']/.test(command) && statSync(command).isFile()) return [resolve(command)];
  } catch {
    // It is not the name of one file.
  }
  const [program, ...args] = (command.match(WORD) ?? []).map((word) =>
    word.replace(/"([^"]*)"|'([^']*)'|\\( )/g, "$1$2$3"),
  );
  if (program && !command.replace(WORD, "").trim()) return [program, ...args];
  const message = `--against must be a command, with its quotes closed, not ${show(command)}`;
  throw new DamaError("INVALID_OPTION", message);
}

async function run([program, ...args]: Words, signal: AbortSignal): Promise<string> {
  const running = promisify(execFile)(program, args, { signal, maxBuffer: MOST_OUTPUT_BYTES });
  running.child.stdin?.end();
  try {
    return (await running).stdout;
  } catch (error) {
    signal.throwIfAborted();
    const { syscall, code, stderr = "" } = error as NodeJS.ErrnoException & { stderr?: string };
    if (syscall)
      throw new DamaError("INVALID_OPTION", `cannot run ${show(program)}: ${code ?? ""}`);
    const { exitCode, signalCode } = running.child;
    const how =
      typeof code === "string" ? messageOf(error) : (signalCode ?? `status ${exitCode ?? 0}`);
    const said = stderr.trimEnd().split("\n").slice(-LINES_OF_STDERR).join("\n");
    const message = `${program} failed on ${args.slice(-2).join(" ")}: ${how}\n${said}`;
    throw new DamaError("ENGINE_FAILED", message.trimEnd());
  }
}

async function describe(game: Game, mismatch: Mismatch): Promise<string> {
  const { fen, moves, missing, extra, miscounted } = mismatch;
  const lines = [
    drawBoard(await LIBRARY.createGame({ variant: game.variant, fen })),
    `FEN:      ${fen}`,
    `moves:    ${moves.join(" ") || "none: it is the first position"}`,
    `missing:  ${missing.join(" ") || "none"}`,
    `extra:    ${extra.join(" ") || "none"}`,
  ];
  if (miscounted) {
    const { move, depth, nodes, expected } = miscounted;
    lines.push(`${move} has ${nodes} at depth ${depth}, and should have ${expected}.`);
    if (depth > 1) {
      lines.push("The position after it counts rightly from its FEN: check how the move is made.");
    }
  }
  return lines.join("\n");
}

/** Tries each depth in turn, as a shallow difference is the quickest to find and to read. */
export async function perftAgainst(
  command: string,
  game: Game,
  depth: number,
  { engine, options, asJson }: { engine: Engine; options: PerftOptions; asJson: boolean },
  signal: AbortSignal,
): Promise<number> {
  if (depth < 1) throw new DamaError("INVALID_OPTION", "--against needs a --depth from 1");
  const words = splitCommand(command);
  const progress = new Progress();
  let isFirst = true;
  const divide = async (fen: string, plies: number): Promise<TheirRow[]> => {
    progress.show(`depth ${plies} from ${fen}`);
    const output = (await run([...words, fen, String(plies)], signal)).trim();
    const rows = readDivide(output);
    // Output with no moves in it may be a total of 0. Any other is not in the form.
    if (isFirst && !rows.length && output && !/\b0\b(?!\.)/.test(output)) {
      const message = `${words[0]} must print a move and its count on each line, as in "32-28 81"`;
      throw new DamaError("INVALID_OPTION", `${message}, and it printed ${show(output)}`);
    }
    isFirst = false;
    return rows;
  };

  const sides = { library: LIBRARY, engine, options: { ...options, signal }, divide };
  let mismatch: Mismatch | null = null;
  try {
    for (let plies = 1; plies <= depth && !mismatch; plies++) {
      mismatch = await findMismatch(sides, game, plies).finally(() => {
        progress.clear();
      });
      if (!asJson) console.log(`depth ${plies}: ${mismatch ? "WRONG" : "ok"}`);
    }
  } catch (error) {
    if (error !== signal.reason) throw error;
    return EXIT.interrupted;
  }
  if (asJson) console.log(JSON.stringify({ mismatch }));
  else if (mismatch) console.log(await describe(game, mismatch));
  return mismatch ? EXIT.failedCheck : EXIT.ok;
}
