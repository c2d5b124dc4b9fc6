// Holds a text to a grammar of the PDN 3.0 standard.

import { DamaError, show } from "../../errors.js";
import { TAG_NAME } from "../text.js";
import type { Token, TokenKind } from "./token.js";

/** The standard's own, and the wider one that it gives for reading older files. */
export type GrammarName = "3.0" | "reading";

/** The grammar of 3.0 has only `x` for captures, but its restrictions ask for `:` in Russian. */
function moveOf(square: string, gap: string): RegExp {
  const step = (sign: string): string => gap + sign + gap + square;
  return new RegExp(`^(?:${square}(?:${step("-")}|(?:${step("[x:]")})+)|(?:[a-j][1-8]){2})$`);
}

/** The grammar stops at file h, but the standard's GameType 41 has ten files. */
const SQUARE = String.raw`[1-9]\d?|[a-j][1-8]`;
const NUMBER = /^\d+\.(?:\.\.)?$/;
const NEVER = /(?!)/;
const ALIKE = { number: NUMBER, prose: NEVER, fen: NEVER, "unknown-move": NEVER };
const SPELLINGS: Record<GrammarName, Partial<Record<TokenKind, RegExp>>> = {
  "3.0": { ...ALIKE, move: moveOf(`(?:${SQUARE})`, ""), dots: NEVER, result: /^\*$/ },
  reading: {
    ...ALIKE,
    move: moveOf(`(?:${SQUARE}|0[1-9])`, String.raw`\s*`),
    dots: /^\.\.\.$/,
    result: /^(?:\*|1-0|0-1|1\/2-1\/2|2-0|0-2|1-1|0-0)$/,
  },
};

function misspelling(grammar: GrammarName, token: Token, last?: Token): string | undefined {
  const { kind, text, at } = token;
  if (SPELLINGS[grammar][kind]?.test(text) === false) {
    const advice = kind === "result" && grammar === "3.0" ? ', which ends every game with "*"' : "";
    return `${show(text)} is not PDN 3.0${advice}`;
  }
  const isApart =
    grammar === "3.0" && kind === "strength" && last?.kind === "move" && last.end < at;
  return isApart ? `a space parts ${show(text)} from its move` : undefined;
}

function faultOf(token: Token, last: TokenKind | undefined, depth: number): string | undefined {
  const { kind, text, name } = token;
  const startsGame = last === undefined || last === "result";
  if (last === "number" && kind !== "move" && kind !== "dots") return "a move number has no move";
  if (depth && (kind === "tag" || kind === "result")) return "a variation is never closed";
  switch (kind) {
    case "tag":
      if (!startsGame && last !== "tag") return "the game before this tag has no terminator";
      return TAG_NAME.test(name) ? undefined : `${show(name)} is not a tag's name`;
    case "strength":
      return last === "move" || last === "dots" ? undefined : `${show(text)} follows no move`;
    case "close":
      if (!depth) return '")" closes no variation';
      return last === "open" ? "a variation is empty" : undefined;
    case "result":
      return startsGame ? `${show(text)} ends no game` : undefined;
    default:
      return undefined;
  }
}

/** It is shown each token in turn. */
export class Grammar {
  private last: Token | undefined;
  private depth = 0;

  constructor(
    private readonly name: GrammarName,
    private readonly lineAt: (at: number) => number,
  ) {}

  private refuse(at: number, why: string): DamaError {
    return new DamaError("INVALID_PDN", `line ${this.lineAt(at)}: ${why}`);
  }

  accept(token: Token): void {
    const { last } = this;
    const fault =
      token.fault ||
      (misspelling(this.name, token, last) ?? faultOf(token, last?.kind, this.depth));
    if (fault) throw this.refuse(last?.kind === "number" ? last.at : token.at, fault);
    if (token.kind === "open") this.depth++;
    if (token.kind === "close") this.depth--;
    this.last = token;
  }

  end(): void {
    const { last } = this;
    if (!last) throw this.refuse(0, "there is no game");
    if (last.kind === "number") throw this.refuse(last.at, "a move number has no move");
    if (this.depth) throw this.refuse(last.at, "a variation is never closed");
  }
}
