// The public types of `dama-engine/viewer`.

import type { DamaError } from "../errors.js";
import type { Study } from "../study/types.js";
import type { Move, VariantInput } from "../types.js";

/** Phrases by key, the board's among them. `{name}` in one stands for a value. */
export type ViewerWords = Record<string, string>;

/**
 * What the three elements share. Each fires `step` when a person moves the cursor with it. `lang`,
 * `words`, the `failed` event and the board's colours work as on the board. `--dama-accent` and
 * `--dama-on-accent` colour the current move.
 */
export interface DamaStudyElement extends HTMLElement {
  /** The study that it shows, or `null` until `ready` resolves. You may set it. */
  study: Study | null;
  words: ViewerWords;
  /** Resolves once its study is shown, in its language, or has failed to load. */
  readonly ready: Promise<void>;

  addEventListener(
    type: "failed",
    listener: (event: CustomEvent<DamaError>) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener<Type extends keyof HTMLElementEventMap>(
    type: Type,
    listener: (event: HTMLElementEventMap[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(...given: Parameters<EventTarget["addEventListener"]>): void;
}

/** The `<dama-viewer>` element. A study that is set is shown until the PDN or `game` changes. */
export interface DamaViewer extends DamaStudyElement {
  /** The URL of a PDN file. With neither this nor `pdn`, the element's own text is read. */
  src: string | null;
  /** PDN text. */
  pdn: string | null;
  /** Which game of the file to show, from 1. */
  get game(): string | null;
  set game(game: number | string | null);
  /** As for `readPdn`. */
  variant: VariantInput | null;
  /** As for `readPdn`. */
  encoding: string | null;
  /** Turns the board round. */
  flipped: boolean;
  /**
   * Shows a forecast, a graph and the best line, and offers a review. Only this loads an engine.
   */
  analyse: boolean;
}

/** The `<dama-moves>` element. */
export interface DamaMoves extends DamaStudyElement {
  /** Does what a key does in the list, such as "ArrowRight" or "End", and returns whether it did anything. */
  step(key: string): boolean;
}

/** What the engine makes of a position. */
export interface Evaluation {
  /** Whom it favours, in words; empty once the game is over. */
  forecast: string;
  /** White's part of a bar, from 0 to 1. */
  share: number;
  /** The best move, once the search has had time to steady. */
  move: Move | null;
}

/** The `<dama-analysis>` element. It fires `evaluation` when that changes, and `review` when a review changes the study. */
export interface DamaAnalysis extends DamaStudyElement {
  /** Stops the search. A review can still be asked for. */
  paused: boolean;
  /** Of the cursor's position; null until something is known. */
  readonly evaluation: Evaluation | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "dama-analysis": DamaAnalysis;
    "dama-moves": DamaMoves;
    "dama-viewer": DamaViewer;
  }
}
