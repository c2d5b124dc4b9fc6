// The games of one connection, as the initiator, who asks for them, or as the follower.

import type { Game } from "../game/game.js";
import { writeFen } from "../notation/fen.js";
import { Numbering, otherColor } from "../notation/squares.js";
import { isRefusal, type Start } from "../play/library.js";
import type { Player } from "../play/player.js";
import type { Color } from "../types.js";
import type { Connection } from "./connection.js";
import { DxpGame, type GameEnd, type Terms } from "./game.js";
import type { BadMessage, GameRequest } from "./messages.js";
import { positionField } from "./terms.js";

export interface PlayedGame extends GameEnd {
  game: Game;
  /** Dama's. */
  color: Color;
  opponent: string;
}

export interface SessionOptions extends Pick<Terms, "name" | "limits" | "ponder"> {
  /** The rules, and where the games that Dama asks for begin. */
  start: Start;
  /** How many more games Dama will play. */
  gamesLeft: () => number;
  onGame: (played: PlayedGame) => void;
  /** Hears why a message between games was refused. */
  onRefusal: (why: string) => void;
}

/** An engine may load its tables before it answers. */
const ANSWER_MS = 60_000;

export class DxpSession {
  constructor(
    private readonly connection: Connection,
    private readonly player: Player,
    private readonly options: SessionOptions,
  ) {}

  /** Asks for games, changing colour after each. Throws if one is refused. */
  async initiate(terms: Pick<Terms, "color" | "minutes" | "moves">): Promise<void> {
    const { start, name } = this.options;
    const { minutes, moves } = terms;
    for (let { color } = terms; this.wantsGame(); color = otherColor(color)) {
      const game = await this.player.library.createGame(start);
      await this.player.warmUp(start);
      const follower = otherColor(color);
      const opponent = await this.connection.request(
        { type: "request", name, follower, minutes, moves, ...positionField(game) },
        ANSWER_MS,
      );
      await this.play(game, opponent, { start, color, minutes, moves });
    }
  }

  /** Plays the games that the other side asks for. */
  async follow(): Promise<void> {
    while (this.wantsGame()) {
      const message = await this.connection.receive();
      if (message?.type === "request") await this.answer(message);
      else if (message?.type === "bad") this.refuse(message);
      else if (message?.type === "back") {
        this.connection.send({ type: "back-answer", answer: "refused" });
      }
    }
  }

  private wantsGame(): boolean {
    return this.connection.isWilling && this.options.gamesLeft() > 0;
  }

  private refuse({ why, refusal }: Omit<BadMessage, "type">): void {
    this.options.onRefusal(why);
    this.connection.send({ type: "chat", text: why });
    if (refusal) this.connection.send({ type: "answer", name: this.options.name, answer: refusal });
  }

  private async answer({ name, follower, minutes, moves, position }: GameRequest): Promise<void> {
    const { variant, rules = {} } = this.options.start;
    const fen = position && { fen: writeFen(position, new Numbering(variant)) };
    const start = { variant, rules, ...fen };
    let game;
    try {
      game = await this.player.library.createGame(start);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.refuse({ why: error.message, refusal: "game refused" });
      return;
    }
    await this.player.warmUp(start);
    this.connection.send({ type: "answer", name: this.options.name, answer: "accepted" });
    await this.play(game, name, { start, color: follower, minutes, moves });
  }

  private async play(
    game: Game,
    opponent: string,
    agreed: Pick<Terms, "start" | "color" | "minutes" | "moves">,
  ): Promise<void> {
    const { name, limits, ponder, gamesLeft, onGame } = this.options;
    const terms = { ...agreed, name, limits, ponder, isLast: gamesLeft() === 1 };
    const end = await new DxpGame(this.connection, this.player, game, terms).run();
    onGame({ ...end, game, color: agreed.color, opponent });
  }
}
