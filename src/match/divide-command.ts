// Asks another program for its perft counts, by running it once for each position.

import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { DamaError, messageOf, show } from "../errors.js";
import { readDivide } from "./divide.js";
import type { Sides } from "./mismatch.js";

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

export function divideBy(command: string, signal: AbortSignal): Sides["divide"] {
  const words = splitCommand(command);
  let isFirst = true;
  return async (fen, plies) => {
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
}
