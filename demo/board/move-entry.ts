// Shows a game on a board, and builds the user's move one landing at a time with `continuations`.

import { type Game, type Move, type Piece, type Square, VARIANTS } from "dama-engine";
import { capitalised, explain, say } from "../dom.js";
import type { Board, Travel } from "./board.js";
import type { Gestures } from "./gestures.js";

export interface Player {
  /** The position on the board. */
  position(): Game;
  /** Why the user may not move now, if so. */
  hindrance(): string | undefined;
  /** Plays a move of which only `rest` has yet to be seen, or throws the reason why not. */
  play(move: Move | string, rest?: Square[]): void;
}

export class MoveEntry implements Gestures {
  /** The chosen piece's square, and its landings so far. */
  #path: Square[] = [];

  constructor(
    private readonly board: Board,
    private readonly player: Player,
  ) {}

  /** Draws the position afresh, with no move begun. */
  show(travel?: Travel): void {
    this.#path = [];
    this.#place(travel);
  }

  #place(travel?: Travel): void {
    const game = this.player.position();
    const [from, at] = [this.#path[0], this.#path.at(-1)];
    const pieces = game
      .pieces()
      .map((piece) => (at && piece.square === from ? { ...piece, square: at } : piece));
    // Where victims leave the board at once, the piece may stand on one's square, and is drawn over it.
    pieces.sort((a, b) => Number(a.color === game.turn) - Number(b.color === game.turn));
    const jumped = game.continuations(this.#path).captured.filter((square) => square !== at);
    this.board.place(pieces, jumped, travel);
    this.#mark();
  }

  #mark(): void {
    const game = this.player.position();
    const path = this.#path;
    const mayMove = !this.player.hindrance();
    const { next } = game.continuations(path);
    const own = game.pieces().filter((piece) => piece.color === game.turn);
    this.board.mark({
      own: mayMove ? [...own.map((piece) => piece.square), ...path.slice(-1)] : [],
      movable: mayMove && !(path.length && next.length) ? game.continuations([]).next : [],
      chosen: path,
      target: path.length ? next : [],
      last: game.history().pop()?.path ?? [],
    });
  }

  #pieceAt(square: Square): Piece | undefined {
    return this.player
      .position()
      .pieces()
      .find((piece) => piece.square === square);
  }

  #pick(square: Square): void {
    const game = this.player.position();
    const hadLanded = this.#path.length > 1;
    this.#path = [square];
    if (hadLanded) this.#place();
    else this.#mark();
    if (game.continuations([square]).next.length) return;

    const moves = game.moves();
    const captures = moves.map((move) => move.notation).join(", ");
    const mustCapture = moves.every((move) => move.captured.length);
    say(
      "notice",
      mustCapture ? `A capture is compulsory: ${captures}` : "That piece has no move",
      true,
    );
  }

  #land(square: Square, isDropped: boolean): void {
    const game = this.player.position();
    const path = [...this.#path, square];
    const { next, move } = game.continuations(path);
    const hop = path.slice(isDropped ? -1 : -2);
    if (next.length) {
      this.#path = path;
      this.#place({ path: hop, taken: [] });
      say("notice", "Choose the next landing");
      return;
    }
    // As text, a capture with landings left out is played too, and anything else is explained.
    const { squares } = VARIANTS[game.variant];
    const text = path.map((at) => squares[at - 1]?.name).join("-");
    try {
      this.player.play(move ?? text, move || isDropped ? hop : undefined);
    } catch (error) {
      if (this.#path.length === 1) this.show();
      explain("notice", error);
    }
  }

  choose(square: Square): void {
    const game = this.player.position();
    const hindrance = this.player.hindrance();
    say("notice", hindrance ?? "");
    if (hindrance) return;

    const piece = this.#pieceAt(square);
    const isLanding = this.#path.length && game.continuations(this.#path).next.includes(square);
    if (isLanding) this.#land(square, false);
    else if (square === this.#path.at(-1)) this.show();
    else if (piece?.color === game.turn) this.#pick(square);
    else if (this.#path.length) this.#land(square, false);
    else if (piece) say("notice", `${capitalised(game.turn)} is to move`, true);
  }

  lift(square: Square): boolean {
    if (this.player.hindrance()) return false;
    if (square === this.#path.at(-1)) return true;
    if (this.#pieceAt(square)?.color !== this.player.position().turn) return false;
    say("notice", "");
    this.#pick(square);
    return true;
  }

  drop(square: Square): void {
    say("notice", "");
    if (this.#path.length) this.#land(square, true);
  }

  cancel(): void {
    say("notice", "");
    this.show();
  }
}
