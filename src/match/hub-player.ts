// A player that is any program that speaks Hub 2.

import { messageOf } from "../errors.js";
import type { Game } from "../game/game.js";
import { HubClient } from "../hub/client.js";
import { readLine, writeLine } from "../hub/line.js";
import { readMove, writeMove } from "../hub/notation.js";
import { writeLetters } from "../notation/letters.js";
import { VARIANTS } from "../notation/squares.js";
import type { BareMove } from "../play/followed-game.js";
import type { Limits } from "../play/running-search.js";
import { allowedMs, type Contestant, Forfeit, silence } from "./contestant.js";

function levelLine({ timeMs, nodes, depth, clock }: Limits): string {
  const seconds = (ms?: number): string | undefined =>
    ms === undefined ? undefined : (ms / 1000).toFixed(4);
  // A Hub engine adds the increment before it moves, and the match has done so already.
  const incrementMs = clock && Math.min(clock.incrementMs ?? 0, clock.remainingMs);
  return writeLine("level", {
    depth,
    nodes,
    "move-time": seconds(timeMs),
    time: seconds(clock && clock.remainingMs - (incrementMs ?? 0)),
    inc: seconds(incrementMs),
  });
}

export class HubPlayer implements Contestant {
  name: string;
  private client: HubClient | undefined;
  private start = "";

  /** `command` goes to the shell. `parameters` are sent before `init`. */
  constructor(
    private readonly command: string,
    private readonly parameters: Record<string, string>,
    private readonly patienceMs: number | undefined,
    private readonly onRemark?: (message: string) => void,
  ) {
    this.name = command;
  }

  async newGame(game: Game): Promise<void> {
    if (!this.client) {
      this.client = new HubClient(this.command, this.onRemark);
      const name = await this.expect("ready", {}, (client, ms) =>
        client.start(game.toJSON(), this.parameters, ms),
      );
      this.name = name || this.command;
    }
    const squareCount = VARIANTS[game.variant].squares.length;
    this.start = writeLetters({ turn: game.turn, pieces: game.pieces() }, squareCount);
    await this.expect("pong", {}, (client, ms) => client.ask(["new-game", "ping"], "pong", ms));
  }

  async choose(game: Game, limits: Limits): Promise<BareMove> {
    const moves = game.history().map(writeMove).join(" ") || undefined;
    const lines = [writeLine("pos", { pos: this.start, moves }), levelLine(limits), "go think"];
    const done = await this.expect("done", limits, (client, ms) => client.ask(lines, "done", ms));
    try {
      return readMove(readLine(done)?.args.get("move") ?? "");
    } catch (error) {
      throw new Forfeit("illegal move", messageOf(error));
    }
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    await client?.close();
  }

  /** If the program fails, it is ended, and the next game starts another. */
  private async expect(
    word: string,
    limits: Limits,
    ask: (client: HubClient, withinMs: number) => Promise<string | undefined>,
  ): Promise<string> {
    try {
      const answer = this.client && (await ask(this.client, allowedMs(limits, this.patienceMs)));
      if (answer === undefined) throw silence(limits, `said "${word}"`);
      return answer;
    } catch (error) {
      await this.close();
      throw error;
    }
  }
}
