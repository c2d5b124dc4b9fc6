// Gives each gesture to the move that it is part of: one made now, or one made in the opponent's time.

import type { Game } from "../game/game.js";
import type { Square } from "../types.js";
import { type Gestures, listen } from "./gestures.js";
import { type Hand, MoveEntry } from "./move-entry.js";
import type { Owner } from "./owner.js";
import type { Premove } from "./premove.js";
import type { Sketch } from "./sketch.js";
import type { Travel, View } from "./view.js";

export class Input implements Gestures {
  /** These two come with the extras. */
  sketch: Sketch | undefined;
  premove: Premove | undefined;
  readonly #entry: MoveEntry;

  constructor(
    private readonly view: View,
    private readonly board: Owner,
  ) {
    this.#entry = new MoveEntry(view, board);
    listen(view, this);
  }

  /** Draws a new position. A piece that was picked up in the opponent's time stays in the hand. */
  show(game: Game, travel?: Travel): void {
    const chosen = this.premove?.follow(game, !!travel) ?? [];
    this.sketch?.clear(false);
    if (!chosen.length) this.view.release();
    this.#entry.show(game, travel, chosen);
  }

  /** Takes a game with the same position, and lets what has been begun go on. */
  keep(game: Game): void {
    this.#entry.keep(game);
    if (!this.board.mayPremove()) this.premove?.cancel();
    this.sketch?.keep();
    if (!this.isBegun) this.view.release();
  }

  get isBegun(): boolean {
    return this.#entry.isBegun || !!this.premove?.isBegun;
  }

  /** Where there is none, the person is told why. */
  #handFor(square: Square | undefined): Hand | undefined {
    if (this.board.mayPremove()) return this.premove;
    const hindrance = this.board.hindrance();
    if (hindrance && square) this.board.refuse(hindrance);
    return hindrance ? undefined : this.#entry;
  }

  choose(square: Square | undefined, isRepeat: boolean): void {
    if (this.board.press(square) && !isRepeat) this.#handFor(square)?.choose(square);
  }

  lift(square: Square): boolean {
    return this.board.press(square) && !!this.#handFor(square)?.lift(square);
  }

  drop(square: Square | undefined, trail: ReadonlySet<Square>): void {
    this.#handFor(square)?.drop(square, trail);
  }

  cancel(): boolean {
    if (!this.isBegun) return false;
    this.view.release();
    this.premove?.cancel();
    this.#entry.cancel();
    return true;
  }
}
