// The game on the board: each change redraws the page, saves it, and asks Dama for any move that is due.

import { createEngine, type Engine, type Move, type MoveInput } from "dama-engine";
import { type Bot, createBot } from "dama-engine/play";
import "dama-engine/viewer";
import type { DamaAnalysis, DamaMoves } from "dama-engine/viewer";
import { attempt, boardById, element, explain, say } from "./dom.js";
import type { PageGame } from "./game/page-game.js";
import { t } from "./language.js";
import { type Stall, showStatus } from "./panel/status.js";
import { forget, Slot } from "./storage/games.js";
import { preferences } from "./storage/preferences.js";

/** A reply that comes before the user's piece has landed is hard to follow. */
const PAUSE_MS = 220;
const PAUSE_PER_HOP_MS = 230;
/** The most of its clock that Dama gives to that pause. */
const PAUSE_SHARE = 0.005;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Fires `change` after each update. */
export class Table extends EventTarget {
  readonly board = boardById("board");
  readonly moves = element("moves") as DamaMoves;
  readonly analysis = element("analysis") as DamaAnalysis;
  /** Why Dama is not thinking when it should be. */
  stall: Stall | undefined;
  /** What has the processor for now, such as the benchmark. */
  readonly #guests = new Set<string>();
  #slot: Slot;
  /** Once it is given it stays, whatever the analysis goes on to find. */
  #hint: { fen: string; move?: Move } | undefined;
  #engine: Promise<Engine> | undefined;
  /** By level. A bot remembers how its games have gone, to know when to offer a draw. */
  readonly #bots: Bot[] = [];
  /** The game that Dama is thinking about, so that it is asked once. */
  #question = "";
  #thinking = new AbortController();

  constructor(slot: Slot) {
    super();
    this.#slot = slot;
    this.board.addEventListener("move", ({ detail }) => {
      attempt(this.play.bind(this, detail));
    });
    this.board.addEventListener("press", say.bind(null, "notice", "", false));
    this.board.addEventListener("refused", (event) => {
      event.preventDefault();
      explain("notice", event.detail);
    });
    this.analysis.addEventListener("review", this.update.bind(this, true));
    this.analysis.addEventListener("evaluation", this.#showHint.bind(this));
    addEventListener("step", this.change.bind(this, undefined));
    addEventListener("storage", () => void this.#followOtherTab());
  }

  get slot(): Slot {
    return this.#slot;
  }

  get pageGame(): PageGame {
    return this.#slot.pageGame;
  }

  /** The game before stays in storage, unless there was nothing in it. */
  open(slot: Slot): void {
    const before = this.#slot;
    if (before.isBlank && !before.isBehind && before.id !== slot.id) forget(before.id);
    this.#slot = slot;
    this.#hint = undefined;
    slot.save(true);
    this.retry();
  }

  /** The tab in which a move is made asks for Dama's reply, and this one only shows it. */
  async #followOtherTab(): Promise<void> {
    if (!this.#slot.isBehind) return;
    const slot = await Slot.load(this.#slot.id).catch(() => undefined);
    if (slot?.id !== this.#slot.id || slot.isBehind) return;
    this.#slot = slot;
    this.stall = slot.pageGame.isDamasTurn ? "elsewhere" : undefined;
    this.update(false);
  }

  /** Does what the user asked, which outdates any notice. */
  change(action?: (pageGame: PageGame) => unknown): void {
    action?.(this.pageGame);
    say("notice", "");
    this.update();
  }

  play(move: MoveInput): void {
    const { pageGame } = this;
    const wasInVariation = pageGame.isInVariation;
    if (pageGame.isLive) this.stall = undefined;
    this.change(pageGame.play.bind(pageGame, move));
    if (pageGame.isInVariation && !wasInVariation) {
      say("notice", t("This is a variation. The game is kept"));
    }
  }

  hint(): void {
    this.change(({ study }) => (this.#hint ??= { fen: study.game.fen() }));
    if (this.#hint?.move) say("notice", t("Hint: {move}", { move: this.#hint.move.notation }));
  }

  retry(): void {
    this.#question = "";
    this.change(() => (this.stall = undefined));
  }

  /** Rests the analysis while something else has the processor. */
  rest(guest: string, isResting: boolean): void {
    if (isResting) this.#guests.add(guest);
    else this.#guests.delete(guest);
    this.update();
  }

  update(isOwn = true): void {
    const { pageGame, board } = this;
    pageGame.follow();
    if (isOwn && !this.#slot.save()) {
      say("notice", t("This browser will not keep the game. Export it, or delete old games"), true);
    }
    board.game = pageGame.position;
    board.side = pageGame.user ?? null;
    board.opponent = pageGame.user && pageGame.isLive ? "remote" : null;
    board.flipped = pageGame.flipped;
    this.moves.study = this.analysis.study = pageGame.study;
    this.#showHint();
    this.#askDama();
    showStatus(pageGame, board.words, this.stall);
    this.dispatchEvent(new Event("change"));
  }

  /** A hint is the analysis's move, so that runs, unseen if need be, until it has one. */
  #showHint(): void {
    if (this.#hint?.fen !== this.pageGame.study.game.fen()) this.#hint = undefined;
    const hint = this.#hint;
    const found = hint && !hint.move && this.analysis.evaluation?.move;
    if (found) say("notice", t("Hint: {move}", { move: (hint.move = found).notation }));
    if (this.board.arrows.length !== Number(!!hint?.move))
      this.board.arrows = hint?.move ? [hint.move] : [];
    const isWanted = preferences.now.analyse && !this.#guests.size;
    this.analysis.paused = !isWanted && (!hint || !!hint.move);
  }

  #askDama(): void {
    const { pageGame } = this;
    const isDue = pageGame.isDamasTurn && this.stall !== "elsewhere";
    const question = isDue ? JSON.stringify(pageGame.referee) : "-";
    if (question === this.#question) return;
    this.#question = question;
    this.#thinking.abort();
    const { signal } = (this.#thinking = new AbortController());
    if (this.stall === "failed") this.stall = undefined;
    if (!isDue) return;
    this.#reply(pageGame, signal).catch((error: unknown) => {
      if (signal.aborted) return;
      showStatus(pageGame, this.board.words, (this.stall = "failed"));
      this.dispatchEvent(new CustomEvent("failure", { detail: error }));
    });
  }

  async #reply({ referee, players }: PageGame, signal: AbortSignal): Promise<void> {
    if (!referee || !players) return;
    const { game } = referee;
    const hops = Math.max(game.history().pop()?.captured.length ?? 0, 1);
    const pause = Math.min(
      PAUSE_MS + hops * PAUSE_PER_HOP_MS,
      referee.remaining(game.turn) * PAUSE_SHARE,
    );
    if (!matchMedia("(prefers-reduced-motion: reduce)").matches) await wait(pause);
    const { level } = players;
    const engine = await (this.#engine ??= createEngine()).catch((error: unknown) => {
      // The network may come back.
      this.#engine = undefined;
      throw error;
    });
    // People like to play a won game out.
    this.#bots[level] ??= createBot(engine, { resigns: false, ...(level && { level }) });
    await this.#bots[level].takeTurn(referee, { signal });
    this.change();
  }
}
