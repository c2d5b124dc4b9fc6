// Cuts text into tokens. It takes any text; `grammar.ts` says which tokens the standard allows.

import { show } from "../../errors.js";
import { COUNTS_COMMAND, joinCounts } from "../king-counts.js";
import { MAX_PDN_SIZE } from "../limits.js";
import { readComment, readString, seemsUnclosed, TAG_ON_A_NEW_LINE, VOUCHER } from "../text.js";
import {
  BARE_FEN,
  BLANK_LINE,
  BRACKETED_NUMBER,
  ENDS_PARAGRAPH,
  ENDS_WORDS,
  ENDS_WORDS_IN_VARIATION,
  MOVE,
  NUMBER,
  RESULT,
  RUN_TOGETHER,
  settledEnd,
  STARTS_GAME,
  sticky,
  TAG_START,
} from "./patterns.js";
import type { Source } from "./source.js";
import type { Token, TokenKind } from "./token.js";

/** Tried in order. */
const PATTERNS: [TokenKind, RegExp][] = [
  ["result", sticky(RESULT)],
  ["move", sticky(MOVE)],
  ["number", sticky(String.raw`${NUMBER}|\d{1,3}(?=\s+${MOVE})`)],
  ["move", sticky(RUN_TOGETHER)],
  ["strength", /[!?]+|\([!?]{1,99}\)/y],
  ["glyph", /\$\d+/y],
  ["open", /\(/y],
  ["close", /\)/y],
  ["dots", /\.{2,}|…/y],
  ["unknown-move", /--?(?![^\s),;])/y],
  ["prose", /[,;]+|\.(?!\w)/y],
];
const NUMBER_AND_BRACKET = sticky(BRACKETED_NUMBER);
const FEN = sticky(BARE_FEN);

/** Between games, a line that does not start like a game is prose, whatever it holds. */
export type Place = "between games" | "main line" | "variation";

const USUAL_MOVE =
  /(?:[1-9]\d[-x]\d\d?|[3-9][-x]\d\d?|[a-h][1-8][-x:][a-h][1-8])(?=\s\s?[\da-h{])/y;
const USUAL_NUMBER = /[1-9]\d{0,2}\.(?=\s|\d\d?[-x]\d\d?\s|[a-h])/y;

/** DOS ends a file with Ctrl-Z, and some programs pad one with zeros. */
// eslint-disable-next-line no-control-regex
const SPACE = /[\s\0\x1a]*/y;
const REST_OF_LINE = /[^\n\r]*/y;
const TAG = sticky(TAG_START);
const TAG_END = /\s*\]/y;
/** Quotes that are not escaped, are curly or are left out, or no closing bracket. */
const BROKEN_VALUE = /(.{0,255}?)["“”][ \t]*\]|([^\]\n\r]*)\]?/y;
const UNQUOTED_TAG = /\[([a-z]\w{0,60})[ \t]+'?([^"[\]\n\r]{0,255}?)'?\](?=[ \t]*(?:[\n\r]|$))/iy;
const SET_UP = sticky(String.raw`/\s*FEN\s*"([^"]{0,2000})"\s*/(?:\s*${COUNTS_COMMAND})?`);
const WORD = /[.,;]+|[^\s(){}[\]]+|[^]/y;
const GAP = /[ \t]*/y;

export class Lexer {
  private source = "";
  /** Where in the file that starts. Places in here count from it, and tokens' from the file's start. */
  private offset = 0;
  private at = 0;
  /** A token is certain if it has looked no further than this. */
  private settled = 0;
  /** How far a search for a closing quote or brace has looked. */
  private reach = 0;
  /** One string for each usual move, however often it is played. */
  private readonly moveTexts = new Map<string, string>();
  /** The first `}` after a place, or the text's length. */
  private brace = { after: 0, at: -1 };

  /** With `strict`, a comment always runs to its first `}`. */
  constructor(private readonly strict: boolean) {}

  /** Goes on in a later part of the same file. */
  feed({ text, start }: Source, isLast: boolean): void {
    this.at += this.offset - start;
    this.source = text;
    this.offset = start;
    this.settled = isLast ? Infinity : settledEnd(text);
    this.brace = { after: 0, at: -1 };
  }

  get unread(): number {
    return this.source.length - this.at;
  }

  rewind(to: number): void {
    this.at = to - this.offset;
  }

  /** Nothing, if the text ends or more of it could change the token. */
  next(place: Place): Token | undefined {
    const before = this.at;
    this.reach = 0;
    const token = this.cut(place);
    // What is not closed within the length of a game never is.
    const isCertain = this.reach <= this.settled || this.source.length - before > MAX_PDN_SIZE;
    if (token && isCertain && this.at <= this.settled) return token;
    this.at = before;
    return undefined;
  }

  private cut(place: Place): Token | undefined {
    const betweenGames = place === "between games";
    const before = this.at;
    this.skipSpace();
    if (this.at >= this.source.length) return undefined;
    const usual = (betweenGames ? undefined : this.usual()) ?? this.enclosed();
    if (usual) return usual;
    const fen = place === "variation" ? undefined : this.match(FEN)?.[1];
    if (fen) return { ...this.take("fen", FEN.lastIndex, fen), name: "FEN" };
    if (betweenGames && this.endOf(STARTS_GAME) < 0) return this.prose(ENDS_PARAGRAPH);
    const numberEnd = place === "variation" ? -1 : this.endOf(NUMBER_AND_BRACKET);
    if (numberEnd >= 0) return this.take("number", numberEnd);
    for (const [kind, pattern] of PATTERNS) {
      const end = this.endOf(pattern);
      if (end >= 0) return this.take(kind, end);
    }
    if (BLANK_LINE.test(this.source.slice(before, this.at))) return this.prose(ENDS_PARAGRAPH);
    return this.prose(place === "variation" ? ENDS_WORDS_IN_VARIATION : ENDS_WORDS);
  }

  /** Whether the next thing is this. */
  sees(what: "result" | "close", where?: "on its line"): boolean {
    const pattern = PATTERNS.find(([kind]) => kind === what)?.[1] as RegExp;
    return this.endOf(pattern, this.endOf(where ? GAP : SPACE)) >= 0;
  }

  /** Where a match that starts here ends, or -1. */
  private endOf(pattern: RegExp, at = this.at): number {
    pattern.lastIndex = at;
    return pattern.test(this.source) ? pattern.lastIndex : -1;
  }

  private match(pattern: RegExp, at = this.at): RegExpExecArray | null {
    pattern.lastIndex = at;
    return pattern.exec(this.source);
  }

  private take(kind: TokenKind, end: number, text = this.source.slice(this.at, end)): Token {
    const { at, offset } = this;
    const token = { kind, text, at: offset + at, end: offset + end, name: "", fault: "" };
    this.at = end;
    return token;
  }

  private skipSpace(): void {
    while (this.source[this.at] === " ") this.at++;
    const code = this.source.charCodeAt(this.at);
    if (code <= 32 || code > 126) this.at = this.endOf(SPACE);
    while (this.source[this.at] === "%") this.at = this.endOf(SPACE, this.endOf(REST_OF_LINE));
  }

  /** A short cut to what `PATTERNS` would give for most of a file. */
  private usual(): Token | undefined {
    const moveEnd = this.endOf(USUAL_MOVE);
    if (moveEnd < 0) {
      const end = this.endOf(USUAL_NUMBER);
      return end < 0 ? undefined : this.take("number", end);
    }
    const written = this.source.slice(this.at, moveEnd);
    const known = this.moveTexts.get(written);
    if (!known) this.moveTexts.set(written, written);
    return this.take("move", moveEnd, known ?? written);
  }

  private enclosed(): Token | undefined {
    switch (this.source[this.at]) {
      case "{":
        return this.comment();
      case "[":
        return this.tag();
      case "/": {
        const [, fen, counts] = this.match(SET_UP) ?? [];
        if (fen === undefined) return undefined;
        return this.take("set-up", SET_UP.lastIndex, joinCounts(fen, counts));
      }
      default:
        return undefined;
    }
  }

  private tag(): Token | undefined {
    const { source } = this;
    const name = this.match(TAG)?.[1];
    if (name === undefined) {
      const [, bareName, value] = this.match(UNQUOTED_TAG) ?? [];
      return bareName ? this.mendedTag(bareName, UNQUOTED_TAG.lastIndex, value) : undefined;
    }
    const start = TAG.lastIndex;
    if (source[start - 1] === '"') {
      let close = start;
      while (close < source.length && source[close] !== '"')
        close += source[close] === "\\" ? 2 : 1;
      this.reach = close;
      const end = this.endOf(TAG_END, close + 1);
      if (end >= 0)
        return { ...this.take("tag", end, readString(source.slice(start, close))), name };
    }
    const [, quoted, open] = this.match(BROKEN_VALUE, start) ?? [];
    return this.mendedTag(
      name,
      BROKEN_VALUE.lastIndex,
      quoted ?? open?.trimEnd().replace(/"$/, ""),
    );
  }

  private mendedTag(name: string, end: number, value = ""): Token {
    const fault = `the quotes or brackets of the tag ${show(name)} are wrong`;
    return { ...this.take("tag", end, value), name, fault };
  }

  private comment(): Token {
    const { source, at } = this;
    if (at < this.brace.after || at > this.brace.at)
      this.brace = { after: at, at: (source.indexOf("}", at) + 1 || source.length + 1) - 1 };
    const first = this.brace.at;
    this.reach = first + 1;
    const inside = source.slice(at + 1, first);
    const isOpen = first === source.length || first - at > MAX_PDN_SIZE;
    if (isOpen || (!this.strict && source[first + 1] !== VOUCHER && seemsUnclosed(inside))) {
      const length = TAG_ON_A_NEW_LINE.exec(inside)?.index ?? inside.length;
      const token = this.take("comment", at + 1 + length, inside.slice(0, length).trim());
      return { ...token, fault: "a comment is never closed" };
    }
    const close = inside.includes("{") ? this.outerBrace(first) : first;
    if (close === first) return this.take("comment", close + 1, readComment(inside));
    const text = source
      .slice(at + 1, close)
      .replaceAll("{", "(")
      .replaceAll("}", ")");
    return { ...this.take("comment", close + 1, readComment(text)), fault: "comments are nested" };
  }

  /** The brace that closes a comment with others inside it, if one comes before any tag. */
  private outerBrace(first: number): number {
    const marks = /[{}"%]/g;
    let [close, depth] = [first, 0];
    let mark = this.match(marks, first + 1);
    for (; mark; mark = marks.exec(this.source)) {
      if (mark[0] === "}" && depth === 0) close = mark.index;
      else if (mark[0] === "}") depth = 0;
      else if (mark[0] === "{" && depth === 0) depth = 1;
      else break;
    }
    this.reach = mark?.index ?? this.source.length;
    return close;
  }

  /** Words, up to one at which the pattern matches. */
  private prose(ending: RegExp): Token {
    let end = this.endOf(WORD);
    for (
      let next = this.endOf(GAP, end);
      this.endOf(ending, next) < 0;
      next = this.endOf(GAP, end)
    ) {
      end = this.endOf(WORD, next);
    }
    return this.take("prose", end);
  }
}
