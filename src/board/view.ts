// Draws the squares, the pieces, their marks and the arrows.

import type { Piece, Square } from "../types.js";
import { animate } from "./animation.js";
import { html, put, setAttributes, svg } from "./dom.js";
import type { Layout } from "./layout.js";
import { arrowShapes, pieceShapes, UNIT } from "./shapes.js";
import { THEME } from "./style.js";
import type { Arrow } from "./types.js";
import type { Words } from "./words.js";

/** `urgent` pieces are those that must capture. */
export type Marks = Record<"last" | "movable" | "urgent" | "chosen" | "target", Square[]>;

/** How a piece came to its square, and what it took on the way. */
export interface Travel {
  path: Square[];
  taken: Piece[];
}

const SPOKEN_MARKS = ["movable", "chosen", "target"] as const;
const UNSPOKEN = { "aria-hidden": "true" };

export class View {
  readonly root = html("div", "board");
  /** By square. In a diagram they are not buttons. */
  readonly squares = new Map<Square, HTMLElement>();
  layout: Layout | undefined;
  /** When the piece in motion comes to rest, by `performance.now()`. */
  restsAt = 0;
  readonly #pieces = new Map<Square, { piece: Piece; node: HTMLElement }>();
  readonly #names = new Map<Square, HTMLElement>();
  readonly #pieceLayer = html("div", "layer", UNSPOKEN);
  readonly #arrowLayer = svg(["svg", { class: "layer names", ...UNSPOKEN }]);

  layOut(layout: Layout, isDiagram: boolean): void {
    const focused = [...this.squares].find(([, node]) => node.matches(":focus"))?.[0];
    const cells = [...layout.cells].sort((a, b) => a.row - b.row || a.column - b.column);
    const names = html("div", "layer names", UNSPOKEN);
    this.layout = layout;
    this.squares.clear();
    for (const cell of cells) {
      const square = html(isDiagram ? "div" : "button", "square", { "data-square": cell.number });
      if (!isDiagram) square.tabIndex = cell === cells.at(-1) ? 0 : -1;
      this.squares.set(cell.number, put(square, cell));
      const name = names.appendChild(put(html("span", "name"), cell));
      name.textContent = cell.name;
      this.#names.set(cell.number, name);
    }
    const width = layout.size * UNIT;
    setAttributes(this.#arrowLayer, { viewBox: `0 0 ${width} ${width}` });
    this.root.style.setProperty("--size", String(layout.size));
    this.root.replaceChildren(...this.squares.values(), this.#pieceLayer, names, this.#arrowLayer);
    if (focused) this.squares.get(focused)?.focus();
  }

  #add(piece: Piece, layout: Layout, state = ""): HTMLElement {
    const kind = `${piece.color} ${piece.king ? "king" : "man"}`;
    const node = html("div", `piece ${kind} ${state}`, { part: `piece ${kind}` });
    node.append(svg(["svg", { viewBox: `0 0 ${UNIT} ${UNIT}` }, ...pieceShapes(piece, THEME)]));
    return this.#pieceLayer.appendChild(put(node, layout.cell(piece.square)));
  }

  /** `jumped` pieces are dimmed: they stay on the board until their capture is whole. */
  place(pieces: Piece[], jumped: Square[], travel?: Travel): void {
    const { layout } = this;
    if (!layout) return;
    this.#pieceLayer.replaceChildren();
    this.#pieces.clear();
    for (const piece of pieces) {
      const node = this.#add(piece, layout, jumped.includes(piece.square) ? "jumped" : "");
      this.#pieces.set(piece.square, { piece, node });
    }
    const mover = this.pieceNode(travel?.path.at(-1) ?? 0);
    if (!travel || !mover) return;
    const path = travel.path.map((square) => layout.cell(square));
    const victims = travel.taken.map((piece) => this.#add(piece, layout, "taken"));
    this.restsAt = performance.now() + animate(mover, path, victims);
  }

  pieceNode(square: Square): HTMLElement | undefined {
    return this.#pieces.get(square)?.node;
  }

  mark(marks: Marks, words: Words): void {
    for (const [square, node] of this.squares) {
      const kinds = Object.entries(marks).flatMap(([kind, at]) =>
        at.includes(square) ? kind : [],
      );
      const piece = this.#pieces.get(square)?.piece;
      node.className = ["square", ...kinds, piece ? "occupied" : ""].join(" ");
      const isTinted = kinds.includes("last") || kinds.includes("chosen");
      this.#names.get(square)?.classList.toggle("backed", !!piece && !isTinted);
      if (node.localName !== "button") continue;
      const spoken = SPOKEN_MARKS.flatMap((kind) => (kinds.includes(kind) ? words.say(kind) : []));
      const label = [this.layout?.cell(square).name, words.piece(piece), ...spoken];
      node.setAttribute("aria-label", label.join(", "));
    }
  }

  point(arrows: readonly Arrow[]): void {
    const { layout } = this;
    const shapes = layout ? arrows.flatMap((arrow) => arrowShapes(arrow, layout, THEME)) : [];
    this.#arrowLayer.replaceChildren(...shapes.map(svg));
  }
}
