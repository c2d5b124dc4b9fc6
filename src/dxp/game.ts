// One DXP game, from its acceptance to its end. There is no referee, so each side keeps the board and both clocks.

import type { Game } from "../game/game.js";
import { isRefusal, type Start } from "../play/library.js";
import type { Player } from "../play/player.js";
import { asMove, type BareMove, isSameMove } from "../play/followed-game.js";
import type { Limits, RunningSearch } from "../play/running-search.js";
import type { Color, Move } from "../types.js";
import type { Connection, Incoming } from "./connection.js";
import type { Result } from "./messages.js";
import { MINUTE_MS, resultFor } from "./terms.js";

export interface Terms {
  start: Start;
  /** Dama's, as is `name`. */
  color: Color;
  name: string;
  /** For each side; 0 is no clock. */
  minutes: number;
  /** Each side's; 0 is no limit. */
  moves: number;
  /** Dama's own, beside the clock. */
  limits: Limits;
  ponder: boolean;
  isLast: boolean;
}

export interface GameEnd {
  /** Dama's. */
  result: Result;
  reason: string;
  /** A fault or a dropped line cut the game short. */
  brokenOff: boolean;
}

/** An opponent that is silent this long past its clock has hung. */
const PATIENCE_MS = 60_000;

/** Dama's result and the reason, by what the opponent says of a game that the board has not decided. */
const BY_THEIR_WORD = {
  loss: { result: "win", reason: "resignation" },
  draw: { result: null, reason: "the opponent called it a draw, which the board does not show" },
  win: { result: null, reason: "the opponent called it a win, which the board does not show" },
} as const;

export class DxpGame {
  private readonly firstMover: Color;
  private readonly usedMs = { white: 0, black: 0 };
  private plies = 0;
  private turnBegan = performance.now();
  /** The search on the reply that Dama expects. */
  private pondering: { reply: Move; running: RunningSearch } | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly player: Player,
    private readonly game: Game,
    private readonly terms: Terms,
  ) {
    this.firstMover = game.turn;
  }

  async play(): Promise<GameEnd> {
    try {
      for (;;) {
        const isOurs = this.game.turn === this.terms.color;
        const end = await (isOurs ? this.move() : this.awaitMove());
        if (end) return end;
      }
    } finally {
      await this.player.stop();
    }
  }

  /** By the board, or by the count of moves. A claim ends the game. */
  private naturalEnd(): GameEnd | undefined {
    const { color, moves } = this.terms;
    const outcome = this.game.outcome();
    if (outcome) {
      return { result: resultFor(color, outcome), reason: outcome.reason, brokenOff: false };
    }
    if (!moves || this.plies < 2 * moves) return undefined;
    return { result: null, reason: `all ${moves} moves were played`, brokenOff: false };
  }

  /** A search of the position after some more moves. */
  private async think(mode: "think" | "ponder", ...more: Move[]): Promise<RunningSearch> {
    const { start, color, minutes, moves, limits } = this.terms;
    const remainingMs = Math.max(0, minutes * MINUTE_MS - this.usedMs[color]);
    const movesToGo = moves - ((this.plies + more.length) >> 1);
    const clock = { remainingMs, ...(movesToGo > 0 && { movesToGo }) };
    await this.player.setPosition(start, [...this.game.history(), ...more]);
    return this.player.think({ ...limits, ...(minutes && { clock }) }, { mode });
  }

  private async move(): Promise<GameEnd | undefined> {
    const { connection, pondering } = this;
    this.pondering = undefined;
    const over = this.naturalEnd();
    if (over) {
      await connection.endGame(over.result, this.terms.isLast);
      return over;
    }
    pondering?.running.ponderHit();
    const { result } = pondering?.running ?? (await this.think("think"));
    const { plies } = this;
    // A take-back, the end or a fault may come in mid-search.
    while ("type" in (await Promise.race([result, connection.peek()]))) {
      const end = await this.hear(await connection.receive());
      if (end || this.plies !== plies) return end;
    }
    const [move, reply] = (await result).pv as [Move, Move?];
    connection.send({ type: "move", move, seconds: this.record(move) / 1000 });
    if (this.terms.ponder && reply) await this.ponder(reply);
    return undefined;
  }

  private async ponder(reply: Move): Promise<void> {
    this.game.play(reply);
    const goesOn = !this.game.outcome();
    this.game.undo();
    if (goesOn) this.pondering = { reply, running: await this.think("ponder", reply) };
  }

  private async awaitMove(): Promise<GameEnd | undefined> {
    const leftMs = (this.terms.minutes || Infinity) * MINUTE_MS - this.usedMs[this.game.turn];
    const deadline = this.turnBegan + Math.max(leftMs, 0) + PATIENCE_MS;
    return this.hear(await this.connection.receive(deadline));
  }

  /** Plays a move, and returns the time that it took. */
  private record(move: BareMove): number {
    const { turn } = this.game;
    this.game.play(asMove(move));
    const spentMs = performance.now() - this.turnBegan;
    this.usedMs[turn] += spentMs;
    this.turnBegan += spentMs;
    this.plies++;
    return spentMs;
  }

  private async hear(message: Incoming | undefined): Promise<GameEnd | undefined> {
    switch (message?.type) {
      case undefined:
        return this.breakOff("the opponent is silent, and its time is up");
      case "bad":
        return this.breakOff(message.why);
      case "closed":
        return this.naturalEnd() ?? { result: null, reason: message.why, brokenOff: true };
      case "move":
        return this.hearMove(message.move);
      case "end": {
        this.connection.answerEnd(this.terms.isLast);
        const byBoard = this.naturalEnd();
        if (byBoard?.result) return byBoard;
        if (message.result) return { ...BY_THEIR_WORD[message.result], brokenOff: false };
        return byBoard ?? { result: null, reason: "the opponent ended it", brokenOff: false };
      }
      case "back":
        await this.takeBack(message.moveNumber, message.turn);
        return undefined;
      case "request":
        this.connection.send({ type: "answer", name: this.terms.name, answer: "game refused" });
        return undefined;
      default:
        return undefined;
    }
  }

  private async hearMove(move: BareMove): Promise<GameEnd | undefined> {
    const text = `${move.from}${move.captured.length ? "x" : "-"}${move.to}`;
    if (this.game.turn === this.terms.color) return this.breakOff(`${text} came out of turn`);
    try {
      this.record(move);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      return this.breakOff(`${text} is illegal: ${error.message}`);
    }
    if (!isSameMove(this.pondering?.reply, move)) this.pondering = undefined;
    return undefined;
  }

  /** The clocks stay as they are. */
  private async takeBack(moveNumber: number, turn: Color): Promise<void> {
    const plies = 2 * (moveNumber - 1) + Number(turn === "black");
    const wanted = plies - Number(this.firstMover === "black");
    const isPast = wanted >= 0 && wanted <= this.plies;
    this.connection.send({ type: "back-answer", answer: isPast ? "accepted" : "refused" });
    if (!isPast || wanted === this.plies) return;
    await this.player.stop();
    for (; this.plies > wanted; this.plies--) this.game.undo();
    this.pondering = undefined;
    this.turnBegan = performance.now();
  }

  private async breakOff(reason: string): Promise<GameEnd> {
    await this.player.stop();
    this.connection.send({ type: "chat", text: reason });
    await this.connection.endGame(null, this.terms.isLast);
    return { result: null, reason, brokenOff: true };
  }
}
