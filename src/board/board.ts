// A game on a board: whose turn it is, what is said and fired, and when the opponent moves.

import type { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor, VARIANTS } from "../notation/squares.js";
import type { Color, Move, Outcome, Square } from "../types.js";
import type { ClockFaces } from "./clock-faces.js";
import { html, setAttributes } from "./dom.js";
import { type FaultKind, Faults } from "./faults.js";
import { Input } from "./input.js";
import { Layout } from "./layout.js";
import { type Message, Messages } from "./messages.js";
import { refusal } from "./move-entry.js";
import { Opponent } from "./opponent.js";
import type { Owner } from "./owner.js";
import type { Puzzle } from "./puzzle.js";
import type { Settings } from "./settings.js";
import { arrowShapes } from "./shapes.js";
import { stepBetween, travelOf } from "./step.js";
import { THEME } from "./style.js";
import type { Arrow, BoardEventMap, Highlight, Remaining } from "./types.js";
import { View } from "./view.js";
import { Words } from "./words.js";

const stateOf = (game: Game | undefined): string => JSON.stringify(game);

export class Board implements Owner {
  game: Game | undefined;
  settings: Settings = {};
  words = new Words();
  arrows: readonly Arrow[] = [];
  highlights: readonly Highlight[] = [];
  /** What the page has set the clocks to, until the next drawing takes it. */
  givenTime: Remaining | undefined;
  readonly #view = new View();
  readonly input: Input = new Input(this.#view, this);
  clocks: ClockFaces | undefined;
  puzzle: Puzzle | undefined;
  readonly faults = new Faults((error) => this.fire("failed", error));
  readonly messages = new Messages();
  readonly #room = html("div", "room");
  readonly #frame = html("div", "frame");
  readonly #keys = html("div", "", { id: "keys", hidden: "" });
  readonly #opponent = new Opponent();
  /** A copy of the game as it is drawn, since the page may change `game` at any time. */
  #shown: Game | undefined;
  #layoutKey = "";
  /** What the opponent was last asked, so that it is asked once. */
  #question = "";
  /** The state whose result is not to be shown, as the page has taken that over or may yet do so. */
  #hushed = "";

  constructor(
    private readonly host: HTMLElement,
    shadow: ShadowRoot,
  ) {
    const { box, voice } = this.messages;
    this.#frame.append(this.#view.root, this.#keys, box, voice);
    shadow.append(this.#room, this.#frame);
  }

  /** Returns false if a listener has taken the matter over. */
  fire<Type extends keyof BoardEventMap>(
    type: Type,
    detail: BoardEventMap[Type]["detail"],
  ): boolean {
    const cancelable = type !== "move" && type !== "draw";
    const init = { detail, bubbles: true, composed: true, cancelable };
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

  hindrance(): DamaError | undefined {
    const game = this.#shown;
    const outcome = game?.outcome();
    if (game && outcome?.final) {
      const result = this.#resultOf(game, outcome);
      return refusal("game-over", this.words.say("over", { result }));
    }
    if (!game || !this.settings.opponent || game.turn === this.#sideIn(game)) return undefined;
    return refusal("wrong-turn", this.words.say("not-your-turn"));
  }

  mayMove(): boolean {
    return !!this.#shown && !this.settings.readonly && !this.hindrance();
  }

  mayPremove(): boolean {
    const { premoves, readonly } = this.settings;
    return !!premoves && !readonly && this.hindrance()?.reason === "wrong-turn";
  }

  press(square: Square | undefined): boolean {
    this.catchUp();
    if (!this.#shown || this.settings.readonly || this.puzzle?.isSolved) return false;
    this.messages.endFlash();
    return !square || this.fire("press", square);
  }

  refuse(error: DamaError): void {
    if (this.fire("refused", error)) this.messages.flash(error.message);
  }

  fail(kind: FaultKind, cause: unknown, retry: () => void): void {
    this.faults.add(kind, cause, retry);
    this.tell();
  }

  #result(): Message | undefined {
    const game = this.#shown;
    const outcome = game?.outcome();
    if (!game || !outcome || stateOf(game) === this.#hushed) return undefined;
    // A diagram may show any position, and a record may go on past a claim.
    const { moves, ended } = game.toJSON();
    if (this.settings.readonly && !(outcome.final && (moves?.length || ended))) return undefined;
    return { kind: "result", text: this.#resultOf(game, outcome) };
  }

  /** Shows what is wrong, or else how the game has ended. `news` is only spoken. */
  tell(news?: string): void {
    this.messages.stand(
      this.faults.message(this.words) ?? this.puzzle?.message ?? this.#result(),
      news,
    );
  }

  play(move: Move, unseen = move.path): void {
    const { game } = this;
    if (!game || this.catchUp() || this.#endOnTime() || this.puzzle?.refuses(game, move)) return;
    game.play(move);
    // Against Dama there is nobody to ask, so a claim is taken.
    if (this.#level && game.outcome()?.final === false) game.claim();
    this.#publish(game, move, unseen);
  }

  /** Gives the style sheet that they need. */
  async loadExtras(): Promise<string> {
    const { ClockFaces, extraStyle, Premove, Sketch } = await import("./extras.js");
    this.input.premove = new Premove(this, this.#view);
    this.input.sketch = new Sketch(this, this.#view, THEME, arrowShapes);
    this.clocks = new ClockFaces(this.#view.root, this.#endOnTime.bind(this));
    return extraStyle(THEME);
  }

  /** Ends the game if a flag has fallen, and returns whether one had. */
  #endOnTime(): boolean {
    const { game } = this;
    this.catchUp();
    if (!game || !this.clocks?.hasFlagFallen) return false;
    game.timeOut(game.turn);
    this.#publish(game);
    return true;
  }

  /** Draws a change that the board itself has made to the game, and tells the page. */
  #publish(game: Game, move?: Move, unseen?: Square[]): void {
    const outcome = game.outcome();
    const state = (this.#hushed = stateOf(game));
    this.draw(unseen);
    if (move) this.fire("move", move);
    // A listener may have taken the move back, or begun another game.
    const stands = (): boolean => stateOf(this.game) === state;
    if (outcome && stands() && !this.fire("end", outcome)) return;
    if (this.#hushed === state) this.#hushed = "";
    if (outcome && stands()) this.tell(move && this.words.move(game, move));
  }

  takeBack(): boolean {
    const { game } = this;
    if (!game) return false;
    const { moves = [], ended } = game.toJSON();
    const isPersons = !this.settings.opponent || game.turn === this.#sideIn(game);
    // A turn that was cut short, as by the flag, is itself the last one.
    const isCutShort = ended && !("claimed" in ended) && isPersons;
    const plies = isCutShort ? 0 : isPersons && this.settings.opponent ? 2 : 1;
    if (plies + (this.puzzle?.firstPly ?? 0) > moves.length) return false;
    for (let left = ended ? plies + 1 : plies; left > 0; left--) game.undo();
    this.draw();
    return true;
  }

  /** Draws the game if the page has changed it, and returns whether it had. */
  catchUp(): boolean {
    const isStale = stateOf(this.game) !== stateOf(this.#shown);
    if (isStale) this.draw();
    return isStale;
  }

  /** Brings everything up to date. Of a new move, only `unseen` is animated. */
  draw(unseen?: Square[]): void {
    const { words } = this;
    const [before, game] = [this.#shown, this.game?.clone()];
    if (!game) return;
    this.#shown = game;
    const { flipped, clock, readonly = false } = this.settings;
    const bottom = flipped ? otherColor(this.#sideIn(game)) : this.#sideIn(game);
    const layoutKey = [game.variant, bottom, readonly].join();
    if (layoutKey !== this.#layoutKey) {
      const layout = new Layout(game.variant, bottom);
      this.#view.layOut(layout, readonly);
      this.#room.style.cssText =
        this.#frame.style.cssText = `--ratio: ${layout.columns / layout.rows}; --columns: ${layout.columns}`;
    }
    this.#layoutKey = layoutKey;

    const isNewPosition = game.variant !== before?.variant || game.fen() !== before.fen();
    const move = isNewPosition && before ? stepBetween(before, game) : undefined;
    if (isNewPosition)
      this.input.show(game, before && move && travelOf(before, game, move, unseen));
    else this.input.keep(game);
    this.#view.point(this.arrows, this.highlights);

    this.puzzle?.follow(game, this.#view.restsAt);
    this.clocks?.follow(game, clock, this.givenTime);
    this.clocks?.show([otherColor(bottom), bottom], words);
    if (this.clocks || !clock) this.givenTime = undefined;
    this.#room.classList.toggle("timed", !!clock);

    this.#keys.textContent = readonly ? words.position(game) : words.say("keys");
    setAttributes(this.#view.root, {
      role: readonly ? "img" : "group",
      "aria-label": words.say("board"),
      "aria-describedby": "keys",
    });
    if (stateOf(game) !== stateOf(before)) this.messages.endFlash();
    this.faults.mend("engine");
    this.tell(move && words.move(game, move));
    this.#askOpponent(game);
  }

  /** Has the engine think if it is its turn, and frees it if it has no more to do here. */
  #askOpponent(game: Game): void {
    const level = this.host.isConnected ? this.#level : undefined;
    const isItsTurn = level && game.turn !== this.#sideIn(game) && !game.outcome()?.final;
    const question = isItsTurn ? `${level} ${stateOf(game)}` : "";
    if (level) this.#opponent.prepare();
    else this.#opponent.free();
    if (question === this.#question) return;
    this.#question = question;
    this.#opponent.stop();
    if (!isItsTurn) return;

    this.#opponent
      .reply(game, level, this.#view.restsAt, () => this.clocks?.forSearch)
      .then(
        (move) => {
          if (move) this.play(move);
        },
        (error: unknown) => {
          this.#question = "";
          this.fail("engine", error, () => {
            this.draw();
          });
        },
      );
  }
}
