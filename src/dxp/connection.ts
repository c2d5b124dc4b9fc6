// The line to another DXP program, and the exchanges that open and close a game on it.

import type { Duplex } from "node:stream";
import { within } from "../engine/abort.js";
import { DamaError, messageOf } from "../errors.js";
import type { BareMove } from "../play/followed-game.js";
import {
  type BadMessage,
  type GameRequest,
  type Message,
  readMessages,
  type Result,
  writeMessage,
} from "./messages.js";

export type Incoming = Message | BadMessage | { type: "closed"; why: string };

/** How long the other side has to answer the end of a game. */
const END_ANSWER_MS = 5000;
/** A program that leaves this much unread is not listening. */
const MOST_UNSENT_BYTES = 2 ** 16;

export class Connection {
  /** False once the line is closed, or either side has said that it wants no more games. */
  isWilling = true;
  private readonly messages: AsyncIterator<Message | BadMessage, undefined>;
  private next: Promise<Incoming> | undefined;
  private whyClosed: string | undefined;

  constructor(
    private readonly socket: Duplex,
    private readonly onChat?: (text: string) => void,
  ) {
    // Reading reports the error.
    socket.on("error", () => undefined);
    this.messages = readMessages(socket.setEncoding("latin1"));
  }

  send(message: Message): void {
    if (this.socket.writableLength > MOST_UNSENT_BYTES) this.close("the opponent does not read");
    if (this.socket.writable) this.socket.write(writeMessage(message), "latin1");
  }

  /** The next message that is not chat. It stays the next until `receive` takes it. */
  peek(): Promise<Incoming> {
    return (this.next ??= this.read());
  }

  /** Nothing, if none has come by `deadline`, a time by `performance.now()`. */
  async receive(deadline = Infinity): Promise<Incoming | undefined> {
    const message = await within(deadline - performance.now(), this.peek());
    if (message) this.next = undefined;
    return message;
  }

  /** Asks for a game, and returns the follower's name. Throws if there is to be no game. */
  async request(request: GameRequest, withinMs: number): Promise<string> {
    this.send(request);
    const deadline = performance.now() + withinMs;
    const failure = (why: string): DamaError => new DamaError("ENGINE_FAILED", why);
    for (;;) {
      const message = await this.receive(deadline);
      if (!message) throw failure("the request for a game got no answer");
      if (message.type === "bad" || message.type === "closed") throw failure(message.why);
      if (message.type === "request") throw failure("both sides ask for games: one must follow");
      if (message.type !== "answer") continue;
      if (message.answer === "accepted") return message.name;
      throw failure(`the request for a game got the answer "${message.answer}"`);
    }
  }

  /** Ends a game, and waits for the answer. Whatever crossed it on the line is dropped. */
  async endGame(result: Result, isLast: boolean): Promise<void> {
    this.send({ type: "end", result, isLast });
    if (isLast) this.isWilling = false;
    const deadline = performance.now() + END_ANSWER_MS;
    for (;;) {
      const message = await within(deadline - performance.now(), this.peek());
      if (!message || message.type === "closed" || message.type === "request") return;
      this.next = undefined;
      if (message.type === "end") return;
    }
  }

  /** Plays a move that ends the game. It is then the other side's turn to say so, and ours only if it does not. */
  async endWith(move: BareMove, result: Result): Promise<void> {
    this.send({ type: "move", move, seconds: 0 });
    const reply = await this.receive(performance.now() + END_ANSWER_MS);
    if (reply?.type === "end") this.answerEnd(false);
    else await this.endGame(result, false);
  }

  /** Answers the other side's end of a game. */
  answerEnd(isLast: boolean): void {
    if (isLast) this.isWilling = false;
    this.send({ type: "end", result: null, isLast: !this.isWilling });
  }

  close(why = "the connection was closed"): void {
    this.whyClosed ??= why;
    this.isWilling = false;
    this.socket.destroy();
  }

  private async read(): Promise<Incoming> {
    try {
      while (this.whyClosed === undefined) {
        const { value: message } = await this.messages.next();
        if (!message) break;
        if (message.type === "end" && message.isLast) this.isWilling = false;
        if (message.type !== "chat") return message;
        this.onChat?.(message.text);
      }
    } catch (error) {
      this.close(`the connection was lost: ${messageOf(error)}`);
    }
    this.close("the opponent closed the connection");
    return { type: "closed", why: this.whyClosed as string };
  }
}
