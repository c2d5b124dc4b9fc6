// Serves the library over lines of JSON. `docs/json.md` has the protocol.

import { type Check, invalid, object, oneOf } from "../checks.js";
import { Queue, type Slot } from "../engine/queue.js";
import type { Engine, SearchResult } from "../engine/types.js";
import { DamaError, messageOf } from "../errors.js";
import { splitAt } from "../play/wire.js";

/** In characters. */
const LONGEST_LINE = 2 ** 24;
/** No more is read while this many requests are unanswered, or their lines add up to the longest. */
const MOST_OPEN = 1000;

type Id = string | number;

/** What the server lends to one call. */
export interface Context {
  engine: Engine;
  signal: AbortSignal;
  sendInfo: (info: SearchResult) => void;
  stop: (target: Id) => void;
  /** Has the call stopped at the end of the input, after which nobody could ask for that. */
  stopAtEnd: () => void;
  /** For work of many searches, which waits until an earlier one of its kind has finished. */
  inTurn: <T>(work: () => Promise<T>) => Promise<T>;
}

/** It gets the whole request, and gives the result. */
export type Call = (fields: object, name: string, context: Context) => unknown;

/** A larger number would come back with other digits. */
export const checkId: Check<Id> = (value, name) => {
  if (typeof value === "string" || Number.isSafeInteger(value)) return value as Id;
  throw invalid(name, "a string, or a whole number below 2^53", value);
};

/** A request, from when its line is read until its answer has gone. */
interface Open {
  id: Id | null;
  controller: AbortController;
  stopsAtEnd: boolean;
}

function parse(line: string, number: number): Record<string, unknown> {
  if (line.length > LONGEST_LINE) {
    const message = `line ${number} is too long; the limit is ${LONGEST_LINE} characters`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  let value: unknown;
  try {
    // Trimming takes off a byte order mark too.
    value = JSON.parse(line.trim());
  } catch (error) {
    throw new DamaError("INVALID_OPTION", `line ${number} is not JSON: ${messageOf(error)}`);
  }
  return object(value, `line ${number}`);
}

function describe(error: unknown, signal: AbortSignal): object {
  if (signal.aborted && error === signal.reason)
    return { code: "ABORTED", message: "the call was stopped" };
  if (!(error instanceof DamaError)) return { code: "ENGINE_FAILED", message: messageOf(error) };
  const { code, message, reason, rule, moves } = error;
  return { code, message, reason, rule, moves };
}

/** The last line needs no newline. */
async function* withLastNewline(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  yield* chunks;
  yield "\n";
}

export class JsonServer {
  private readonly open = new Set<Open>();
  private openCharacters = 0;
  private onAnswer: (() => void) | undefined;
  private readonly turns: Queue;

  /** `concurrency` is the engine's. `write` resolves when its text has gone. */
  constructor(
    private readonly calls: Record<string, Call>,
    private readonly engine: Engine,
    concurrency: number,
    private readonly write: (text: string) => Promise<void>,
  ) {
    this.turns = new Queue<Slot>(concurrency, () => ({ isBusy: false }));
  }

  /** Resolves once the input has ended and every request is answered. */
  async serve(input: AsyncIterable<string>): Promise<void> {
    let number = 0;
    for await (const line of splitAt(withLastNewline(input), "\n", LONGEST_LINE)) {
      number++;
      if (line.length > LONGEST_LINE || line.trim()) void this.answer(line, number);
      while (this.open.size >= MOST_OPEN || this.openCharacters > LONGEST_LINE)
        await this.nextAnswer();
    }
    this.stop(({ stopsAtEnd }) => stopsAtEnd);
    while (this.open.size) await this.nextAnswer();
  }

  private nextAnswer(): Promise<void> {
    return new Promise((resolve) => (this.onAnswer = resolve));
  }

  private stop(isMeant: (call: Open) => boolean): void {
    for (const call of this.open) if (isMeant(call)) call.controller.abort();
  }

  private send({ id }: Open, body: object): Promise<void> {
    return this.write(`${JSON.stringify({ id, ...body })}\n`);
  }

  private contextOf(call: Open): Context {
    const { signal } = call.controller;
    return {
      engine: this.engine,
      signal,
      sendInfo: (info) => void this.send(call, { info }),
      stop: (target) => {
        this.stop(({ id }) => id === target);
      },
      stopAtEnd: () => (call.stopsAtEnd = true),
      inTurn: (work) => this.turns.add({ work, signal }),
    };
  }

  private async answer(line: string, number: number): Promise<void> {
    const call: Open = { id: null, controller: new AbortController(), stopsAtEnd: false };
    this.open.add(call);
    this.openCharacters += line.length;
    let body: object;
    try {
      const request = parse(line, number);
      call.id = checkId(request.id, `the id in line ${number}`);
      const name = oneOf(...Object.keys(this.calls))(request.call, "call");
      body = { result: (await this.calls[name]?.(request, name, this.contextOf(call))) ?? null };
    } catch (error) {
      body = { error: describe(error, call.controller.signal) };
    }
    await this.send(call, body);
    this.open.delete(call);
    this.openCharacters -= line.length;
    this.onAnswer?.();
  }
}
