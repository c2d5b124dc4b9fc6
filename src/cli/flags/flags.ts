// Reading a command line. Whatever is wrong with one is INVALID_OPTION.

import { parseArgs, type ParseArgsConfig } from "node:util";
import type { Check } from "../../checks.js";
import { DamaError, messageOf } from "../../errors.js";

type Options = NonNullable<ParseArgsConfig["options"]>;
export type Flags<T extends Options> = ReturnType<typeof parseArgs<{ options: T }>>["values"];

export const STRING = { type: "string" } as const;
export const SWITCH = { type: "boolean" } as const;
export const EXIT = { ok: 0, failedCheck: 1, badInput: 2, interrupted: 130 } as const;

export const misuse = (why: string): DamaError =>
  new DamaError("INVALID_OPTION", `${why} (try --help)`);

/** The flags, or nothing if they asked for the help, which is then printed. */
export function readFlags<T extends Options>(
  args: string[],
  options: T,
  help: string,
): Flags<T> | undefined {
  if (args.includes("--help") || args.includes("-h")) {
    console.log(help);
    return undefined;
  }
  try {
    // A negative number is a value, to be refused by name, and not another flag.
    const joined = args.flatMap((arg, at) => {
      if (/^-\d/.test(arg) && args[at - 1]?.startsWith("--")) return [];
      const next = args[at + 1] ?? "";
      return arg.startsWith("--") && /^-\d/.test(next) ? `${arg}=${next}` : arg;
    });
    return parseArgs({ args: joined, options }).values;
  } catch (error) {
    throw misuse(messageOf(error));
  }
}

/** A flag's number. What is not one goes to the check as text, which names it. */
export function numberFlag(
  text: string | undefined,
  name: string,
  check: Check<number>,
): number | undefined {
  if (text === undefined) return undefined;
  const number = text.trim() ? Number(text) : NaN;
  return check(Number.isNaN(number) ? text : number, `--${name}`);
}

/** Runs a program, and turns a refusal into a message and an exit status. */
export async function runMain(name: string, main: () => Promise<number>): Promise<void> {
  try {
    process.exitCode = await main();
  } catch (error) {
    // The harnesses load copies of the package, each with a class of its own. What the system
    // refuses, such as room on a disk, is no fault of the program's either.
    if (!(error instanceof Error) || (error.name !== "DamaError" && !("syscall" in error)))
      throw error;
    console.error(`${name}: ${error.message}`);
    const failed = "code" in error && error.code === "ENGINE_FAILED";
    process.exitCode = failed ? EXIT.failedCheck : EXIT.badInput;
  }
}
