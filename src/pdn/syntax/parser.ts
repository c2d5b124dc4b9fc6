// Sorts tokens into games, and their bodies into lines. It knows no rules.

import { DamaError, show } from "../../errors.js";
import { checkGameSize, checkNesting, checkVariations } from "../limits.js";
import { TAG_NAME, tagName } from "../text.js";
import { Grammar, type GrammarName } from "./grammar.js";
import { Header } from "./header.js";
import { Lexer, type Place } from "./lexer.js";
import { BLANK_LINE } from "./patterns.js";
import { addSyntaxNote } from "./problems.js";
import { type Draft, emptyLine, type RawGame, type RawLine, type Word } from "./raw-game.js";
import { Source } from "./source.js";
import { FORCED_MOVE, marksMove, type Star } from "./star.js";
import { dropRepeatedResult, keepResult, keepResultTag } from "./terminator.js";
import type { Token } from "./token.js";
import { Trailer } from "./trailer.js";

/** New text waits until there is this much, so that reading the old again takes linear time in all. */
const leastGrowth = (length: number): number => (length > 2 ** 18 ? length : length / 16);

/** People part moves with commas, and end a game with a full stop. */
const isPunctuation = ({ kind, text }: Token): boolean => kind === "prose" && /^[,;.]+$/.test(text);

function draft({ tags }: Header, from: number): Draft {
  return { tags, body: emptyLine(from), notes: [], variations: 0, from };
}

function noteFault({ notes }: Draft, { text, at, fault }: Token): void {
  if (fault) addSyntaxNote(notes, at, `${fault}; its value is read as ${show(text)}`);
}

export class Parser {
  private source = new Source();
  private waiting = "";
  private readonly lexer: Lexer;
  private readonly grammar: Grammar | undefined;
  /** Games that have ended. The last can gain comments and a result until another begins. */
  private readonly ended: Draft[] = [];
  private header = new Header();
  private game = draft(this.header, 0);
  /** The variations that are open, outermost first. */
  private open: RawLine[] = [];
  /** Whether the game has more than tags and comments. */
  private hasBody = false;
  private number = 0;
  /** One whose meaning is not yet known. */
  private star: Star | undefined;
  /** Tags after a game's moves, whose owner is not yet known. */
  private trailer: Trailer | undefined;
  /** Where the last tag stands that has turned out to start a game. */
  private headerAt = -1;
  private last: Token | undefined;
  /** Where the game's last token ends, tags and comments aside. */
  private bodyEnd = 0;
  private readonly strict: boolean;

  /** With a grammar, the text must keep to it, and only terminators part its games. */
  constructor(grammar: GrammarName | undefined) {
    this.strict = !!grammar;
    this.lexer = new Lexer(this.strict);
    this.grammar = grammar && new Grammar(grammar, (at) => this.source.lineAt(at));
  }

  /** Takes more of the text, and gives the games that nothing after it can change. */
  *read(text: string, isLast: boolean): Generator<RawGame> {
    this.waiting += text;
    if (!isLast && this.waiting.length <= leastGrowth(this.source.text.length)) return;
    this.source = this.source.movedOn((this.ended[0] ?? this.game).from, this.waiting);
    this.waiting = "";
    this.lexer.feed(this.source, isLast);
    const isInDoubt = (): boolean => !!(this.star ?? this.trailer);
    for (let token = this.next(); token || (isLast && isInDoubt()); token = this.next()) {
      if (token?.kind === "tag" && !isInDoubt()) this.trailer = this.trailerAt(token);
      if (this.trailer) this.settleTrailer(this.trailer, token);
      else if (this.star || !token) this.settleStar(token);
      else this.accept(token);
      while (this.ended.length > Number(!this.hasBegun)) yield this.release();
    }
    checkGameSize(this.lexer.unread, this.whereGame);
    if (isLast) this.end();
    while (isLast && this.ended.length) yield { ...this.release(), to: Infinity };
  }

  private release(): RawGame {
    const game = this.ended.shift() as Draft;
    const to = (this.ended[0] ?? this.game).from;
    const precedesTags = !this.ended.length && this.game.tags.size > 0;
    return { ...game, source: this.source, to, precedesTags };
  }

  private end(): void {
    this.grammar?.end();
    const [previous] = this.ended;
    const text = this.source.text.trim();
    if (this.hasBegun || (this.game.body.items.length && (this.strict || !previous))) {
      this.finish();
    } else if (previous) {
      previous.body.items = previous.body.items.concat(this.game.body.items);
      previous.notes.push(...this.game.notes);
    } else if (text) {
      throw new DamaError(
        "INVALID_PDN",
        `there is no game in the text, which starts ${show(text)}`,
      );
    }
  }

  private get hasBegun(): boolean {
    return this.hasBody || this.game.tags.size > 0;
  }

  private get line(): RawLine {
    return this.open[this.open.length - 1] ?? this.game.body;
  }

  private readonly whereGame = (): string => `line ${this.source.lineAt(this.game.from)}`;

  private get place(): Place {
    const { lexer, last } = this;
    if (this.open.length) return "variation";
    if (this.strict || this.hasBegun || this.trailer) return "main line";
    const seesResult =
      (last?.kind === "comment" && lexer.sees("result")) ||
      (last?.kind === "result" && lexer.sees("result", "on its line"));
    return seesResult ? "main line" : "between games";
  }

  private next(): Token | undefined {
    for (;;) {
      const token = this.lexer.next(this.place);
      if (token) checkGameSize(token.end - this.game.from, this.whereGame);
      if (!token || this.strict || !isPunctuation(token)) return token;
    }
  }

  private note(at: number, message: string): void {
    addSyntaxNote(this.game.notes, at, message);
  }

  private gapBefore(token: Token): string {
    return this.source.slice(this.last?.end ?? 0, token.at);
  }

  private isOnLastLine(token: Token): boolean {
    return !/[\n\r]/.test(this.gapBefore(token));
  }

  private accept(token: Token): void {
    const { kind, text, at } = token;
    this.grammar?.accept(token);
    if (!this.hasBegun) this.game.body.start = at;
    if (kind === "tag") this.tag(token);
    else if (kind === "fen") this.bareFen(token);
    else if (kind === "result") this.result(token);
    else if (kind === "prose") this.prose(token);
    else if (kind === "comment") this.comment(token);
    else {
      if (!this.hasBody) this.endBlock();
      this.hasBody = true;
      if (kind === "number") this.number = parseInt(text);
      else if (kind === "open" || kind === "close") this.bracket(token);
      else this.add(kind, token);
    }
    if (kind !== "tag" && kind !== "comment") this.bodyEnd = token.end;
    this.last = token;
  }

  private add(kind: Word["kind"], { text, at, end }: Token): void {
    const { line } = this;
    line.items.push({ kind, text, at, start: this.last?.kind === "number" ? this.last.at : at });
    line.end = end;
  }

  private bracket({ kind, text, at, end }: Token): void {
    if (kind === "open") {
      checkVariations(++this.game.variations, "a game");
      const variation = emptyLine(at);
      this.line.items.push(variation);
      checkNesting(this.open.push(variation), () => `line ${this.source.lineAt(at)}`);
      return;
    }
    if (this.open.length) (this.open.pop() as RawLine).end = at;
    else this.note(at, `${show(text)} closes no variation, and is left out`);
    this.line.end = end;
  }

  private result(token: Token): void {
    const { last, game, number } = this;
    const followsMove = last?.kind === "move" || last?.kind === "strength";
    const [previous] = this.ended;
    if (token.text === "*" && followsMove && !this.strict) {
      this.star = { token, touches: last.end === token.at, number };
    } else if (this.open.length && this.lexer.sees("close")) this.add("comment", token);
    else if (previous && !this.hasBegun && !game.body.items.length) keepResult(previous, token);
    else this.finish(token);
  }

  /** Looks on to the token that tells what the star is, and then goes back to read from there. */
  private settleStar(next: Token | undefined): void {
    if (next && ["comment", "strength", "glyph"].includes(next.kind)) return;
    const star = this.star as Star;
    const { token } = star;
    const endsVariation = this.open.length > 0 && next?.kind === "close";
    if (next && marksMove(star, next, this.isOnLastLine(next))) {
      this.note(token.at, `"*" does not end the game, and is read as the mark of a forced move`);
      this.add("glyph", { ...token, text: FORCED_MOVE });
    } else if (endsVariation) this.add("comment", token);
    else this.finish(token);
    this.star = undefined;
    this.lexer.rewind(token.end);
  }

  private comment(token: Token): void {
    const { text, at, fault } = token;
    if (fault) this.note(at, `${fault}; the text is kept as one comment`);
    const followsEnd = this.last?.kind === "result" || this.last?.kind === "tag";
    const owner =
      !this.strict && followsEnd && !this.hasBegun && this.isOnLastLine(token) && this.ended[0];
    // Comments before the tags stay out of the text that a line's start and end enclose.
    if (owner) owner.body.items.push({ kind: "comment", text, at, start: at });
    else this.add("comment", token);
  }

  private prose(token: Token): void {
    const { text, at } = token;
    if (this.hasBegun && /[\p{L}\p{N}]/u.test(text)) {
      this.note(at, `${show(text)} is not PDN, and is kept as a comment`);
      this.add("comment", { ...token, text: text.replaceAll("}", ")") });
    } else {
      const why = this.hasBegun ? "not PDN" : "outside any game";
      this.note(at, `${show(text)} is ${why}, and is left out`);
    }
  }

  /** Nothing, where the tag follows no game's moves. */
  private trailerAt(token: Token): Trailer | undefined {
    if (this.strict || token.at === this.headerAt) return undefined;
    const isBetween = !this.hasBegun && !this.game.body.items.length;
    const owner = this.hasBody ? this.game : isBetween ? this.ended[0] : undefined;
    if (!owner?.body.items.length) return undefined;
    const number = this.hasBody ? this.number : undefined;
    const isAttached = !BLANK_LINE.test(this.gapBefore(token));
    return new Trailer(token, { tags: owner.tags, number }, isAttached);
  }

  /** Looks on to the token that tells whose the tags are, and then goes back to read from there. */
  private settleTrailer(trailer: Trailer, next: Token | undefined): void {
    const verdict = trailer.judge(next, this.source);
    if (!verdict) return;
    this.trailer = undefined;
    if (verdict === "next game") {
      this.lexer.rewind((this.headerAt = trailer.first.at));
      return;
    }
    const owner = this.hasBody ? this.game : (this.ended[0] as Draft);
    for (const [name, token] of trailer.tags) {
      noteFault(owner, token);
      if (name === "Result") keepResultTag(owner, token);
      else owner.tags.set(name, token);
      this.last = token;
    }
    if (this.hasBody && verdict === "ends") this.finish();
    this.lexer.rewind((this.last as Token).end);
  }

  private bareFen(token: Token): void {
    if (this.game.tags.has("FEN")) this.finish();
    this.tag({ ...token, kind: "tag" });
  }

  private tag(token: Token): void {
    const { at } = token;
    const name = tagName(token.name);
    if (this.hasBody) this.finish();
    if (BLANK_LINE.test(this.gapBefore(token))) this.endBlock();
    let fate: ReturnType<Header["repeat"]> | undefined;
    while (!this.strict && this.game.tags.has(name) && typeof fate !== "string") {
      fate = this.header.repeat(name, token, this.last?.kind !== "tag");
      if (fate instanceof Header) this.finish(undefined, fate);
    }
    if (!this.hasBegun) this.game.body.start = at;
    noteFault(this.game, token);
    if (TAG_NAME.test(name) && !this.game.tags.has(name)) this.header.add(name, token);
    else if (fate !== "held") this.keepAsComment(name, token);
  }

  private endBlock(): void {
    const twice = this.header.endBlock();
    if (twice) this.keepAsComment(...twice);
  }

  private keepAsComment(name: string, token: Token): void {
    if (this.game.tags.get(name)?.text === token.text) return;
    const why = TAG_NAME.test(name) ? "is given twice" : "has a name that PDN does not allow";
    this.note(token.at, `the tag ${show(name)} ${why}, and is kept as a comment`);
    this.add("comment", { ...token, text: `${name}: ${token.text}`.replaceAll("}", ")") });
  }

  private finish(terminator?: Token, next = new Header()): void {
    const { game, open } = this;
    this.endBlock();
    if (open[0]) this.note(open[0].start, "a variation is never closed, and ends with its game");
    const { end } = this.line;
    for (const line of [game.body, ...open]) line.end = end;
    if (terminator) keepResult(game, terminator);
    else dropRepeatedResult(game, this.source, this.bodyEnd);
    this.ended.push(game);
    const [firstTag] = next.tags.values();
    this.header = next;
    this.game = draft(next, firstTag?.at ?? (terminator ?? this.last)?.end ?? 0);
    this.open = [];
    this.hasBody = false;
    this.number = 0;
  }
}
