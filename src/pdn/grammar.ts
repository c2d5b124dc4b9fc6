// Holds a text to the grammar of PDN 3.0.

import { DamaError, show } from "../errors.js";
import type { Token, TokenKind } from "./token.js";
import { TAG_NAME } from "./text.js";

const SQUARE = String.raw`(?:[1-9]\d?|0[1-9]|[a-h][1-8])`;
const SPELLINGS: Partial<Record<TokenKind, RegExp>> = {
  move: new RegExp(
    String.raw`^(?:${SQUARE}(?:\s*-\s*${SQUARE}|(?:\s*[x:]\s*${SQUARE})+)|(?:[a-h][1-8]){2})$`,
  ),
  number: /^\d+\.(?:\.\.)?$/,
  dots: /^\.\.\.$/,
  result: /^(?:\*|1-0|0-1|1\/2-1\/2|2-0|0-2|1-1|0-0)$/,
};

function faultOf(token: Token, last: TokenKind | undefined, depth: number): string | undefined {
  const { kind, text, name } = token;
  if (token.fault) return token.fault;
  if (kind === "prose" || kind === "unknown-move" || SPELLINGS[kind]?.test(text) === false) {
    return `${show(text)} is not PDN 3.0`;
  }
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

  constructor(private readonly lineAt: (at: number) => number) {}

  private refuse(at: number, why: string): DamaError {
    return new DamaError("INVALID_PDN", `line ${this.lineAt(at)}: ${why}`);
  }

  accept(token: Token): void {
    const { last } = this;
    const fault = faultOf(token, last?.kind, this.depth);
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
