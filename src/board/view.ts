// Draws the squares, the pieces, their marks and the arrows.

import { Rule } from "../../assembly/contract.js";
import type { Piece, Square } from "../types.js";
import { animate } from "./animation.js";
import { html, put, setAttributes, svg } from "./dom.js";
import { hasRule, type Layout, type Place } from "./layout.js";
import {
  arrowShapes,
  highlightShapes,
  pieceShapes,
  type Shape,
  UNIT,
  viewBoxOf,
} from "./shapes.js";
import { THEME } from "./style.js";
import type { Arrow, Highlight } from "./types.js";
import type { Words } from "./words.js";

/** `urgent` pieces are those that must capture. */
export type Marks = Record<
  "last" | "movable" | "urgent" | "chosen" | "target" | "premove",
  Square[]
>;

/** How pieces came to their squares, and what they took on the way. */
export interface Travel {
  /** One for each piece that moved. */
  paths: Square[][];
  taken: Piece[];
  /** For how many hops a piece that is now a king was still a man. */
  hopsAsMan?: number;
}

type Figure = (layout: Layout) => Shape[];

const SPOKEN_MARKS = ["movable", "chosen", "target", "premove"] as const;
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
  readonly #sketchLayer = svg(["svg", { class: "layer names sketch", ...UNSPOKEN }]);
  readonly #tintLayer = svg(["svg", { class: "layer tints", ...UNSPOKEN }]);
  #placed: [pieces: Piece[], jumped: Square[]] = [[], []];
  #marks: Partial<Marks> = {};
  #drawing: Figure = () => [];
  /** The piece that is being dragged, and where the pointer is. */
  #held: { square: Square; at: Place } | undefined;

  layOut(layout: Layout, isDiagram: boolean): void {
    const focused = [...this.squares].find(([, node]) => node.matches(":focus"))?.[0];
    const cells = [...layout.cells].sort((a, b) => a.row - b.row || a.column - b.column);
    const names = html("div", "layer names", UNSPOKEN);
    const isSameBoard = layout.variant === this.layout?.variant;
    this.layout = layout;
    this.squares.clear();
    for (const cell of cells) {
      const shade = { "data-shade": cell.shade };
      const square = html(isDiagram ? "div" : "button", "square", {
        ...shade,
        "data-square": cell.number,
      });
      if (!isDiagram) square.tabIndex = cell === cells.at(-1) ? 0 : -1;
      this.squares.set(cell.number, put(square, cell));
      const name = names.appendChild(put(html("span", "name", shade), cell));
      name.textContent = cell.name;
      this.#names.set(cell.number, name);
    }
    this.root.replaceChildren(
      ...this.squares.values(),
      this.#tintLayer,
      this.#pieceLayer,
      names,
      this.#arrowLayer,
      this.#sketchLayer,
    );
    if (isSameBoard) {
      this.place(...this.#placed);
      this.sketch(this.#drawing);
    }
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
    this.#placed = [pieces, jumped];
    this.#pieceLayer.replaceChildren();
    this.#pieces.clear();
    for (const piece of pieces) {
      const node = this.#add(piece, layout, jumped.includes(piece.square) ? "jumped" : "");
      this.#pieces.set(piece.square, { piece, node });
    }
    if (this.#held) this.hold(this.#held.square, this.#held.at);
    if (!travel) return;
    const victims = travel.taken.map((piece) => this.#add(piece, layout, "taken"));
    const stay = !hasRule(layout.variant, Rule.RemoveAtOnce);
    for (const squares of travel.paths) {
      const mover = this.pieceNode(squares.at(-1));
      const path = squares.map((square) => layout.cell(square));
      if (!mover) continue;
      this.restsAt = performance.now() + animate(mover, path, victims, stay, travel.hopsAsMan);
    }
  }

  pieceNode(square: Square = 0): HTMLElement | undefined {
    return this.#pieces.get(square)?.node;
  }

  get isHolding(): boolean {
    return !!this.#held;
  }

  hold(square: Square, at: Place): void {
    this.#held = { square, at };
    const node = this.pieceNode(square);
    if (!node) return;
    for (const animation of node.getAnimations()) animation.cancel();
    node.classList.add("held");
    node.style.translate = `${(at.column - 0.5) * 100}% ${(at.row - 0.5) * 100}%`;
  }

  release(): void {
    const node = this.pieceNode(this.#held?.square);
    node?.classList.remove("held");
    node?.style.removeProperty("translate");
    this.#held = undefined;
  }

  /** Keeps the message away from what a person is looking at: a move's squares, or else the pieces. */
  #makeWay(): void {
    const { layout } = this;
    const { chosen = [], target = [], urgent = [], last = [] } = this.#marks;
    const choices = [
      [...chosen.slice(-1), ...target],
      urgent,
      last.slice(-1),
      [...this.#pieces.keys()],
    ];
    const rows =
      choices.find(({ length }) => length)?.map((at) => layout?.find(at)?.row ?? 0) ?? [];
    const upper = rows.filter((row) => row < (layout?.rows ?? 0) / 2);
    this.root.classList.toggle("busy-above", upper.length > rows.length / 2);
  }

  /** The kinds that are left out stay as they are. */
  mark(changes: Partial<Marks>, words: Words): void {
    const marks = Object.assign(this.#marks, changes);
    this.#makeWay();
    for (const [square, node] of this.squares) {
      const kinds = Object.entries(marks).flatMap(([kind, at]) =>
        at.includes(square) ? kind : [],
      );
      const piece = this.#pieces.get(square)?.piece;
      node.className = ["square", ...kinds, piece ? "occupied" : ""].join(" ");
      const isTinted = ["last", "chosen", "premove"].some((kind) => kinds.includes(kind));
      this.#names.get(square)?.classList.toggle("backed", !!piece && !isTinted);
      if (node.localName !== "button") continue;
      const spoken = SPOKEN_MARKS.flatMap((kind) => (kinds.includes(kind) ? words.say(kind) : []));
      const label = [this.layout?.cell(square).name, words.piece(piece), ...spoken];
      node.setAttribute("aria-label", label.join(", "));
    }
  }

  #fill(layer: SVGElement, shapesOn: Figure): void {
    const { layout } = this;
    if (!layout) return;
    setAttributes(layer, { viewBox: viewBoxOf(layout) }).replaceChildren(
      ...shapesOn(layout).map(svg),
    );
  }

  point(arrows: readonly Arrow[], highlights: readonly Highlight[]): void {
    this.#fill(this.#arrowLayer, (on) => arrows.flatMap((arrow) => arrowShapes(arrow, on, THEME)));
    this.#fill(this.#tintLayer, (on) => highlights.flatMap((at) => highlightShapes(at, on, THEME)));
  }

  /** A person's drawing, which is drawn again when the board is turned. */
  sketch(shapesOn: Figure): void {
    this.#fill(this.#sketchLayer, (this.#drawing = shapesOn));
  }
}
