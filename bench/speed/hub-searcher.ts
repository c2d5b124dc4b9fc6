// Times the search of any program that speaks Hub 2, by what its `info` lines say.

import { type ChildProcessByStdio, spawn } from "node:child_process";
import { createInterface, type Interface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Work } from "../../src/cli/workload.js";
import type { Game } from "../../src/entries/node.js";
import { DamaError } from "../../src/errors.js";
import { readLine, writeLine } from "../../src/hub/line.js";
import { scanName, writePosition } from "../../src/hub/notation.js";
import { VARIANTS } from "../../src/notation/squares.js";

const PATIENCE_MS = 60_000;

export class HubSearcher {
  private child: ChildProcessByStdio<Writable, Readable, null> | undefined;
  private reader: Interface | undefined;
  private lines: AsyncIterator<string, undefined> | undefined;

  constructor(
    private readonly name: string,
    private readonly command: string,
    private readonly parameters: Record<"name" | "value", string | undefined>[],
  ) {}

  private failure(why: string): DamaError {
    return new DamaError("ENGINE_FAILED", `${this.name} ${why}`);
  }

  /** Sends some lines, and returns all that it says up to one that starts with `answer`. */
  private async exchange(lines: string[], answer: string, timeMs = 0): Promise<string[]> {
    this.child?.stdin.write(`${lines.join("\n")}\n`);
    const watchdog = setTimeout(() => this.reader?.close(), timeMs + PATIENCE_MS);
    const heard: string[] = [];
    try {
      for (;;) {
        const line = (await this.lines?.next())?.value?.trim();
        if (line === undefined) throw this.failure(`ended or hung before it said "${answer}"`);
        const [word] = line.split(/\s/);
        if (word === "error") throw this.failure(`said: ${line}`);
        if (word === answer) return heard;
        heard.push(line);
      }
    } finally {
      clearTimeout(watchdog);
    }
  }

  private async start({ variant }: Game): Promise<void> {
    this.child = spawn(this.command, { shell: true, stdio: ["pipe", "pipe", "inherit"] });
    this.child.stdin.on("error", () => undefined);
    this.reader = createInterface({ input: this.child.stdout });
    this.lines = this.reader[Symbol.asyncIterator]();
    await this.exchange(["hub"], "wait");
    const parameters = [{ name: "variant", value: scanName(variant) }, ...this.parameters];
    await this.exchange([...parameters.map((p) => writeLine("set-param", p)), "init"], "ready");
  }

  /** A search from an empty hash table. */
  async search(game: Game, timeMs: number): Promise<Work> {
    if (!this.child) await this.start(game);
    await this.exchange(["new-game", "ping"], "pong");
    const { length } = VARIANTS[game.variant].squares;
    const pos = writePosition({ turn: game.turn, pieces: game.pieces() }, length);
    const level = writeLine("level", { "move-time": timeMs / 1000 });
    const heard = await this.exchange(
      [writeLine("pos", { pos }), level, "go think"],
      "done",
      timeMs,
    );
    for (const line of heard.filter((each) => each.startsWith("info")).reverse()) {
      const field = (name: string): number => Number(readLine(line)?.args.get(name));
      const count = field("nodes");
      const seconds = field("time") || count / (field("nps") * 1e6);
      if (count > 0 && seconds < Infinity) return { count, timeMs: seconds * 1000 };
    }
    throw this.failure(`gave no info line with nodes and time for ${game.fen()}`);
  }

  close(): void {
    this.child?.stdin.end("quit\n");
    this.child?.stdout.destroy();
    this.child?.kill();
  }
}
