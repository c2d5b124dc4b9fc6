import type { BrokenRule } from "./breaches.js";
import type { Move } from "./types.js";

/**
 * What kind of refusal a `DamaError` is.
 *
 * - `INVALID_OPTION`: an unknown variant or option, a wrong value, or contradictory house rules.
 * - `INVALID_FEN`: bad syntax, a square off the board or named twice, or more pieces a side than any
 *   game on that board starts with, such as 12 in English and 20 in International.
 * - `ILLEGAL_MOVE`: the rules forbid the move, and the error's `reason` and `rule` say why.
 * - `AMBIGUOUS_MOVE`: a short form fits several moves, which are in the error's `moves`.
 * - `INVALID_PDN`: text has no PDN game in it, or with `strict` it breaks the grammar.
 * - `INVALID_DATA`: a net, a book or a file of tables is missing, damaged or for other rules.
 * - `LIMIT_EXCEEDED`: the input is past a stated limit, or memory could not be allocated. Beside
 *   the limits of each option, a position may have 16,000 moves, and one Frisian piece may try 20
 *   million jumps. Only counting routes among a board full of scattered victims is known to reach
 *   the second, and nothing to reach the first.
 * - `UNSUPPORTED_RUNTIME`: there is no WebAssembly SIMD or no `Worker`, or a policy forbids
 *   compiling WebAssembly.
 * - `ENGINE_FAILED`: the worker or a variant's code did not load, or the worker died.
 * - `DISPOSED`: the engine has been disposed of.
 */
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

/**
 * Why a move was refused.
 *
 * - `unreadable`: it is not a move's text, or it names a square that is not on the board.
 * - `game-over`: the game has ended.
 * - `no-piece`: its first square is empty.
 * - `wrong-turn`: the piece is the other side's.
 * - `must-capture`: a capture is compulsory.
 * - `unfinished-capture`: the capture must go on.
 * - `capture-precedence`: another capture comes first.
 * - `king-limit`: that Frisian king has made three plain moves in a row.
 * - `no-such-move`: the piece cannot move in that way.
 * - `no-claim`: `claim()` was called, and no claim stands.
 */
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
