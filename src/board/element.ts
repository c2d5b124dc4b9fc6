// `<dama-board>`: its attributes, its properties and its life in a document.

import { invalid } from "../checks.js";
import { createGame, type Game } from "../game/game.js";
import type { Solution } from "../review/types.js";
import { Board } from "./board.js";
import { loadLanguage } from "./languages.js";
import { reflectAttributes } from "./properties.js";
import {
  ATTRIBUTES,
  checkRemaining,
  settingsOf,
  SETUP_ATTRIBUTES,
  setupOf,
  SWITCHES,
} from "./settings.js";
import { STYLE } from "./style.js";
import { adoptStyle, languageOf, moveIn, watch } from "./surroundings.js";
import { checkArrows, checkGame, checkHighlights } from "./svg.js";
import type { Arrow, BoardWords, Highlight, Remaining } from "./types.js";
import { Words } from "./words.js";

const TAG = "dama-board";
const PROPERTIES = ["game", "arrows", "highlights", "words", "remaining", "puzzle"];

/** Defines the element, unless there is no DOM or another copy of the package has done so. */
export function defineElement(): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class DamaBoardElement extends HTMLElement {
    static observedAttributes = [...ATTRIBUTES, "lang"];

    readonly #shadow = this.attachShadow({ mode: "open" });
    readonly #board = new Board(this, this.#shadow);
    /** What has changed in this task. A framework sets one property after another, in any order. */
    #changes: Set<"setup" | "game" | "look"> | undefined;
    #updated = Promise.resolve();
    /** The set-up that is loading, which a later one or a given game outdates. */
    #loading: Promise<void> | undefined;
    #solution: Solution | null = null;
    #language = "";
    #translated: Promise<void> | undefined;
    #extended: Promise<void> | undefined;
    #extraStyle = "";
    #stopWatching: (() => void) | undefined;

    connectedCallback(): void {
      moveIn(this.#shadow, [...ATTRIBUTES, ...PROPERTIES], STYLE);
      this.#stopWatching?.();
      this.#stopWatching = watch(
        this,
        () => {
          if (languageOf(this) !== this.#language) this.#change("look");
        },
        () => this.#board.input.cancel(),
      );
      this.#change(this.#board.game || this.#loading ? "look" : "setup");
    }

    disconnectedCallback(): void {
      this.#stopWatching?.();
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
      checkGame(game, "game");
      if (game !== this.#board.game) this.#solution = null;
      this.#board.game = game;
      this.#loading = undefined;
      this.#change("game");
    }

    get puzzle(): Solution | null {
      return this.#solution;
    }

    set puzzle(solution: Solution | null | undefined) {
      if (solution && !(solution as Partial<Solution>).steps?.[0]?.move)
        throw invalid("puzzle", "a Solution with steps", solution);
      if (solution ?? this.#solution) this.#change("setup");
      this.#solution = solution ?? null;
    }

    get arrows(): readonly Arrow[] {
      return this.#board.arrows;
    }

    set arrows(arrows: readonly Arrow[] | null | undefined) {
      this.#board.arrows = checkArrows(arrows ?? [], "arrows");
      this.#change("look");
    }

    get highlights(): readonly Highlight[] {
      return this.#board.highlights;
    }

    set highlights(highlights: readonly Highlight[] | null | undefined) {
      this.#board.highlights = checkHighlights(highlights ?? [], "highlights");
      this.#change("look");
    }

    get remaining(): Remaining | null {
      return this.#board.givenTime ?? this.#board.clocks?.remaining ?? null;
    }

    set remaining(remaining: Remaining | null | undefined) {
      this.#board.givenTime = remaining ? checkRemaining(remaining, "remaining") : undefined;
      this.#change("look");
    }

    get words(): BoardWords {
      return { ...this.#board.words.all };
    }

    set words(words: BoardWords | null | undefined) {
      this.#board.words = new Words(words, this.#board.words.language);
      this.#change("look");
    }

    get ready(): Promise<void> {
      return this.#updated
        .then(() => this.#loading)
        .then(() => this.#translated)
        .then(() => this.#extended);
    }

    takeBack(): boolean {
      if (this.#changes) this.#update();
      return this.#board.takeBack();
    }

    #change(what: "setup" | "game" | "look"): void {
      if (!this.#changes) this.#updated = Promise.resolve().then(this.#update.bind(this));
      (this.#changes ??= new Set()).add(what);
    }

    #update(): void {
      const board = this.#board;
      const changes = this.#changes;
      this.#changes = undefined;
      if (changes?.has("setup") || changes?.has("game")) board.faults.mend("setup");
      if (changes?.has("setup") && (this.#solution ?? !changes.has("game"))) this.#load();
      if (!this.#solution) board.puzzle = undefined;
      this.#translate();
      try {
        board.settings = { ...settingsOf(this), ...board.puzzle?.settings };
        board.faults.mend("settings");
      } catch (error) {
        // While a set-up loads, its faults come first.
        if (!this.#loading) this.#fail("settings", error);
      }
      const { clock, premoves, drawable } = board.settings;
      if (clock || premoves || drawable) this.#extended ??= this.#loadExtras();
      else board.faults.mend("extras");
      if (this.#extraStyle) adoptStyle(this.#shadow, this.#extraStyle);
      // The game that is being replaced is not worth a drawing, or a move by the opponent.
      if (!this.#loading || !this.isConnected) board.draw();
      board.tell();
    }

    #load(): void {
      const board = this.#board;
      const solution = this.#solution;
      const open = async (): Promise<Pick<Board, "game" | "puzzle">> => {
        const game = await createGame(solution ? solution.setup : setupOf(this));
        if (!solution) return { game, puzzle: undefined };
        return { game, puzzle: new (await import("./puzzle.js")).Puzzle(board, game, solution) };
      };
      const loading: Promise<void> = open().then(
        (opened) => {
          if (this.#loading !== loading) return;
          Object.assign(board, opened);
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

    async #loadExtras(): Promise<void> {
      const board = this.#board;
      try {
        this.#extraStyle = await board.loadExtras();
        board.faults.mend("extras");
        this.#update();
      } catch (error) {
        this.#extended = undefined;
        board.fail("extras", error, this.#change.bind(this, "look"));
      }
    }

    #translate(): void {
      const language = languageOf(this);
      if (language === this.#language) return;
      this.#language = language;
      this.#translated = loadLanguage(language).then((phrases) => {
        if (language !== this.#language) return;
        this.#board.words = new Words(this.#board.words.given, phrases);
        this.#update();
      });
    }

    #fail(kind: "setup" | "settings", error: unknown): void {
      this.#board.fail(kind, error, this.#change.bind(this, "setup"));
    }
  }

  reflectAttributes(DamaBoardElement.prototype, ATTRIBUTES, SWITCHES);
  customElements.define(TAG, DamaBoardElement);
}
