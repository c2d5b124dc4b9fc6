// One DXP game, from its acceptance to its end. There is no referee, so each side keeps the board and both clocks.

import type { Game } from "../game/game.js";
import { isRefusal, type Start } from "../play/library.js";
import type { Player } from "../play/player.js";
import { type BareMove, isSameMove } from "../play/followed-game.js";
import { type Playable, playOut } from "../play/loop.js";
import type { Limits, RunningSearch } from "../play/running-search.js";
import type { Color, Move } from "../types.js";
import type { Connection, Incoming } from "./connection.js";
import type { GameRequest, Result } from "./messages.js";
import { MINUTE_MS, resultFor } from "./terms.js";

export interface Terms extends Pick<GameRequest, "minutes" | "moves"> {
  start: Start;
  /** Dama's, as is `name`. */
  color: Color;
  name: string;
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

const endsOf = ({ from, to, captured }: BareMove): string =>
  `${from}${captured.length ? "x" : "-"}${to}`;

export class DxpGame implements Playable<BareMove> {
  private end: GameEnd | undefined;
  private readonly firstMover: Color;
  private readonly usedMs = { white: 0, black: 0 };
  private plies = 0;
  private turnBegan = performance.now();
  /** The reply that Dama expects to the move that it has just made. */
  private expected: Move | undefined;
  /** The search on that reply. */
  private pondering: { reply: Move; running: RunningSearch } | undefined;

  constructor(
    private readonly connection: Connection,
    private readonly player: Player,
    private readonly game: Game,
    private readonly terms: Terms,
  ) {
    this.firstMover = game.turn;
  }

  async run(): Promise<GameEnd> {
    const { color } = this.terms;
    try {
      await playOut(this, [() => (this.turn === color ? this.chooseMove() : this.awaitMove())]);
      return this.end as GameEnd;
    } finally {
      await this.player.stop();
    }
  }

  get turn(): Color {
    return this.game.turn;
  }

  /** Whatever the board shows, a game goes on until one side has told the other of its end. */
  outcome(): GameEnd | undefined {
    return this.end;
  }

  /** Charges the mover's clock, and sends a move of Dama's. */
  play(move: BareMove): void {
    const { turn } = this.game;
    this.game.play(move);
    const spentMs = performance.now() - this.turnBegan;
    this.usedMs[turn] += spentMs;
    this.turnBegan += spentMs;
    this.plies++;
    if (turn === this.terms.color)
      this.connection.send({ type: "move", move, seconds: spentMs / 1000 });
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

  private async chooseMove(): Promise<Move | undefined> {
    const { connection, pondering, plies } = this;
    this.pondering = undefined;
    this.end = this.naturalEnd();
    if (this.end) {
      await connection.endGame(this.end.result, this.terms.isLast);
      return undefined;
    }
    pondering?.running.ponderHit();
    const { result } = pondering?.running ?? (await this.think("think"));
    // A take-back, the end or a fault may come in mid-search.
    while ("type" in (await Promise.race([result, connection.peek()]))) {
      this.end = await this.hear(await connection.receive());
      if (this.end || this.plies !== plies) return undefined;
    }
    const [move, reply] = (await result).pv;
    this.expected = reply;
    return move;
  }

  private async ponder(): Promise<void> {
    const reply = this.expected;
    this.expected = undefined;
    if (!this.terms.ponder || !reply) return;
    const next = this.game.clone();
    next.play(reply);
    if (!next.outcome()) this.pondering = { reply, running: await this.think("ponder", reply) };
  }

  private async awaitMove(): Promise<Move | undefined> {
    await this.ponder();
    const leftMs = (this.terms.minutes || Infinity) * MINUTE_MS - this.usedMs[this.game.turn];
    const deadline = this.turnBegan + Math.max(leftMs, 0) + PATIENCE_MS;
    const message = await this.connection.receive(deadline);
    if (message?.type === "move") return this.legalMove(message.move);
    this.end = await this.hear(message);
    return undefined;
  }

  /** Any message but a move that is due. */
  private async hear(message: Incoming | undefined): Promise<GameEnd | undefined> {
    switch (message?.type) {
      case undefined:
        return this.breakOff("the opponent is silent, and its time is up");
      case "bad":
        return this.breakOff(message.why);
      case "closed":
        return this.naturalEnd() ?? { result: null, reason: message.why, brokenOff: true };
      case "move":
        return this.breakOff(`${endsOf(message.move)} came out of turn`);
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

  /** An illegal one ends the game. */
  private async legalMove(move: BareMove): Promise<Move | undefined> {
    if (!isSameMove(this.pondering?.reply, move)) this.pondering = undefined;
    try {
      return this.game.clone().play(move);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      this.end = await this.breakOff(`${endsOf(move)} is illegal: ${error.message}`);
      return undefined;
    }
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
