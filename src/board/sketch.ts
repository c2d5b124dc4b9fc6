// The arrows and rings that a person draws with the right button.

import type { Square } from "../types.js";
import type { Drawing } from "./types.js";

/** One that ends where it began is a ring. */
export interface Stroke {
  from: Square;
  to: Square;
}

export class Sketch {
  #strokes: Stroke[] = [];

  /** `onChange` hears whether the person has finished a change. */
  constructor(private readonly onChange: (drawing: Drawing, isDone: boolean) => void) {}

  #show(strokes: Stroke[], isDone: boolean): void {
    const arrows = strokes.filter(({ from, to }) => from !== to).map((arrow) => ({ ...arrow }));
    const rings = strokes.filter(({ from, to }) => from === to).map(({ to }) => ({ square: to }));
    this.onChange({ arrows, rings }, isDone);
  }

  /** Shows the stroke that is under the hand, or that there is none. */
  preview(stroke?: Stroke): void {
    this.#show(stroke ? [...this.#strokes, stroke] : this.#strokes, false);
  }

  /** Drawing the same again rubs it out. */
  toggle(stroke: Stroke): void {
    const others = this.#strokes.filter(({ from, to }) => from !== stroke.from || to !== stroke.to);
    this.#strokes = others.length < this.#strokes.length ? others : [...others, stroke];
    this.#show(this.#strokes, true);
  }

  clear(isByPerson: boolean): void {
    if (this.#strokes.splice(0).length) this.#show([], isByPerson);
  }
}
