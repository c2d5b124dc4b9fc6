// Draws a board. It knows no rules, and its animations are only for show: the
// pieces are in their new places at once, and the next drawing ends any animation.

import type { Piece, Square, VariantInfo } from "dama-engine";
import { create } from "../dom.js";

export interface Cell {
  row: number;
  column: number;
}

export interface Marks {
  /** The pieces that the user may take hold of. */
  own: Square[];
  movable: Square[];
  chosen: Square[];
  target: Square[];
  last: Square[];
}

/** How a piece came to its square. */
export interface Travel {
  path: Square[];
  /** In jumping order. The last of them lie along `path`; any others were jumped before it. */
  taken: Piece[];
}

const HOP_MS = 230;
const FADE_MS = 180;
const SVG = "http://www.w3.org/2000/svg";
const MARK_WORDS = { movable: "can move", chosen: "chosen", target: "can land here" } as const;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

export class Board {
  size = 0;
  readonly squares = new Map<Square, Cell & { name: string; button: HTMLButtonElement }>();
  readonly #pieces = new Map<Square, { piece: Piece; view: HTMLElement }>();
  readonly #layer = create("div");
  readonly #arrow = svg("svg", { class: "arrow", "aria-hidden": "true" });
  #layout = "";
  #restsAt = 0;

  constructor(readonly root: HTMLElement) {}

  layOut(info: VariantInfo, flipped: boolean): void {
    const layout = info.title + String(flipped);
    if (layout === this.#layout) return;
    this.#layout = layout;
    this.size = info.size;
    const seen = (at: number): number => (flipped ? info.size - 1 - at : at);
    const cells = info.squares
      .map((square) => ({ ...square, row: seen(square.row), column: seen(square.column) }))
      .sort((a, b) => a.row - b.row || a.column - b.column);

    this.squares.clear();
    const buttons = cells.map(({ number, name, row, column }, index) => {
      const button = create("button", name, "square");
      button.dataset.square = String(number);
      button.tabIndex = index === cells.length - 1 ? 0 : -1;
      this.squares.set(number, { row, column, name, button });
      this.#put(button, number);
      return button;
    });
    this.root.style.setProperty("--size", String(info.size));
    this.#arrow.setAttribute("viewBox", `-0.5 -0.5 ${info.size} ${info.size}`);
    this.root.replaceChildren(...buttons, this.#layer, this.#arrow);
  }

  #cell(square: Square): Cell {
    return this.squares.get(square) ?? { row: 0, column: 0 };
  }

  #put(view: HTMLElement, square: Square): void {
    const { row, column } = this.#cell(square);
    view.style.setProperty("--row", String(row));
    view.style.setProperty("--column", String(column));
  }

  #add({ square, color, king }: Piece): HTMLElement {
    const view = create("div", "", `piece ${color}${king ? " king" : ""}`);
    this.#put(view, square);
    return this.#layer.appendChild(view);
  }

  /** `jumped` pieces are dimmed: they stay on the board until their capture is whole. */
  place(pieces: Piece[], jumped: Square[], travel?: Travel): void {
    this.#layer.replaceChildren();
    this.#pieces.clear();
    for (const piece of pieces) {
      const view = this.#add(piece);
      view.classList.toggle("jumped", jumped.includes(piece.square));
      this.#pieces.set(piece.square, { piece, view });
    }
    if (travel && !stillness.matches) this.#animate(travel);
  }

  #animate({ path, taken }: Travel): void {
    const hops = path.length - 1;
    const mover = this.viewAt(path[hops] ?? 0);
    mover?.classList.add("moving");
    const landings = path.map((square) => {
      const { row, column } = this.#cell(square);
      return { translate: `${column * 100}% ${row * 100}%`, easing: "ease-in-out" };
    });
    mover?.animate(landings, hops * HOP_MS);

    const duration = hops * HOP_MS + FADE_MS;
    this.#restsAt = performance.now() + hops * HOP_MS;
    taken.forEach((piece, index) => {
      const hop = index - (taken.length - hops);
      const passed = (Math.max(hop + 0.5, 0) * HOP_MS) / duration;
      const whole = hop < 0 ? 0.4 : 1;
      const view = this.#add(piece);
      view.classList.add("taken");
      const opacity = [whole, whole, 0.4, 0.4, 0];
      const landed = (Math.max(hop + 1, 0) * HOP_MS) / duration;
      view.animate(
        { opacity, offset: [0, passed, landed, (hops * HOP_MS) / duration, 1] },
        duration,
      );
    });
  }

  /** Resolves `pauseMs` after the pieces have come to rest, or at once where they do not move. */
  settled(pauseMs: number): Promise<void> {
    const left = Math.max(this.#restsAt - performance.now(), 0) + pauseMs;
    return new Promise((resolve) => setTimeout(resolve, stillness.matches ? 0 : left));
  }

  viewAt(square: Square): HTMLElement | undefined {
    return this.#pieces.get(square)?.view;
  }

  mark(marks: Marks): void {
    for (const [square, { button, name }] of this.squares) {
      const kinds = (Object.keys(marks) as (keyof Marks)[]).filter((kind) =>
        marks[kind].includes(square),
      );
      const piece = this.#pieces.get(square)?.piece;
      const words = Object.entries(MARK_WORDS).flatMap(([kind, word]) =>
        kinds.includes(kind as keyof Marks) ? word : [],
      );
      const content = piece ? `${piece.color} ${piece.king ? "king" : "man"}` : "empty";
      button.className = ["square", ...kinds].join(" ");
      button.classList.toggle("occupied", !!piece);
      button.setAttribute("aria-label", [name, content, ...words].join(", "));
    }
  }

  /** Draws an arrow along these squares, or with none removes it. */
  point(path: Square[]): void {
    const cells = path.map((square) => this.#cell(square));
    const [before, tip] = cells.slice(-2);
    this.#arrow.replaceChildren();
    if (!before || !tip) return;
    const angle = Math.atan2(tip.row - before.row, tip.column - before.column);
    const neck = {
      row: tip.row - 0.3 * Math.sin(angle),
      column: tip.column - 0.3 * Math.cos(angle),
    };
    const shaft = [...cells.slice(0, -1), neck].map(({ row, column }) => `${column},${row}`);
    const transform = `translate(${tip.column} ${tip.row}) rotate(${(angle * 180) / Math.PI})`;
    this.#arrow.append(
      svg("polyline", { points: shaft.join(" ") }),
      svg("polygon", { points: "0.05,0 -0.38,0.26 -0.38,-0.26", transform }),
    );
  }
}
