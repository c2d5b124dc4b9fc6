// A move that a person enters in the opponent's time. Only its ends are taken, since what will be
// legal is not yet known.

import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { Move, Square } from "../types.js";
import type { Hand } from "./move-entry.js";

export class Premove implements Hand {
  /** The piece's square, and then its end. */
  #ends: Square[] = [];

  constructor(
    private readonly isOwn: (square: Square) => boolean,
    private readonly onChange: (ends: Square[]) => void,
  ) {}

  get isBegun(): boolean {
    return this.#ends.length > 0;
  }

  #set(ends: Square[]): void {
    this.#ends = ends;
    this.onChange(ends);
  }

  choose(square: Square | undefined): void {
    const [from, to] = this.#ends;
    if (!square || square === from) this.#set([]);
    else if (!this.lift(square)) this.#set(from && !to ? [from, square] : []);
  }

  lift(square: Square): boolean {
    const isOwn = this.isOwn(square);
    if (isOwn) this.#set([square]);
    return isOwn;
  }

  drop(square: Square | undefined): void {
    const [from] = this.#ends;
    if (from && square !== from) this.#set(square ? [from, square] : []);
  }

  /** Forgets what was entered, and returns it. */
  cancel(): Square[] {
    const ends = this.#ends;
    if (ends.length) this.#set([]);
    return ends;
  }
}

/** The legal move with these ends, if there is just one. */
export function moveBetween(game: Game, from: Square, to: Square): Move | undefined {
  try {
    return game.clone().play({ from, to });
  } catch (error) {
    if (error instanceof DamaError) return undefined;
    throw error;
  }
}
