// The public types of `dama-engine/board`.

import type { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { Solution } from "../review/types.js";
import type { Color, HouseRules, Move, Outcome, Square, Variant } from "../types.js";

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

/** On the element, each is the CSS property `--dama-NAME`. */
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

/** Phrases by key. `{name}` in one stands for a value. */
export type BoardWords = Record<string, string>;

export interface SvgOptions {
  /** The colour at the bottom; the first mover by default. */
  side?: Color;
  /** Width and height in pixels; 400 by default. */
  size?: number;
  /** Whether squares show their names, as by default. */
  coordinates?: boolean;
  arrows?: readonly Arrow[];
  highlights?: readonly Highlight[];
  colors?: Partial<BoardColors>;
  words?: BoardWords;
}

export interface BoardEventMap {
  move: CustomEvent<Move>;
  refused: CustomEvent<DamaError>;
  end: CustomEvent<Outcome>;
  press: CustomEvent<Square>;
  failed: CustomEvent<DamaError>;
  draw: CustomEvent<Drawing>;
  wrong: CustomEvent<Move>;
  solved: CustomEvent<Solution>;
}

/** The `<dama-board>` element. */
export interface DamaBoard extends HTMLElement {
  variant: Variant | null;
  fen: string | null;
  get rules(): string | null;
  set rules(rules: HouseRules | string | null);
  get opponent(): string | null;
  set opponent(opponent: number | string | null);
  side: Color | null;
  flipped: boolean;
  readonly: boolean;
  premoves: boolean;
  drawable: boolean;
  /** Seconds and increment, as "300+3". */
  clock: string | null;
  /** Null with no clock. Set it to follow a server's clocks. */
  remaining: Remaining | null;
  /** Null until the set-up has loaded. */
  game: Game | null;
  /** The person plays its winning side, and the board the defence. Setting it starts it afresh. */
  puzzle: Solution | null;
  /** Resolves once the set-up, language and other parts that are now asked for have loaded, or have failed to. */
  readonly ready: Promise<void>;
  arrows: readonly Arrow[];
  highlights: readonly Highlight[];
  words: BoardWords;

  /** Goes back to the person's last turn, and returns whether there was one. */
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
