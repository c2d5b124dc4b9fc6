// `<dama-board>`: its attributes, its properties and its life in a document.

import { invalid } from "../checks.js";
import { createGame, type Game } from "../game/game.js";
import { Board } from "./board.js";
import {
  ATTRIBUTES,
  reflectAttributes,
  settingsOf,
  SETUP_ATTRIBUTES,
  setupOf,
} from "./settings.js";
import { STYLE } from "./style.js";
import { checkArrows, isGame } from "./svg.js";
import type { Arrow, BoardWords } from "./types.js";
import { Words } from "./words.js";

const TAG = "dama-board";

/** Defines the element, unless there is no DOM or another copy of the package has done so. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;
  let sheet: CSSStyleSheet | undefined;

  class DamaBoardElement extends HTMLElement {
    static observedAttributes = ATTRIBUTES;

    readonly #board: Board;
    /** What has changed in this task. A framework sets one property after another, in any order. */
    #changes: Set<"setup" | "game" | "look"> | undefined;
    #updated = Promise.resolve();
    /** The set-up that is loading, which a later one or a given game outdates. */
    #loading: Promise<void> | undefined;
    /** What the message on the board, if any, finds fault with. */
    #fault: "setup" | "settings" | undefined;

    constructor() {
      super();
      const shadow = this.attachShadow({ mode: "open" });
      // Unlike a style element, this needs nothing of a content security policy.
      if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
      shadow.adoptedStyleSheets = [sheet];
      this.#board = new Board(this, shadow);
    }

    connectedCallback(): void {
      // What was set before the element was defined hides its accessors.
      for (const name of [...ATTRIBUTES, "game", "arrows", "words"]) {
        if (!Object.hasOwn(this, name)) continue;
        const value: unknown = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      this.#change(this.#board.game || this.#loading ? "look" : "setup");
    }

    disconnectedCallback(): void {
      this.#change("look");
    }

    attributeChangedCallback(name: string, before: string | null, now: string | null): void {
      if (before !== now) this.#change(SETUP_ATTRIBUTES.includes(name) ? "setup" : "look");
    }

    get game(): Game | null {
      // So that `board.game.play(move)` shows.
      queueMicrotask(() => this.#board.catchUp());
      return this.#board.game ?? null;
    }

    set game(game: Game | null | undefined) {
      if (game === null || game === undefined) return;
      if (!isGame(game)) throw invalid("game", "a Game from createGame", game);
      this.#board.game = game;
      this.#loading = undefined;
      this.#change("game");
    }

    get arrows(): readonly Arrow[] {
      return this.#board.arrows;
    }

    set arrows(arrows: readonly Arrow[] | null | undefined) {
      this.#board.arrows = checkArrows(arrows ?? [], "arrows");
      this.#change("look");
    }

    get words(): BoardWords {
      return { ...this.#board.words.all };
    }

    set words(words: BoardWords | null | undefined) {
      this.#board.words = new Words(words);
      this.#change("look");
    }

    get ready(): Promise<void> {
      return this.#updated.then(() => this.#loading);
    }

    #change(what: "setup" | "game" | "look"): void {
      if (!this.#changes) this.#updated = Promise.resolve().then(this.#update.bind(this));
      (this.#changes ??= new Set()).add(what);
    }

    #update(): void {
      const board = this.#board;
      const changes = this.#changes;
      this.#changes = undefined;
      const isMended = this.#fault === "settings" || changes?.has("setup") || changes?.has("game");
      if (this.#fault && isMended) {
        this.#fault = undefined;
        board.clearMessage();
      }
      if (changes?.has("setup") && !changes.has("game")) this.#load();
      try {
        board.settings = settingsOf(this);
      } catch (error) {
        board.askOpponent();
        if (!this.#loading) this.#fail("settings", error);
        return;
      }
      // The game that is being replaced is not worth a drawing, or a move by the opponent.
      if (!this.#loading || !this.isConnected) board.draw();
    }

    #load(): void {
      const loading: Promise<void> = Promise.resolve()
        .then(() => createGame(setupOf(this)))
        .then(
          (game) => {
            if (this.#loading !== loading) return;
            this.#board.game = game;
            this.#loading = undefined;
            this.#update();
          },
          (error: unknown) => {
            if (this.#loading !== loading) return;
            this.#loading = undefined;
            this.#fail("setup", error);
          },
        );
      this.#loading = loading;
    }

    #fail(fault: "setup" | "settings", error: unknown): void {
      this.#fault = fault;
      this.#board.fail(error, this.#change.bind(this, "setup"));
    }
  }

  reflectAttributes(DamaBoardElement.prototype);
  customElements.define(TAG, DamaBoardElement);
}
