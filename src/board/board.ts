// A game on a board: whose turn it is, what is said and fired, and when the opponent moves.

import { DamaError, messageOf } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor, VARIANTS } from "../notation/squares.js";
import type { Color, Move, Outcome, Square } from "../types.js";
import { html, setAttributes } from "./dom.js";
import { listen } from "./gestures.js";
import { Layout } from "./layout.js";
import { Messages } from "./messages.js";
import { MoveEntry, refusal, type Table } from "./move-entry.js";
import { Opponent } from "./opponent.js";
import type { Settings } from "./settings.js";
import type { Arrow, BoardEventMap } from "./types.js";
import { type Travel, View } from "./view.js";
import { Words } from "./words.js";

/** A reply that comes sooner after a move has landed is hard to follow. */
const PAUSE_MS = 250;

const stateOf = (game: Game | undefined): string => JSON.stringify(game?.toJSON());

export class Board implements Table {
  game: Game | undefined;
  settings: Settings = {};
  words = new Words();
  arrows: readonly Arrow[] = [];
  readonly #view = new View();
  readonly #messages = new Messages();
  readonly #keys = html("div", "", { id: "keys", hidden: "" });
  readonly #entry = new MoveEntry(this.#view, this);
  readonly #opponent = new Opponent();
  /** A copy of the game as it is drawn, since the page may change `game` at any time. */
  #shown: Game | undefined;
  #layoutKey = "";
  /** What the opponent was last asked, so that it is asked once. */
  #question = "";

  constructor(
    private readonly host: HTMLElement,
    shadow: ShadowRoot,
  ) {
    shadow.append(this.#view.root, this.#keys, this.#messages.box, this.#messages.voice);
    listen(this.#view, this.#entry);
  }

  /** Returns false if a listener has taken the matter over. */
  #fire<Type extends keyof BoardEventMap>(
    type: Type,
    detail: BoardEventMap[Type]["detail"],
  ): boolean {
    const init = { detail, bubbles: true, composed: true, cancelable: type !== "move" };
    return this.host.dispatchEvent(new CustomEvent(type, init));
  }

  #sideIn(game: Game): Color {
    return this.settings.side ?? VARIANTS[game.variant].firstMover;
  }

  get #level(): number | undefined {
    const { opponent, readonly } = this.settings;
    return typeof opponent === "number" && !readonly ? opponent : undefined;
  }

  #resultOf(game: Game, outcome: Outcome): string {
    return this.words.result(game, outcome, this.#level ? this.#sideIn(game) : undefined);
  }

  /** Why the person may not move now, if so. */
  #hindrance(game: Game): DamaError | undefined {
    const outcome = game.outcome();
    if (outcome?.final) {
      return refusal(
        "game-over",
        this.words.say("over", { result: this.#resultOf(game, outcome) }),
      );
    }
    if (!this.settings.opponent || game.turn === this.#sideIn(game)) return undefined;
    return refusal("wrong-turn", this.words.say("not-your-turn"));
  }

  mayMove(): boolean {
    return !!this.#shown && !this.settings.readonly && !this.#hindrance(this.#shown);
  }

  admits(square: Square | undefined): boolean {
    this.catchUp();
    if (!this.#shown || this.settings.readonly) return false;
    this.#messages.endFlash();
    if (square && !this.#fire("press", square)) return false;
    const hindrance = this.#hindrance(this.#shown);
    if (hindrance && square) this.refuse(hindrance);
    return !hindrance;
  }

  refuse(error: DamaError): void {
    if (this.#fire("refused", error)) this.#messages.flash(error.message);
  }

  prompt(text: string): void {
    this.#messages.speak(text);
  }

  /** Reports what went wrong, with a button if it is worth another try. */
  fail(cause: unknown, retry: () => void): void {
    const error =
      cause instanceof DamaError
        ? cause
        : new DamaError("ENGINE_FAILED", messageOf(cause), { cause });
    if (!this.#fire("failed", error)) return;
    const text = this.words.say("failed", { message: error.message });
    const button = html("button", "");
    button.textContent = this.words.say("retry");
    button.addEventListener("click", () => {
      this.clearMessage();
      retry();
    });
    this.#messages.speak(text);
    this.#messages.stand(text, ...(error.code === "ENGINE_FAILED" ? [button] : []));
  }

  clearMessage(): void {
    this.#messages.stand();
  }

  play(move: Move, unseen = move.path): void {
    const { game } = this;
    if (!game || this.catchUp()) return;
    game.play(move);
    // Against Dama there is nobody to ask, so a claim is taken.
    if (this.#level && game.outcome()?.final === false) game.claim();
    const outcome = game.outcome();
    this.draw(unseen);
    const state = stateOf(game);
    const result = outcome && this.#resultOf(game, outcome);
    this.#fire("move", move);
    // A listener may have taken the move back, or begun another game.
    const stands = (): boolean => stateOf(this.game) === state;
    if (!outcome || !result || !stands() || !this.#fire("end", outcome) || !stands()) return;
    this.#messages.speak(`${this.words.move(game, move)}. ${result}`);
    this.#messages.stand(result);
  }

  /** Draws the game if the page has changed it, and returns whether it had. */
  catchUp(): boolean {
    const isStale = stateOf(this.game) !== stateOf(this.#shown);
    if (isStale) this.draw();
    return isStale;
  }

  /** The move that leads from what is drawn to the game, if one does. */
  #stepTo(game: Game): Move | undefined {
    const history = game.history();
    const isNext =
      history.length > 0 &&
      game.variant === this.#shown?.variant &&
      game.clone(history.length - 1).fen() === this.#shown.fen();
    return isNext ? history.at(-1) : undefined;
  }

  /** Brings everything up to date. Of a new move, only `unseen` is animated. */
  draw(unseen?: Square[]): void {
    const { game, words } = this;
    if (!game) return;
    const { flipped, readonly = false } = this.settings;
    const bottom = flipped ? otherColor(this.#sideIn(game)) : this.#sideIn(game);
    const layoutKey = [game.variant, bottom, readonly].join();
    const isNewLayout = layoutKey !== this.#layoutKey;
    this.#layoutKey = layoutKey;
    if (isNewLayout) this.#view.layOut(new Layout(game.variant, bottom), readonly);

    const isNewState = stateOf(game) !== stateOf(this.#shown);
    const isNewPosition = game.fen() !== this.#shown?.fen();
    const move = isNewPosition ? this.#stepTo(game) : undefined;
    const travel: Travel | undefined = move && {
      path: unseen ?? move.path,
      taken: move.captured.flatMap((square) => this.#shown?.pieceAt(square) ?? []),
    };
    if (isNewState) this.clearMessage();
    if (move) this.#messages.speak(words.move(game, move));
    this.#shown = game.clone();
    if (isNewLayout || isNewPosition) this.#entry.show(this.#shown, travel);
    else this.#entry.keep(this.#shown);

    this.#view.point(this.arrows);
    this.#keys.textContent = readonly ? words.position(game) : words.say("keys");
    setAttributes(this.#view.root, {
      role: readonly ? "img" : "group",
      "aria-label": words.say("board"),
      "aria-describedby": "keys",
    });
    this.askOpponent();
  }

  /** Has the engine think if it is its turn, and frees it if it has no more to do here. */
  askOpponent(): void {
    const game = this.#shown;
    const level = this.host.isConnected ? this.#level : undefined;
    const isItsTurn = game && level && game.turn !== this.#sideIn(game) && !game.outcome()?.final;
    const question = isItsTurn ? `${level} ${stateOf(game)}` : "";
    if (level) this.#opponent.prepare();
    else this.#opponent.free();
    if (question === this.#question) return;
    this.#question = question;
    this.#opponent.stop();
    if (!isItsTurn) return;

    const waitMs = Math.max(this.#view.restsAt - performance.now(), 0) + PAUSE_MS;
    this.#opponent.reply(game, level, waitMs).then(
      (move) => {
        if (move) this.play(move);
      },
      (error: unknown) => {
        this.#question = "";
        this.fail(error, this.askOpponent.bind(this));
      },
    );
  }
}
