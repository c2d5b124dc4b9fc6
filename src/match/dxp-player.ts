// A player that is any program that listens for DXP. The match is the initiator, and stands in for its opponent.

import { Connection } from "../dxp/connection.js";
import type { GameRequest, Message } from "../dxp/messages.js";
import { type Address, connectTo, writeAddress } from "../dxp/socket.js";
import { MINUTE_MS, positionField, resultFor } from "../dxp/terms.js";
import { messageOf } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { BareMove } from "../play/followed-game.js";
import type { Limits } from "../play/running-search.js";
import type { Color } from "../types.js";
import {
  allowedMs,
  type Contestant,
  FailedStart,
  Forfeit,
  type GameClock,
  Resignation,
  silence,
} from "./contestant.js";

export class DxpPlayer implements Contestant {
  name: string;
  readonly clock: GameClock;
  private connection: Connection | undefined;
  private start: Pick<GameRequest, "position"> = {};
  /** Its colour, from when it accepts a game until that game ends. */
  private playing: Color | undefined;
  private hasAccepted = false;
  /** How long the game was when it was last asked for a move. */
  private pliesHeard = 0;

  constructor(
    private readonly address: Address,
    private readonly minutes: number,
    private readonly patienceMs: number | undefined,
  ) {
    this.name = writeAddress(address);
    this.clock = { baseMs: minutes * MINUTE_MS, incrementMs: 0 };
  }

  async newGame(game: Game): Promise<void> {
    if (!this.connection?.isWilling) {
      await this.close();
      this.connection = new Connection(await connectTo(this.address));
    }
    this.start = positionField(game);
  }

  async choose(game: Game, limits: Limits): Promise<BareMove> {
    const connection = this.connection as Connection;
    const reply = await this.exchange(connection, game, limits).catch(async (error: unknown) => {
      await this.close();
      throw this.hasAccepted ? error : new FailedStart(messageOf(error));
    });
    if (reply.type === "move") return reply.move;
    // It has ended the game in good order, and keeps its line: some exit when that drops.
    connection.answerEnd(false);
    this.playing = undefined;
    if (reply.result === "loss") throw new Resignation();
    const claim = reply.result ? `called it a ${reply.result}` : "ended it";
    throw new Forfeit("empty claim", `the game was not over, and it ${claim}`);
  }

  /** It is sent its opponent's last move, so that its own board bears the result out. */
  async endGame(game: Game): Promise<void> {
    if (!this.playing) return;
    const outcome = game.outcome();
    const result = outcome && resultFor(otherColor(this.playing), outcome);
    // After the plies that it has heard comes its own move, and then the reply.
    const unheard = game.history()[this.pliesHeard + 1];
    this.playing = undefined;
    if (outcome && unheard) await this.connection?.endWith(unheard, result);
    else await this.connection?.endGame(result, false);
  }

  close(): Promise<void> {
    this.connection?.close();
    this.connection = this.playing = undefined;
    return Promise.resolve();
  }

  private async request(connection: Connection, follower: Color): Promise<void> {
    const { minutes, start } = this;
    const name = await connection.request(
      { type: "request", name: "dama match", follower, minutes, moves: 0, ...start },
      allowedMs({}, this.patienceMs),
    );
    this.name = name || this.name;
    this.playing = follower;
    this.hasAccepted = true;
  }

  /** Sends its opponent's last move, and waits for its own or for the end of the game. */
  private async exchange(
    connection: Connection,
    game: Game,
    limits: Limits,
  ): Promise<Extract<Message, { type: "move" | "end" }>> {
    // It may think as soon as it accepts, so it is asked only now that its clock runs.
    if (!this.playing) await this.request(connection, game.turn);
    const history = game.history();
    this.pliesHeard = history.length;
    const move = history.pop();
    if (move) connection.send({ type: "move", move, seconds: 0 });
    const deadline = performance.now() + allowedMs(limits, this.patienceMs);
    for (;;) {
      const message = await connection.receive(deadline);
      if (!message) throw silence(limits, "moved");
      if (message.type === "move" || message.type === "end") return message;
      if (message.type === "bad" || message.type === "closed") throw new Error(message.why);
      if (message.type === "back") connection.send({ type: "back-answer", answer: "refused" });
    }
  }
}
