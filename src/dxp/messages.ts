// DXP's messages: a letter, then fields of fixed widths, then a NUL.

import { show } from "../errors.js";
import type { Diagram } from "../notation/fen.js";
import { colorOf, readLetters, writeLetters } from "../notation/letters.js";
import type { BareMove } from "../play/followed-game.js";
import { splitAt } from "../play/wire.js";
import type { Color } from "../types.js";

/** Without the NUL. */
const LONGEST_MESSAGE = 127;
/** A request has three digits for its minutes, and three for its moves. */
export const LARGEST_TERM = 999;
export const SQUARE_COUNT = 50;
const NAME_WIDTH = 32;
const VERSION = "01";

/** Each of these lists is in the order of its codes. */
const ANSWERS = ["accepted", "wrong version", "game refused", "all games refused"] as const;
const RESULTS = [null, "loss", "draw", "win"] as const;
const BACK_ANSWERS = ["accepted", "not supported", "refused"] as const;

/** For one side, or null if it is not known. */
export type Result = (typeof RESULTS)[number];

export interface GameRequest {
  type: "request";
  name: string;
  follower: Color;
  /** For each side; 0 is no clock. */
  minutes: number;
  /** Each side's; 0 is no limit. */
  moves: number;
  /** The start position by default. */
  position?: Diagram;
}

export type Message =
  | GameRequest
  | { type: "answer"; name: string; answer: (typeof ANSWERS)[number] }
  | { type: "move"; seconds: number; move: BareMove }
  | { type: "end"; result: Result; isLast: boolean }
  | { type: "chat"; text: string }
  | { type: "back"; moveNumber: number; turn: Color }
  | { type: "back-answer"; answer: (typeof BACK_ANSWERS)[number] };

export interface BadMessage {
  type: "bad";
  why: string;
  /** The answer that it gets, if it was meant as a request. */
  refusal?: "wrong version" | "game refused";
}

const letterOf = (color: Color): string => (color === "white" ? "W" : "Z");
const digits = (value: number, width: number): string =>
  String(Math.min(Math.round(value), 10 ** width - 1)).padStart(width, "0");

/** The field has three characters, so a fraction is `2.5` or `.25`. Nothing, if it cannot hold the number. */
export function minutesField(minutes: number): string | undefined {
  const forms = [digits(minutes, 3), minutes.toFixed(1), minutes.toFixed(2).slice(1)];
  return forms.find((form) => form.length === 3 && Number(form) === minutes);
}

/** Printable ASCII alone, so that it cannot end a message or steer a terminal. */
function plain(text: string): string {
  return text.replace(/[^ -~]/g, "?");
}

/** By its first letter: the form of the rest of a message, and what its fields mean. */
const FORMS: Partial<Record<string, [RegExp, (fields: string[]) => Message | undefined]>> = {
  R: [
    // Scan and Moby Dam take minutes with a decimal point.
    /^01(.{32})([WZ])([\d. ]{3})([\d ]{3})(?:A|B([WZ][ewzWZ]{50}))\s*$/s,
    ([name = "", follower, minutes, moves, position]) =>
      Number.isNaN(Number(minutes) + Number(moves))
        ? undefined
        : {
            type: "request",
            name: plain(name.trim()),
            follower: colorOf(follower),
            minutes: Number(minutes),
            moves: Number(moves),
            ...(position && { position: readLetters(position) }),
          },
  ],
  A: [
    /^(.{32})(\d)\s*$/s,
    ([name = "", code]) => {
      const answer = ANSWERS[Number(code)] ?? "game refused";
      return { type: "answer", name: plain(name.trim()), answer };
    },
  ],
  M: [
    // Scan takes seconds with a decimal point too.
    /^([\d. ]{4})((?:\d\d){3,})\s*$/,
    ([seconds, pairs]) => {
      const [from = 0, to = 0, count, ...captured] = pairs?.match(/../g)?.map(Number) ?? [];
      if (count !== captured.length || Number.isNaN(Number(seconds))) return undefined;
      return { type: "move", seconds: Number(seconds), move: { from, to, captured } };
    },
  ],
  E: [
    /^([0-3])([01])\s*$/,
    ([code, stop]) => ({
      type: "end",
      result: RESULTS[Number(code)] ?? null,
      isLast: stop === "1",
    }),
  ],
  C: [/^(.*)$/s, ([text = ""]) => ({ type: "chat", text: plain(text) })],
  B: [
    /^(\d{3})([WZ])\s*$/,
    ([number, turn]) => ({ type: "back", moveNumber: Number(number), turn: colorOf(turn) }),
  ],
  K: [
    /^([0-2])\s*$/,
    ([code]) => ({ type: "back-answer", answer: BACK_ANSWERS[Number(code)] ?? "refused" }),
  ],
};

export function readMessage(text: string): Message | BadMessage {
  const isTooLong = text.length > LONGEST_MESSAGE;
  const [form, read] = FORMS[text.charAt(0)] ?? [];
  const fields = isTooLong ? undefined : form?.exec(text.slice(1))?.slice(1);
  const message = fields && read?.(fields);
  if (message) return message;
  const why = isTooLong
    ? `a message has more than ${LONGEST_MESSAGE} characters`
    : `cannot read the message ${plain(show(text))}`;
  if (!text.startsWith("R")) return { type: "bad", why };
  const version = /^R(\d\d)/.exec(text)?.[1] ?? VERSION;
  if (version === VERSION) return { type: "bad", why, refusal: "game refused" };
  return { type: "bad", why: `version ${version} is not ${VERSION}`, refusal: "wrong version" };
}

/** `chunks` have a character for each byte. */
export async function* readMessages(
  chunks: AsyncIterable<string>,
): AsyncGenerator<Message | BadMessage, undefined> {
  for await (const text of splitAt(chunks, "\0", LONGEST_MESSAGE)) {
    if (text) yield readMessage(text);
  }
}

function bodyOf(message: Message): string {
  const named = (name: string): string => plain(name).slice(0, NAME_WIDTH).padEnd(NAME_WIDTH);
  switch (message.type) {
    case "request": {
      const { name, follower, minutes, moves, position } = message;
      const terms =
        letterOf(follower) + (minutesField(minutes) ?? digits(minutes, 3)) + digits(moves, 3);
      return `R${VERSION}${named(name)}${terms}${position ? `B${writeLetters(position, SQUARE_COUNT, "Z")}` : "A"}`;
    }
    case "answer":
      return `A${named(message.name)}${ANSWERS.indexOf(message.answer)}`;
    case "move": {
      const { from, to, captured } = message.move;
      const pairs = [from, to, captured.length, ...captured.toSorted((a, b) => a - b)];
      return `M${digits(message.seconds, 4)}${pairs.map((pair) => digits(pair, 2)).join("")}`;
    }
    case "end":
      return `E${RESULTS.indexOf(message.result)}${Number(message.isLast)}`;
    case "chat":
      return `C${plain(message.text)}`.slice(0, LONGEST_MESSAGE);
    case "back":
      return `B${digits(message.moveNumber, 3)}${letterOf(message.turn)}`;
    case "back-answer":
      return `K${BACK_ANSWERS.indexOf(message.answer)}`;
  }
}

export function writeMessage(message: Message): string {
  return `${bodyOf(message)}\0`;
}
