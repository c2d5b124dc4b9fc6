// Builds a person's move one landing at a time. The game says what is legal, and why not.

import { Rule } from "../../assembly/contract.js";
import { DamaError, type IllegalMoveReason } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { Move, Square } from "../types.js";
import { hasRule, namesOf } from "./layout.js";
import type { Owner } from "./owner.js";
import { bestTraced, crownedAt, lastSquares, routesThrough } from "./routes.js";
import type { Travel, View } from "./view.js";
import { listed } from "./words.js";

/** What builds a move from the squares that a person picks. */
export interface Hand {
  readonly isBegun: boolean;
  choose(square: Square | undefined): void;
  /** Returns whether the piece may be lifted. */
  lift(square: Square): boolean;
  drop(square: Square | undefined, trail: ReadonlySet<Square>): void;
}

export const refusal = (reason: IllegalMoveReason, text: string, moves: Move[] = []): DamaError =>
  new DamaError("ILLEGAL_MOVE", text, { reason, moves });

export class MoveEntry implements Hand {
  /** Set by `show`, before there are any squares to press. */
  #game!: Game;
  /** The chosen piece's square, and its landings so far. */
  #path: Square[] = [];

  constructor(
    private readonly view: View,
    private readonly board: Owner,
  ) {}

  get isBegun(): boolean {
    return this.#path.length > 0;
  }

  /** Draws a position, in which a piece may have been chosen. */
  show(game: Game, travel: Travel | undefined, chosen: Square[]): void {
    this.#game = game;
    this.#path = chosen;
    this.#place(travel);
  }

  /** Takes a game with the same position, and lets a move or an animation go on. */
  keep(game: Game): void {
    this.#game = game;
    const goesOn = this.board.mayMove() && (this.#path.length < 2 || this.#landings().length);
    this.#select(goesOn ? this.#path : []);
  }

  #place(travel?: Travel): void {
    const game = this.#game;
    const { captured } = game.continuations(this.#path);
    // Victims that leave at once are seen only as they fade. Others stay, dimmed.
    const gone = hasRule(game.variant, Rule.RemoveAtOnce) ? captured.splice(0) : [];
    const [from, at] = [this.#path[0], this.#path.at(-1)];
    const isCrowned = crownedAt(game.variant, game.turn, this.#path) > 0;
    const pieces = game
      .pieces()
      .filter(({ square }) => !gone.includes(square))
      .map((piece) =>
        at && piece.square === from
          ? { ...piece, square: at, king: piece.king || isCrowned }
          : piece,
      );
    travel?.taken.push(...gone.flatMap((square) => game.pieceAt(square) ?? []));
    this.view.place(pieces, captured, travel);
    this.#mark();
  }

  #landings(): Square[] {
    return this.#path.length ? this.#game.continuations(this.#path).next : [];
  }

  /** The legal moves, if every one is a capture. */
  #compulsory(): Move[] {
    const moves = this.#game.moves();
    return moves.every((move) => move.captured.length) ? moves : [];
  }

  #mark(): void {
    const game = this.#game;
    const mayMove = this.board.mayMove();
    const target = mayMove ? this.#landings() : [];
    const movable = mayMove && this.#path.length < 2 ? game.continuations([]).next : [];
    const urgent = !target.length && this.#compulsory().length ? movable : [];
    const last = lastSquares(game);
    this.view.mark({ last, movable, urgent, chosen: this.#path, target }, this.board.words);
  }

  #names(squares: Square[]): string[] {
    return namesOf(this.#game.variant, squares);
  }

  #nextLanding(): string {
    return this.board.words.say("next-landing", {
      squares: this.#names(this.#landings()).join(" / "),
    });
  }

  #refuse(error: DamaError): void {
    if (this.#path.length === 1) this.#select([]);
    this.board.refuse(error);
  }

  #select(path: Square[]): void {
    const hadLanded = this.#path.length > 1 && path !== this.#path;
    this.#path = path;
    if (hadLanded) this.#place();
    else this.#mark();
  }

  /** Chooses the piece on a square, and returns whether it is the mover's. */
  #pick(square: Square): boolean {
    const { words } = this.board;
    const { turn } = this.#game;
    const piece = this.#game.pieceAt(square);
    if (piece?.color === turn) this.#select([square]);
    else if (piece) {
      const colors = { color: words.say(otherColor(turn)), turn: words.say(turn) };
      this.#refuse(refusal("wrong-turn", words.say("not-your-piece", colors)));
    }
    return piece?.color === turn;
  }

  /** The piece stays chosen, so that trying a landing gets the very rule. */
  #sayIfStuck(): void {
    if (this.#landings().length) return;
    const { words } = this.board;
    const moves = this.#compulsory();
    this.board.refuse(
      moves.length
        ? refusal("must-capture", words.say("other-must-capture", { moves: listed(moves) }), moves)
        : refusal("no-such-move", words.say("cannot-move")),
    );
  }

  /** The game's refusal, in the board's words. */
  #explained(error: DamaError): DamaError {
    const { words } = this.board;
    if (error.code === "AMBIGUOUS_MOVE") {
      return Object.assign(error, { message: words.say("which-route") });
    }
    if (this.#path.length < 2) return Object.assign(error, { message: words.refusal(error) });
    // In mid-capture, the landings say all that there is to say about a square that is no jump.
    if (!error.rule || ["keep-jumping", "land-on-empty"].includes(error.rule)) {
      return refusal("unfinished-capture", this.#nextLanding());
    }
    return Object.assign(error, { message: `${words.refusal(error)}. ${this.#nextLanding()}` });
  }

  /** Takes a capture some landings further, of which `unseen` has yet to be shown. */
  #advance(path: Square[], unseen: Square[]): void {
    this.#path = path;
    this.#place({ paths: [unseen], taken: [] });
    this.board.messages.speak(this.#nextLanding());
  }

  /** A square on which no one move ends may still be some landings along a capture. */
  #landPartWay(square: Square, error: DamaError, trail?: ReadonlySet<Square>): void {
    const begun = this.#path;
    const routes = error.code === "ILLEGAL_MOVE" ? routesThrough(this.#game, begun, square) : [];
    const route = routes.length > 1 ? trail && bestTraced(routes, trail) : routes[0];
    if (route) this.#advance(route.path, route.path.slice(trail ? -1 : begun.length - 1));
    else if (routes.length) {
      this.#refuse(refusal("unfinished-capture", this.board.words.say("which-route")));
    } else this.#refuse(this.#explained(error));
  }

  /** `trail` is that of a drag. */
  #land(square: Square | undefined, trail?: ReadonlySet<Square>): void {
    if (!square) {
      this.#refuse(refusal("unreadable", this.board.words.say("light-square")));
      return;
    }
    const path = [...this.#path, square];
    const { next, move } = this.#game.continuations(path);
    const hop = path.slice(trail ? -1 : -2);
    if (next.length) {
      this.#advance(path, hop);
      return;
    }
    let found = move ?? (trail && this.#traced(square, trail));
    try {
      // As text, a capture with landings left out is found too, and anything else is explained.
      found ??= this.#game.clone().play(this.#names(path).join("-"));
    } catch (error) {
      if (!(error instanceof DamaError)) throw error;
      this.#landPartWay(square, error, trail);
      return;
    }
    this.board.play(found, move || trail || path.length > 2 ? hop : found.path);
  }

  /** The capture, from the piece's start, whose route a drag followed better than any other's. */
  #traced(to: Square, trail: ReadonlySet<Square>): Move | undefined {
    const passed = new Set([...trail, ...this.#path]);
    const { captured } = this.#game.continuations(this.#path);
    const moves = this.#game
      .moves()
      .filter((move) => move.from === this.#path[0] && move.to === to)
      .filter((move) => captured.every((square) => move.captured.includes(square)));
    return bestTraced(moves, passed);
  }

  choose(square: Square | undefined): void {
    const path = this.#path;
    const isOwn = square && this.#game.pieceAt(square)?.color === this.#game.turn;
    if (square && this.#landings().includes(square)) this.#land(square);
    else if (square && square === path[0]) this.#select([]);
    else if (square && square === path.at(-1)) this.board.messages.speak(this.#nextLanding());
    else if (path.length > 1 || (path.length && !isOwn)) this.#land(square);
    else if (square && this.#pick(square)) this.#sayIfStuck();
  }

  lift(square: Square): boolean {
    if (square === this.#path.at(-1)) return true;
    if (this.#path.length < 2) return this.#pick(square);
    this.#refuse(refusal("unfinished-capture", this.#nextLanding()));
    return false;
  }

  drop(square: Square | undefined, trail: ReadonlySet<Square>): void {
    if (!this.isBegun) return;
    // A piece that is put back where it was is chosen, unless it has been round a circular capture.
    const isPutBack = square && square === this.#path.at(-1) && !this.#traced(square, trail);
    if (isPutBack) this.#sayIfStuck();
    else this.#land(square, trail);
  }

  cancel(): void {
    this.#select([]);
  }
}
