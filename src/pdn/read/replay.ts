// Plays a game's lines by the rules, and makes nodes of them.

import { MAX_GAME_PLIES } from "../../../assembly/contract.js";
import { DamaError, show } from "../../errors.js";
import type { Position } from "../../game/position.js";
import { fenOf } from "../../game/record.js";
import type { CoreMove } from "../../wasm/referee.js";
import { writeSetUp } from "../king-counts.js";
import { addSyntaxNote, type Note } from "../syntax/problems.js";
import { countMoves, type Item, type RawLine, type Word } from "../syntax/raw-game.js";
import type { Source } from "../syntax/source.js";
import { STRENGTHS } from "../text.js";
import type { PdnNode } from "../types.js";
import { StepFinder } from "./find-step.js";
import type { Layout } from "./layout.js";
import { readSetUp } from "./set-up.js";

/** What all the lines of a game share. */
export interface ReplayContext {
  source: Source;
  layout: Layout;
  notes: Note[];
}

/** Text that cannot be played is kept, as a comment. */
export function unreadComment(text: string): string {
  return `Not read: ${text.trim().replaceAll("{", "(").replaceAll("}", ")")}`;
}

export class LineReplay {
  readonly nodes: PdnNode[] = [];
  /** Before the first move. */
  readonly comments: string[] = [];
  /** How many written moves could not be played. */
  unplayed = 0;
  private readonly finder: StepFinder;
  /** Where the last move was played from. */
  private before: Position;
  /** A set-up that no move has followed yet. */
  setUp: { fen: string; at: number } | undefined;
  /** Variations that stand before the first move, and so replace it. */
  private readonly early: RawLine[] = [];
  /** The index of the last written jump that has been played, or of the last filler. */
  private played = -1;
  /** Where each node with a `fen` has its set-up. */
  readonly setUps = new Map<PdnNode, number>();

  constructor(
    private readonly context: ReplayContext,
    private readonly line: RawLine,
    private position: Position,
  ) {
    this.finder = new StepFinder(context.layout, line.items);
    this.before = position;
  }

  run(): this {
    const { items, end } = this.line;
    let index = 0;
    let stop: Omit<Note, "at"> | undefined;
    try {
      while (index < items.length && !(stop = this.accept(items[index] as Item, index))) index++;
    } catch (error) {
      if (!(error instanceof DamaError)) throw error;
      stop = { kind: "unread", message: error.message };
    }
    for (const line of this.early) {
      addSyntaxNote(
        this.context.notes,
        line.start,
        "a variation replaces no move, and is kept as a comment",
      );
      this.keep(unreadComment(`${this.context.source.slice(line.start, line.end)})`));
    }
    if (stop) {
      const item = items[index] as Item;
      this.context.notes.push({ at: "at" in item ? item.at : item.start, ...stop });
      this.keep(unreadComment(this.context.source.slice(item.start, end)));
      const rest = items.slice(index);
      for (const each of rest) if (each.kind === "comment" && each.at >= end) this.keep(each.text);
      this.unplayed = countMoves(rest);
    }
    return this;
  }

  private keep(comment: string): void {
    (this.nodes[this.nodes.length - 1] ?? this).comments.push(comment);
  }

  /** Returns why the line ends here, if it does. */
  private accept(item: Item, index: number): Omit<Note, "at"> | undefined {
    switch (item.kind) {
      case "move":
        return index > this.played ? this.move(item, index) : undefined;
      case "dots":
      case "unknown-move":
        if (index <= this.played || this.isFiller(item, index)) return undefined;
        return {
          kind: "unread",
          message: `${show(item.text)} stands for a move that is not known`,
        };
      case "comment":
        this.keep(item.text);
        break;
      case "strength":
      case "glyph":
        this.mark(item);
        break;
      case "set-up":
        this.replacePosition(item, index);
        break;
      case "line":
        if (this.nodes.length) this.vary(item, this.before);
        else this.early.push(item);
    }
    return undefined;
  }

  /** As in `12. ... 19-23` and `12. - - 19-23`, or at the end of a line: no move is missing. */
  private isFiller({ kind, start, at }: Word, index: number): boolean {
    const { items } = this.line;
    let isAlone = kind === "dots";
    let isLast = true;
    for (let next = index + 1; next < items.length; next++) {
      const item = items[next] as Item;
      if (item.kind === "move") {
        if (item.start !== item.at) return false;
        if (!isAlone && (start === at || !this.finder.fit(this.position, next))) return false;
        this.played = Math.max(this.played, next - 1);
        return true;
      }
      if (item.kind === "dots" || item.kind === "unknown-move") {
        if (item.start !== item.at) return false;
        isAlone = false;
      }
      // A variation would replace the move that is not known.
      if (item.kind === "line") isLast = false;
    }
    if (isLast) this.played = items.length;
    return isAlone || isLast;
  }

  private move(item: Word, index: number): Omit<Note, "at"> | undefined {
    const { position, finder, nodes } = this;
    if (nodes.length >= MAX_GAME_PLIES) {
      return { kind: "unread", message: `a line may have ${MAX_GAME_PLIES} plies at most` };
    }
    const fit = finder.fit(position, index);
    if (!fit) {
      const message = `illegal move ${show(item.text)}: ${finder.refusal(position, index)}`;
      return { kind: "illegal-move", message };
    }
    const choices = fit.moves.length > 1 ? finder.settle(position, fit) : fit.moves;
    const chosen = choices[0] as CoreMove;
    const move = position.describe(chosen, fit.twins);
    // A large file is mostly moves, so they share their strings.
    if (move.notation === item.text) move.notation = item.text;
    if (choices.length > 1) {
      const message = `${show(item.text)} fits ${choices.length} ${chosen.victims ? "captures" : "moves"}, and no later move tells which; ${move.notation} is taken`;
      this.context.notes.push({ at: item.at, kind: "guess", message });
    }
    const node: PdnNode = { move, comments: [], glyphs: [], variations: [] };
    nodes.push(node);
    if (this.setUp) {
      node.fen = this.setUp.fen;
      this.setUps.set(node, this.setUp.at);
      this.setUp = undefined;
    }
    this.before = position;
    this.position = position.after(chosen);
    this.played = fit.last;
    if (nodes.length === 1) for (const line of this.early.splice(0)) this.vary(line, position);
    return undefined;
  }

  private mark({ kind, text, at }: Word): void {
    const node = this.nodes[this.nodes.length - 1];
    const glyphs =
      kind === "glyph"
        ? [Number(text.slice(1))]
        : (text.match(/[!?]{1,2}/g) ?? []).map((mark) => STRENGTHS.indexOf(mark) + 1);
    if (node && glyphs.every(Number.isSafeInteger)) {
      for (const glyph of glyphs) node.glyphs.push(glyph);
      return;
    }
    const why = node ? "is too large" : "follows no move";
    addSyntaxNote(this.context.notes, at, `${show(text)} ${why}, and is kept as a comment`);
    this.keep(text);
  }

  /** Whether the first move from this index on is legal in a position. */
  canGoOn(position: Position, from: number): boolean {
    const next = this.finder.nextMove(from - 1);
    return next >= 0 && !!this.finder.fit(position, next);
  }

  private replacePosition({ text, at }: Word, index: number): void {
    const { layout, notes } = this.context;
    const { position, guesses } = readSetUp(text, layout, this.position, (each) =>
      this.canGoOn(each, index + 1),
    );
    for (const message of guesses) notes.push({ at, kind: "guess", message });
    const fen = fenOf(position);
    if (fen === fenOf(this.position) || fen === this.position.key()) return;
    this.position = position;
    this.setUp = { fen, at };
  }

  /** Keeps a set-up that no move follows. */
  keepLastSetUp(): void {
    if (!this.setUp) return;
    addSyntaxNote(
      this.context.notes,
      this.setUp.at,
      "no move follows this set-up, which is kept as a comment",
    );
    this.keep(unreadComment(writeSetUp(this.setUp.fen)));
  }

  private vary(line: RawLine, from: Position): void {
    const variation = new LineReplay(this.context, line, from).run();
    variation.keepLastSetUp();
    const { nodes, comments } = variation;
    if (!nodes[0]) {
      for (const comment of comments) this.keep(comment);
      return;
    }
    if (comments.length) nodes[0].commentsBefore = comments;
    this.nodes[this.nodes.length - 1]?.variations.push(nodes);
  }
}
