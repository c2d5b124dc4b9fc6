// The arrows and rings that a person draws with the right button.

import type { Square } from "../types.js";
import type { Owner } from "./owner.js";
import type { arrowShapes, Shape } from "./shapes.js";
import type { BoardColors } from "./types.js";
import type { View } from "./view.js";

/** One that ends where it began is a ring. */
interface Stroke {
  from: Square;
  to: Square;
}

const RIGHT_BUTTON = 2;

const squareOf = ({ target }: Event): Square => Number((target as HTMLElement).dataset.square);

export class Sketch {
  #strokes: Stroke[] = [];

  constructor(
    private readonly board: Owner,
    private readonly view: View,
    private readonly theme: BoardColors,
    private readonly shapesOfArrow: typeof arrowShapes,
  ) {
    this.#listen(view.root);
  }

  /** These are mouse events, since a second button has no `pointerdown` of its own. */
  #listen(root: HTMLElement): void {
    const { board } = this;
    let from: Square | undefined;
    root.addEventListener("pointerdown", ({ isPrimary, button }) => {
      if (isPrimary && !button) this.clear(true);
    });
    // It is heard before the board's own listener, which puts back a piece that has been chosen.
    const begin = (event: MouseEvent): void => {
      const mayDraw = board.settings.drawable && !board.input.isBegun;
      from = mayDraw && event.button === RIGHT_BUTTON ? squareOf(event) : undefined;
    };
    root.addEventListener("mousedown", begin, { capture: true });
    root.addEventListener("contextmenu", (event) => {
      if (board.settings.drawable) event.preventDefault();
    });
    root.addEventListener("mousemove", (event) => {
      const to = squareOf(event);
      if (from && to) this.#preview({ from, to });
    });
    for (const type of ["mouseup", "mouseleave"]) {
      root.addEventListener(type, (event) => {
        const to = squareOf(event);
        if (from && to) this.#toggle({ from, to });
        else if (from) this.#preview();
        from = undefined;
      });
    }
  }

  #show(strokes: Stroke[], isDone: boolean): void {
    const arrows = strokes.filter(({ from, to }) => from !== to).map((arrow) => ({ ...arrow }));
    const rings = strokes.filter(({ from, to }) => from === to).map(({ to }) => ({ square: to }));
    const color = this.theme.highlight;
    const look = { r: 45, fill: "none", stroke: color, "stroke-width": 8 };
    this.view.sketch((layout) =>
      strokes.flatMap(({ from, to }): Shape[] => {
        if (from !== to) return this.shapesOfArrow({ from, to, color }, layout, this.theme);
        const { row, column } = layout.cell(to);
        return [["circle", { cx: 100 * column + 50, cy: 100 * row + 50, ...look }]];
      }),
    );
    if (isDone) this.board.fire("draw", { arrows, rings });
  }

  /** Shows the stroke that is under the hand, or that there is none. */
  #preview(stroke?: Stroke): void {
    this.#show(stroke ? [...this.#strokes, stroke] : this.#strokes, false);
  }

  /** Drawing the same again rubs it out. */
  #toggle(stroke: Stroke): void {
    const others = this.#strokes.filter(({ from, to }) => from !== stroke.from || to !== stroke.to);
    this.#strokes = others.length < this.#strokes.length ? others : [...others, stroke];
    this.#show(this.#strokes, true);
  }

  /** A drawing outlasts any change but that of the position, or of `drawable`. */
  keep(): void {
    if (!this.board.settings.drawable) this.clear(false);
  }

  clear(isByPerson: boolean): void {
    if (this.#strokes.splice(0).length) this.#show([], isByPerson);
  }
}
