// A player that is any program that speaks Hub 2.

import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Game, Move, Setup } from "../../src/entries/node.js";
import { readLine, writeLine } from "../../src/hub/line.js";
import { readMove, scanName, writeMove, writePosition } from "../../src/hub/notation.js";
import { writeRulesText } from "../../src/notation/rules-text.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import type { Limits, Player } from "./players.js";

/** A program that is silent this long past its time has hung. */
const PATIENCE_MS = 60_000;

function levelLine({ timeMs, nodes, depth, clock }: Limits): string {
  const seconds = (ms?: number): string | undefined =>
    ms === undefined ? undefined : (ms / 1000).toFixed(4);
  return writeLine("level", {
    depth,
    nodes,
    "move-time": seconds(timeMs),
    time: seconds(clock?.remainingMs),
    inc: seconds(clock?.incrementMs),
  });
}

export class HubPlayer implements Player {
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private lines: AsyncIterator<string, undefined> | undefined;
  private start = "";

  /** `command` goes to the shell. `parameters` are sent before `init`. */
  constructor(
    private readonly command: string,
    private readonly parameters: Record<string, string>,
  ) {}

  private send(...lines: string[]): void {
    this.child?.stdin.write(lines.map((line) => `${line}\n`).join(""));
  }

  /** Skips lines up to a command. If the program fails, it is ended, and the next game starts another. */
  private async expect(command: string, withinMs = 0): Promise<Map<string, string>> {
    let timer: NodeJS.Timeout | undefined;
    const silence = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(reject, withinMs + PATIENCE_MS, new Error(`it never said "${command}"`));
    });
    try {
      for (;;) {
        const next = await Promise.race([this.lines?.next(), silence]);
        if (next?.value === undefined) throw new Error(`it exited before "${command}"`);
        const first = /\S*/.exec(next.value.trim())?.[0];
        if (first === "error") throw new Error(`it said: ${next.value}`);
        if (first === command) return readLine(next.value)?.args ?? new Map();
      }
    } catch (error) {
      await this.close();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private async launch({ variant, rules = {} }: Setup): Promise<void> {
    // In a group of its own, so that the shell and the program end together.
    const child = spawn(this.command, {
      shell: true,
      detached: true,
      stdio: ["pipe", "pipe", "inherit"],
    });
    child.stdin.on("error", () => undefined);
    this.child = child;
    this.lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    this.send("hub");
    await this.expect("wait");
    const parameters = {
      variant: scanName(variant),
      ...(Object.keys(rules).length && { rules: writeRulesText(rules) }),
      ...this.parameters,
    };
    for (const [name, value] of Object.entries(parameters)) {
      this.send(writeLine("set-param", { name, value }));
    }
    this.send("init");
    await this.expect("ready");
  }

  async newGame(game: Game): Promise<void> {
    if (!this.child) await this.launch(game.toJSON());
    const squareCount = VARIANT_ROWS[game.variant].size ** 2 / 2;
    this.start = writePosition({ turn: game.turn, pieces: game.pieces() }, squareCount);
    this.send("new-game", "ping");
    await this.expect("pong");
  }

  async choose(game: Game, limits: Limits): Promise<Move | string> {
    const moves = game.history().map(writeMove).join(" ") || undefined;
    this.send(writeLine("pos", { pos: this.start, moves }), levelLine(limits), "go think");
    const done = await this.expect("done", limits.clock?.remainingMs ?? limits.timeMs);
    const text = done.get("move") ?? "";
    try {
      return readMove(text);
    } catch {
      return `not a Hub move: ${text}`;
    }
  }

  close(): Promise<void> {
    const { child } = this;
    this.child = undefined;
    child?.stdin.end("quit\n");
    try {
      if (child?.pid) process.kill(process.platform === "win32" ? child.pid : -child.pid);
    } catch {
      // It has exited already.
    }
    return Promise.resolve();
  }
}
