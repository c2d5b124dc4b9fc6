import type { Move } from "./types.js";

export type ErrorCode =
  | "INVALID_OPTION"
  | "INVALID_FEN"
  | "ILLEGAL_MOVE"
  | "AMBIGUOUS_MOVE"
  | "INVALID_PDN"
  | "INVALID_DATA"
  | "LIMIT_EXCEEDED"
  | "UNSUPPORTED_RUNTIME"
  | "ENGINE_FAILED"
  | "DISPOSED";

export type IllegalMoveReason =
  | "unreadable"
  | "game-over"
  | "no-piece"
  | "wrong-turn"
  | "must-capture"
  | "unfinished-capture"
  | "capture-precedence"
  | "king-limit"
  | "no-such-move"
  | "no-claim";

export type BrokenRule =
  | "land-on-empty"
  | "move-diagonally"
  | "own-pieces-block"
  | "men-move-forward"
  | "men-step-once"
  | "king-steps-once"
  | "men-capture-forward"
  | "men-spare-kings"
  | "crowning-ends-move"
  | "jump-adjacent"
  | "jump-one-at-a-time"
  | "jump-once"
  | "keep-jumping"
  | "land-directly-behind"
  | "halt-behind-king"
  | "land-to-continue"
  | "king-captures-first"
  | "take-most"
  | "take-highest-value"
  | "king-breaks-ties"
  | "take-most-kings"
  | "take-kings-earliest"
  | "take-what-is-jumped";

/** Every refusal. Match on `code` and `reason`; the wording of `message` may change. */
export class DamaError extends Error {
  override readonly name = "DamaError";
  readonly code: ErrorCode;
  /** With `ILLEGAL_MOVE`: why. */
  declare readonly reason?: IllegalMoveReason;
  /** The rule that was broken: always with `no-such-move` and `capture-precedence`, and at times with `must-capture`. */
  declare readonly rule?: BrokenRule;
  /** With `ILLEGAL_MOVE`, the moves that were required, if any; with `AMBIGUOUS_MOVE`, those that fit. */
  declare readonly moves?: Move[];

  constructor(
    code: ErrorCode,
    message: string,
    details: {
      reason?: IllegalMoveReason;
      rule?: BrokenRule | undefined;
      moves?: Move[];
      cause?: unknown;
    } = {},
  ) {
    super(message, "cause" in details ? { cause: details.cause } : undefined);
    this.code = code;
    if (details.reason) this.reason = details.reason;
    if (details.rule) this.rule = details.rule;
    if (details.moves) this.moves = details.moves;
  }
}

const LONGEST_QUOTE = 60;

/** A caller's value, short and escaped, for a message. */
export function show(value: unknown): string {
  if (typeof value === "string") {
    const cut = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
    return JSON.stringify(cut);
  }
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
