// The public types of `dama-engine/board`.

import type { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { Solution } from "../review/types.js";
import type { Color, HouseRules, Move, Outcome, Square, VariantInput } from "../types.js";

/** A `Move` is an arrow too. Squares are numbers or names. */
export interface Arrow {
  from: Square | string;
  to: Square | string;
  /** Every square that it turns on, with both ends. */
  path?: readonly (Square | string)[];
  /** Any CSS colour. */
  color?: string;
}

export interface Highlight {
  /** A number or a name. */
  square: Square | string;
  /** Any CSS colour. */
  color?: string;
}

/** What a person has drawn. Its lists will do for `arrows` and `highlights`. */
export interface Drawing {
  arrows: Arrow[];
  rings: Highlight[];
}

/** Each side's time, in ms. */
export type Remaining = Record<Color, number>;

/**
 * The board's colours. On the element, each is the CSS property `--dama-NAME`.
 *
 * - `--dama-light` and `--dama-dark` are the squares. A board that is not chequered is dark, with
 *   light lines.
 * - `--dama-white`, `--dama-black` and `--dama-crown` are the pieces.
 * - `--dama-coordinates` is the squares' names. Those on light squares have Black's colour.
 * - `--dama-last` is the last move's squares.
 * - `--dama-hint` is the chosen piece, its landings, and pieces that must capture.
 * - `--dama-arrow` is premoves, and arrows that have no `color`.
 * - `--dama-highlight` is a person's drawing, and highlights that have no `color`.
 */
export type BoardColors = Record<
  | "light"
  | "dark"
  | "white"
  | "black"
  | "crown"
  | "coordinates"
  | "last"
  | "hint"
  | "arrow"
  | "highlight",
  string
>;

/**
 * Phrases by key. `{name}` in one stands for a value. A refusal by the rules is keyed by its
 * `rule`, or else its `reason`, and may use `{moves}`.
 */
export type BoardWords = Record<string, string>;

export interface SvgOptions {
  /** The colour at the bottom; the first mover by default. */
  side?: Color;
  /** The width in pixels; 400 by default. */
  size?: number;
  /** Whether squares show their names, as by default. */
  coordinates?: boolean;
  /** As on the element. A square that is not on the board is `INVALID_OPTION`. */
  arrows?: readonly Arrow[];
  highlights?: readonly Highlight[];
  /** Colours in place of the usual ones, such as `{ dark: "#4f7340" }`. */
  colors?: Partial<BoardColors>;
  /** Phrases for the image's title, which lists the pieces. */
  words?: BoardWords;
}

/**
 * The board's events. They bubble, and `detail` has the value. What your own code does to the game
 * fires nothing. On `end`, `refused`, `failed`, `wrong` and `solved`, `preventDefault()` hides the
 * board's message.
 */
export interface BoardEventMap {
  /** A person or Dama has moved. */
  move: CustomEvent<Move>;
  /** A person tried something that is not allowed. `message` says why, in the board's words. */
  refused: CustomEvent<DamaError>;
  /** That move ended the game or gave a claim, or a flag fell. */
  end: CustomEvent<Outcome>;
  /**
   * A square is clicked, or a drag begins on it. `preventDefault()` makes the board ignore the
   * press, as a position editor needs.
   */
  press: CustomEvent<Square>;
  /** An attribute is wrong, or a download or the engine failed. The board offers to try again. */
  failed: CustomEvent<DamaError>;
  /** A person has changed their drawing. */
  draw: CustomEvent<Drawing>;
  /** In a puzzle, a person tried a move that does not win. It is not played. */
  wrong: CustomEvent<Move>;
  /** The puzzle's last move has been played. */
  solved: CustomEvent<Solution>;
}

/**
 * The `<dama-board>` element. The properties from `variant` to `clock` are attributes too. A change
 * of `variant`, `fen` or `rules` starts a new game.
 *
 * Its colours are the CSS properties of {@link BoardColors}. `--dama-coordinates-size` sizes the
 * squares' names: at least 11px by default, and 0, which hides them, on a board under 15rem.
 * `::part(message)` is the box for messages, which is also `result`, `refusal` or `fault`.
 * `::part(piece)` is also `white` or `black`, and `man` or `king`. `::part(clock)` has its side's
 * colour too, and may be `running` and `low`.
 */
export interface DamaBoard extends HTMLElement {
  /** `international` by default. */
  variant: VariantInput | null;
  /** Where the game begins. */
  fen: string | null;
  /** House rules, as `capture=optional,flyingKings=true`. The property takes an object too. */
  get rules(): string | null;
  set rules(rules: HouseRules | string | null);
  /**
   * A level from 1 to 10, at which Dama plays the other side. With `remote`, the other side's moves
   * come from your code. Without it, people move both sides. Only a board with a level loads an
   * engine. Each such board has its own, and frees it when it leaves the document.
   */
  get opponent(): string | null;
  set opponent(opponent: number | string | null);
  /** The person's colour, which is shown at the bottom; the first mover by default. */
  side: Color | null;
  /** Turns the board round, and leaves the sides as they are. */
  flipped: boolean;
  /** Makes the board a diagram, which takes no input. */
  readonly: boolean;
  /**
   * Lets a person enter a move, by its ends, in the opponent's time. It is played if then legal.
   */
  premoves: boolean;
  /** Lets the right button draw arrows and rings, which last until a click or a move. */
  drawable: boolean;
  /**
   * Seconds and increment, as `300+3`. The clocks start with the first move, each in a strip beside
   * the board, and a fallen flag ends the game.
   */
  clock: string | null;
  /** Null with no clock. Set it to follow a server's clocks. */
  remaining: Remaining | null;
  /**
   * The board's game, or `null` until it has loaded. Set it to show another; one that is a move
   * further on is animated. It outranks a `variant`, `fen` or `rules` that is set at the same time.
   */
  game: Game | null;
  /**
   * A winning solution to play. The person plays the winner, and the board the defence, with no
   * engine. A move among a step's `others` solves it at once, as the solution has no line after it.
   * It outranks `variant`, `fen`, `rules`, `side`, `opponent` and `clock`. Setting it again starts
   * it afresh, and setting `game` ends it.
   */
  puzzle: Solution | null;
  /** Resolves once the set-up, language and other parts that are now asked for have loaded, or have failed to. */
  readonly ready: Promise<void>;
  /** Arrows to draw. They stay until you set others. */
  arrows: readonly Arrow[];
  /** Squares to tint. */
  highlights: readonly Highlight[];
  /** Reading it gives every phrase by its key. Set it to those that you want to replace. */
  words: BoardWords;

  /** Goes back to the person's last turn, clocks and all, and returns whether there was one. */
  takeBack(): boolean;

  addEventListener<Type extends keyof BoardEventMap>(
    type: Type,
    listener: (event: BoardEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<EventTarget["addEventListener"]>): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "dama-board": DamaBoard;
  }
}
