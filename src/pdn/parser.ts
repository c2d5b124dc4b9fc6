// Sorts tokens into games, and their bodies into lines. It knows no rules.

import { show } from "../errors.js";
import { Lexer, type Token } from "./lexer.js";
import { lastOf } from "./last.js";
import { checkCount, checkNesting } from "./limits.js";
import { addSyntaxNote, lineFinder, type Note } from "./problems.js";
import { isOpenResult, resultMeaning } from "./result.js";
import { TAG_NAME, tagName } from "./text.js";

export interface Word {
  kind: "move" | "dots" | "unknown-move" | "strength" | "glyph" | "comment" | "set-up";
  text: string;
  at: number;
  /** Where its move number stands, or else `at`. */
  start: number;
}

/** A main line, or a variation. */
export interface RawLine {
  kind: "line";
  items: Item[];
  start: number;
  end: number;
}

export type Item = Word | RawLine;

export interface RawGame {
  tags: Map<string, Token>;
  body: RawLine;
  notes: Note[];
}

const BLANK_LINE = /\n[ \t\r]*\n/;

const emptyLine = (start: number): RawLine => ({ kind: "line", items: [], start, end: start });
const emptyGame = (): RawGame => ({ tags: new Map(), body: emptyLine(0), notes: [] });

class Parser {
  readonly games: RawGame[] = [];
  private readonly lexer: Lexer;
  private game = emptyGame();
  /** The variations that are open, outermost first. */
  private open: RawLine[] = [];
  /** Whether the game has more than tags and comments. */
  private hasBody = false;
  /** The game's tags since the last blank line among them. */
  private lastBlock: string[] = [];
  private variations = 0;
  private last: Token | undefined;

  constructor(
    private readonly source: string,
    private readonly strict: boolean,
  ) {
    this.lexer = new Lexer(source, strict);
  }

  private get hasBegun(): boolean {
    return this.hasBody || this.game.tags.size > 0;
  }

  private get line(): RawLine {
    return lastOf(this.open) ?? this.game.body;
  }

  run(): void {
    for (let token = this.next(); token; token = this.next()) {
      this.accept(token);
      this.last = token;
    }
    const previous = lastOf(this.games);
    if (this.hasBegun || (this.game.body.items.length && (this.strict || !previous))) {
      this.finish();
    } else if (previous) {
      previous.body.items = previous.body.items.concat(this.game.body.items);
      previous.notes.push(...this.game.notes);
    }
  }

  private next(): Token | undefined {
    const endsComments = (): boolean => this.last?.kind === "comment" && this.lexer.sees("result");
    return this.lexer.next(!this.strict && !this.hasBegun && !endsComments());
  }

  private note(at: number, message: string): void {
    addSyntaxNote(this.game.notes, at, message);
  }

  private accept(token: Token): void {
    const { kind, text, at } = token;
    if (!this.hasBegun) this.game.body.start = at;
    switch (kind) {
      case "tag":
        this.tag(token);
        return;
      case "result":
        if (this.open.length && this.lexer.sees("close")) this.add("comment", token);
        else this.finish(token);
        return;
      case "prose":
        this.prose(token);
        return;
      case "comment":
        this.comment(token);
        return;
      case "open": {
        checkCount(++this.variations, "variations");
        const variation = emptyLine(at);
        this.line.items.push(variation);
        checkNesting(this.open.push(variation), () => `line ${lineFinder(this.source)(at)}`);
        break;
      }
      case "close":
        if (this.open.length) (this.open.pop() as RawLine).end = at;
        else this.note(at, `${show(text)} closes no variation, and is left out`);
        this.line.end = token.end;
        break;
      case "number":
        break;
      default:
        this.add(kind, token);
    }
    this.hasBody = true;
  }

  private add(kind: Word["kind"], { text, at, end }: Token, line = this.line): void {
    line.items.push({ kind, text, at, start: this.last?.kind === "number" ? this.last.at : at });
    line.end = end;
  }

  private gapBefore(token: Token): string {
    return this.source.slice(this.last?.end, token.at);
  }

  private comment(token: Token): void {
    if (token.fault) this.note(token.at, `${token.fault}; the text is kept as one comment`);
    const trailsResult = !this.strict && this.last?.kind === "result" && !this.hasBegun;
    const owner = trailsResult && !/[\n\r]/.test(this.gapBefore(token)) && lastOf(this.games);
    // Comments before the tags stay out of the text that a line's start and end enclose.
    if (owner)
      owner.body.items.push({ kind: "comment", text: token.text, at: token.at, start: token.at });
    else this.add("comment", token);
  }

  private prose(token: Token): void {
    const { text, at } = token;
    if (this.hasBegun && /[\p{L}\p{N}]/u.test(text)) {
      this.note(at, `${show(text)} is not PDN, and is kept as a comment`);
      this.add("comment", { ...token, text: text.replaceAll("}", ")") });
    } else {
      this.note(
        at,
        `${show(text)} is ${this.hasBegun ? "not PDN" : "outside any game"}, and is left out`,
      );
    }
  }

  private tag(token: Token): void {
    const name = tagName(token.name);
    if (this.hasBody) this.finish();
    if (BLANK_LINE.test(this.gapBefore(token))) this.lastBlock = [];
    if (!this.strict && this.game.tags.has(name)) this.splitTags(name);
    if (!this.hasBegun) this.game.body.start = token.at;

    const { text, at, fault } = token;
    if (fault) this.note(at, `${fault}; its value is read as ${show(text)}`);
    if (TAG_NAME.test(name) && !this.game.tags.has(name)) {
      this.game.tags.set(name, token);
      this.lastBlock.push(name);
    } else if (this.game.tags.get(name)?.text !== text) {
      const why = TAG_NAME.test(name) ? "is given twice" : "has a name that PDN does not allow";
      this.note(at, `the tag ${show(name)} ${why}, and is kept as a comment`);
      this.add("comment", { ...token, text: `${name}: ${text}`.replaceAll("}", ")") });
    }
  }

  /** A tag that comes again may show that a game with no moves and no terminator has ended. */
  private splitTags(repeated: string): void {
    const { tags } = this.game;
    const startsAgain = tags.size > 1 && tags.keys().next().value === repeated;
    const isInBlock =
      (tags.get(repeated)?.at ?? 0) >= (tags.get(this.lastBlock[0] ?? "")?.at ?? Infinity);
    if (isInBlock && !startsAgain) return;
    const moved = isInBlock ? [] : this.lastBlock;
    const next = new Map(moved.map((name) => [name, tags.get(name) as Token]));
    for (const name of moved) tags.delete(name);
    this.finish();
    this.game.tags = next;
    this.game.body.start = next.values().next().value?.at ?? 0;
    this.lastBlock = moved;
  }

  private finish(terminator?: Token): void {
    const { game, open } = this;
    if (open[0]) this.note(open[0].start, "a variation is never closed, and ends with its game");
    const { end } = this.line;
    for (const line of [game.body, ...open]) line.end = end;
    if (terminator) this.keepResult(terminator);
    else this.dropMatchScore();
    checkCount(this.games.push(game), "games");
    this.game = emptyGame();
    this.open = [];
    this.hasBody = false;
    this.lastBlock = [];
  }

  /** Games are written with `*` at the end, so a result lives in its tag. */
  private keepResult(terminator: Token): void {
    if (terminator.text === "*") return;
    const text = terminator.text.replaceAll(" ", "").replace(/[–:]/, "-").replaceAll("½", "1/2");
    const tagged = this.game.tags.get("Result")?.text ?? "";
    if (isOpenResult(tagged)) this.game.tags.set("Result", { ...terminator, text });
    else if (resultMeaning(tagged) !== resultMeaning(text)) {
      const message = `the game ends with ${text}, but its Result tag, which is kept, is ${show(tagged)}`;
      this.game.notes.push({ at: terminator.at, kind: "guess", message });
    }
  }

  /** A score such as `4-6` looks like a move, but repeats the Result tag. */
  private dropMatchScore(): void {
    const { tags, body } = this.game;
    const last = lastOf(body.items);
    if (last?.kind !== "move" || last.text !== tags.get("Result")?.text) return;
    body.items.pop();
    body.end = last.start;
  }
}

/** With `strict`, the text has passed `checkGrammar`, and only terminators part its games. */
export function parse(source: string, strict: boolean): RawGame[] {
  const parser = new Parser(source, strict);
  parser.run();
  return parser.games;
}
