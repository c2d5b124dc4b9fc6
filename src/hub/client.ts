// The controller's side of the Hub 2 protocol: an engine in a process of its own.

import { type ChildProcessByStdio, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import { within } from "../engine/abort.js";
import { DamaError, show } from "../errors.js";
import { writeRulesText } from "../notation/rules-text.js";
import type { Start } from "../play/library.js";
import { splitAt } from "../play/wire.js";
import type { Variant } from "../types.js";
import { commandOf, LONGEST_LINE, readLine, writeLine } from "./line.js";
import { hubNames, scanName } from "./notation.js";

/** How long an engine has to obey `quit`. */
const QUIT_MS = 500;

/** A line that cannot be read has none. */
function argsOf(line: string): ReadonlyMap<string, string> {
  try {
    return readLine(line)?.args ?? new Map();
  } catch {
    return new Map();
  }
}

/** Of the names that the engine lists, if it lists any. Scan exits at one that it does not know. */
function nameAmong(listed: string[] | undefined, variant: Variant): string {
  if (!listed) return variant === "frysk" ? "frisian" : scanName(variant);
  const name = hubNames(variant).find((each) => listed.includes(each));
  if (name) return name;
  const message = `its variants are ${show(listed.join(" "))}; if one is ${variant}, name it with variant=NAME`;
  throw new DamaError("INVALID_OPTION", message);
}

export class HubClient {
  private readonly child: ChildProcessByStdio<Writable, Readable, null>;
  private readonly lines: AsyncIterator<string, undefined>;
  private readonly exited: Promise<unknown>;

  /** `command` goes to the shell. An `error` line ends nothing, and goes to `onRemark`. */
  constructor(
    command: string,
    private readonly onRemark?: (message: string) => void,
  ) {
    // In a group of its own, so that the shell and the program end together.
    const child = spawn(command, {
      shell: true,
      detached: process.platform !== "win32",
      stdio: ["pipe", "pipe", "inherit"],
    });
    child.stdin.on("error", () => undefined);
    this.exited = new Promise((resolve) => child.on("exit", resolve).on("error", resolve));
    this.lines = splitAt(child.stdout.setEncoding("utf8"), "\n", LONGEST_LINE);
    this.child = child;
  }

  /** Sends some lines, and returns the one that starts with `answer`, or nothing if it is late. */
  ask(
    lines: readonly string[],
    answer: string,
    withinMs: number,
    onLine?: (line: string) => void,
  ): Promise<string | undefined> {
    this.child.stdin.write(lines.map((line) => `${line}\n`).join(""));
    return within(withinMs, this.skipTo(answer, onLine));
  }

  /** The handshake. It returns the engine's name, or nothing if an answer is late. */
  async start(
    { variant, rules = {} }: Start,
    parameters: Readonly<Record<string, string>>,
    withinMs: number,
  ): Promise<string | undefined> {
    let id = "";
    let variants: string[] | undefined;
    const hear = (line: string): void => {
      if (commandOf(line) === "id") id = line;
      const args = commandOf(line) === "param" ? argsOf(line) : undefined;
      if (args?.get("name") === "variant")
        variants = args.get("values")?.match(/\S+/g) ?? undefined;
    };
    if (!(await this.ask(["hub"], "wait", withinMs, hear))) return undefined;
    const settings = Object.entries({
      variant: parameters.variant ?? nameAmong(variants, variant),
      ...(Object.keys(rules).length && { rules: writeRulesText(rules) }),
      ...parameters,
    }).map(([name, value]) => writeLine("set-param", { name, value }));
    if (!(await this.ask([...settings, "init"], "ready", withinMs))) return undefined;
    const args = argsOf(id);
    return [args.get("name"), args.get("version")].join(" ").trim();
  }

  async close(): Promise<void> {
    const { child } = this;
    child.stdin.end("quit\n");
    await within(QUIT_MS, this.exited);
    child.stdout.destroy();
    try {
      if (child.pid) process.kill(process.platform === "win32" ? child.pid : -child.pid, "SIGKILL");
    } catch {
      // It has exited already.
    }
  }

  private async skipTo(answer: string, onLine?: (line: string) => void): Promise<string> {
    for (;;) {
      const { value: line } = await this.lines.next();
      if (line === undefined) throw new DamaError("ENGINE_FAILED", `it exited before "${answer}"`);
      const command = commandOf(line);
      if (command === answer) return line;
      if (command === "error") this.onRemark?.(argsOf(line).get("message") ?? line.trim());
      onLine?.(line);
    }
  }
}
