// A study's moves, with their marks, values, comments and variations. Each move is a button.

import type { Words } from "../board/words.js";
import { VERDICT_GLYPHS } from "../pdn/text.js";
import { endOf, lineFrom, lineTo, type Node, othersOf, type Tree } from "../study/tree.js";
import { readComments, type Value } from "./commands.js";
import { fill, numberOf, part, prose } from "./dom.js";
import { type Key, say } from "./words.js";

/** By the number that PDN gives each. */
const GLYPHS: Partial<Record<number, string>> = {
  ...Object.fromEntries(["", "!", "?", "!!", "??", "!?", "?!", "□"].entries()),
  ...{ 10: "=", 13: "∞", 14: "⩲", 15: "⩱", 16: "±", 17: "∓", 18: "+−", 19: "−+" },
};

export class MoveList {
  readonly buttons = new Map<Node, HTMLElement>();
  readonly cells: HTMLElement[];

  constructor(
    tree: Tree,
    private readonly words: Words,
  ) {
    this.cells = this.#mainLine(tree);
  }

  #value({ kind, text }: Value): HTMLElement {
    return Object.assign(part("small", "value", text), { title: say(this.words, kind) });
  }

  /** Comments that stand before a move, with any values that they have. */
  #preface(comments?: string[]): HTMLElement[] {
    const { texts, values } = readComments(comments);
    return [
      ...values.map((value) => this.#value(value)),
      ...texts.map((text) => prose("comment", text)),
    ];
  }

  /** The file's marks, and beside them the review's. */
  #marks({ notes: { glyphs = [], review } }: Node): (string | HTMLElement)[] {
    const judged = review && VERDICT_GLYPHS[review.verdict];
    const own = glyphs
      .filter((glyph) => glyph !== judged && GLYPHS[glyph])
      .map((glyph, at) => (at || glyph > 6 ? " " : "") + (GLYPHS[glyph] ?? ""))
      .join("");
    if (!judged) return [own];
    const mark = part("span", `verdict ${review.verdict}`, GLYPHS[judged] ?? "");
    mark.title = say(this.words, review.verdict as Key, { move: review.best });
    return [own && `${own} `, mark];
  }

  /** What goes before a move, its button, and what goes after it. */
  #move(node: Node, label: string, others: Node[]): [HTMLElement[], HTMLElement, HTMLElement[]] {
    const { commentsBefore, comments, fen } = node.notes;
    const { texts, values } = readComments(comments);
    const button = part(
      "button",
      "move",
      label + (node.move?.notation ?? ""),
      ...this.#marks(node),
    );
    for (const value of values) button.append(" ", this.#value(value));
    button.tabIndex = -1;
    this.buttons.set(node, button);
    const setUp = fen ? [prose("comment", say(this.words, "set-up"))] : [];
    return [
      [...this.#preface(commentsBefore), ...setUp],
      button,
      [...texts.map((text) => prose("comment", text)), ...others.map((it) => this.#variation(it))],
    ];
  }

  #variation(first: Node): HTMLElement {
    let isInterrupted = true;
    const cells = lineFrom(first).flatMap((node) => {
      const label = isInterrupted || node.ply % 2 || node.notes.fen ? `${numberOf(node.ply)} ` : "";
      const [before, button, after] = this.#move(node, label, node === first ? [] : othersOf(node));
      isInterrupted = after.length > 0;
      return [...before, button, ...after];
    });
    const block = part("div", "variation");
    fill(block, cells);
    return block;
  }

  /** A grid, of a number and two moves a row. */
  #mainLine(tree: Tree): HTMLElement[] {
    const end = endOf(tree);
    let isInterrupted = true;
    const cells = lineTo(end).flatMap((node) => {
      const [before, button, after] = this.#move(node, "", othersOf(node));
      const isFirsts = node.ply % 2 === 1;
      const hasNumber = isFirsts || isInterrupted || before.length > 0;
      const number = hasNumber ? [part("span", "number", `${Math.ceil(node.ply / 2)}.`)] : [];
      button.classList.add(isFirsts ? "first" : "second");
      isInterrupted = after.length > 0;
      return [...before, ...number, button, ...after];
    });
    const sequels = end.children.map((node) => this.#variation(node));
    return [...this.#preface(tree.root.notes.comments), ...cells, ...sequels];
  }
}
