// A move that a person enters in the opponent's time. Only its ends are taken, since what will be
// legal is not yet known.

import type { Game } from "../game/game.js";
import type { Square } from "../types.js";
import type { Hand } from "./move-entry.js";
import type { Owner } from "./owner.js";
import type { View } from "./view.js";

export class Premove implements Hand {
  /** The piece's square, and then its end. */
  #ends: Square[] = [];

  constructor(
    private readonly board: Owner,
    private readonly view: View,
  ) {}

  get isBegun(): boolean {
    return this.#ends.length > 0;
  }

  #set(ends: Square[]): void {
    this.#ends = ends;
    this.view.mark({ premove: ends }, this.board.words);
  }

  choose(square: Square | undefined): void {
    const [from, to] = this.#ends;
    if (!square || square === from) this.#set([]);
    else if (!this.lift(square)) this.#set(from && !to ? [from, square] : []);
  }

  lift(square: Square): boolean {
    const { game } = this.board;
    const color = game?.pieceAt(square)?.color;
    const isOwn = !!color && color !== game.turn;
    if (isOwn) this.#set([square]);
    return isOwn;
  }

  drop(square: Square | undefined): void {
    const [from] = this.#ends;
    if (from && square !== from) this.#set(square ? [from, square] : []);
  }

  cancel(): void {
    if (this.isBegun) this.#set([]);
  }

  /** Takes a new position, and returns the square of a piece that is still in the hand, if any. */
  follow(game: Game, isOneMoveOn: boolean): Square[] {
    const [from, to] = this.#ends;
    this.cancel();
    const goesOn = from && isOneMoveOn && game.pieceAt(from)?.color === game.turn;
    if (!goesOn || !this.board.mayMove()) return [];
    if (to) this.#play(game, from, to);
    return to ? [] : [from];
  }

  /** Plays the legal move with these ends, if there is just one, once the page has heard of the opponent's. */
  #play(game: Game, from: Square, to: Square): void {
    const { board } = this;
    queueMicrotask(() => {
      if (JSON.stringify(game) !== JSON.stringify(board.game) || !board.mayMove()) return;
      const [first, other] = game.moves().filter((move) => move.from === from && move.to === to);
      const move = other ? undefined : first;
      const { voice } = board.messages;
      const heard = voice.textContent;
      if (move) board.play(move);
      board.messages.speak(heard, move ? voice.textContent : board.words.say("premove-dropped"));
    });
  }
}
