// Times the search of any program that speaks Hub 2, by what its `info` lines say.

import type { Work } from "../../src/measure/workload.js";
import type { Game } from "../../src/entries/node.js";
import { DamaError, messageOf } from "../../src/errors.js";
import { HubClient } from "../../src/hub/client.js";
import { commandOf, readLine, writeLine } from "../../src/hub/line.js";
import { writeLetters } from "../../src/notation/letters.js";
import { VARIANTS } from "../../src/notation/squares.js";

const PATIENCE_MS = 60_000;

export class HubSearcher {
  private client: HubClient | undefined;

  constructor(
    private readonly name: string,
    private readonly command: string,
    private readonly parameters: Record<"name" | "value", string | undefined>[],
  ) {}

  private failure(why: string): DamaError {
    return new DamaError("ENGINE_FAILED", `${this.name}: ${why}`);
  }

  private async expect(answer: Promise<string | undefined>): Promise<void> {
    const line = await answer.catch((error: unknown) => {
      throw this.failure(messageOf(error));
    });
    if (line === undefined) throw this.failure("it hung");
  }

  /** A search from an empty hash table. */
  async search(game: Game, timeMs: number): Promise<Work> {
    if (!this.client) {
      this.client = new HubClient(this.command);
      const parameters = this.parameters.map(({ name = "", value = "" }) => [name, value] as const);
      const { variant } = game;
      await this.expect(
        this.client.start({ variant }, Object.fromEntries(parameters), PATIENCE_MS),
      );
    }
    await this.expect(this.client.ask(["new-game", "ping"], "pong", PATIENCE_MS));
    const { length } = VARIANTS[game.variant].squares;
    const pos = writeLetters({ turn: game.turn, pieces: game.pieces() }, length);
    const level = writeLine("level", { "move-time": timeMs / 1000 });
    const heard: string[] = [];
    const lines = [writeLine("pos", { pos }), level, "go think"];
    const start = performance.now();
    await this.expect(
      this.client.ask(lines, "done", timeMs + PATIENCE_MS, (line) => heard.push(line)),
    );
    const waited = (performance.now() - start) / 1000;
    for (const line of heard.filter((each) => commandOf(each) === "info").reverse()) {
      const field = (name: string): number => Number(readLine(line)?.args.get(name));
      const count = field("nodes");
      const seconds = field("time") || count / (field("nps") * 1e6) || waited;
      if (count > 0 && seconds < Infinity) return { count, timeMs: seconds * 1000 };
    }
    throw this.failure(`it gave no info line with nodes for ${game.fen()}`);
  }

  close(): void {
    void this.client?.close();
  }
}
