// The game in play: each change redraws the page, saves it, and sets the engine its next task.

import { type Engine, type Move, type Piece, type Square, VARIANTS } from "dama-engine";
import { Board, type Travel } from "./board/board.js";
import { listen } from "./board/gestures.js";
import { MoveEntry, type Player } from "./board/move-entry.js";
import { byId, element, enable, explain, say } from "./dom.js";
import type { Match, Preferences } from "./match.js";
import { showGraph } from "./panel/evaluation.js";
import { showMoves } from "./panel/move-list.js";
import { statusOf, titleOf } from "./panel/status.js";
import { save } from "./storage.js";
import { analyse, fillGraph, glance, hint, reply } from "./thinking.js";

/** A reply that comes sooner is hard to follow. */
const PAUSE_MS = 200;

function travelOf(move: Move, before: Piece[], path = move.path): Travel {
  return {
    path,
    taken: move.captured.flatMap((at) => before.filter(({ square }) => square === at)),
  };
}

export class Table implements Player {
  readonly #board = new Board(element("board"));
  readonly #entry = new MoveEntry(this.#board, this);
  #task = new AbortController();

  constructor(
    private readonly engine: Engine,
    public match: Match,
    readonly preferences: Preferences,
  ) {
    listen(this.#board, this.#entry);
  }

  position(): Match["shown"] {
    return this.match.shown;
  }

  get #isDamasTurn(): boolean {
    const { game, isLive } = this.match;
    return isLive && !game.outcome() && ![game.turn, "both"].includes(this.preferences.side);
  }

  /** The user's last turn before this one, or less than 0 if there was none. */
  get #undoPly(): number {
    const { match, preferences } = this;
    if (match.game.toJSON().ended) return match.length;
    const last = match.length - 1;
    return [match.turnAt(last), "both"].includes(preferences.side) ? last : last - 1;
  }

  hindrance(): string | undefined {
    if (!this.match.isLive) return "To move in an earlier position, choose “Play from here”";
    if (this.match.game.outcome()) return "The game is over";
    return this.#isDamasTurn ? "It is Dama's turn" : undefined;
  }

  play(move: Move | string, rest?: Square[]): void {
    const before = this.match.shown.pieces();
    this.update(travelOf(this.match.play(move), before, rest));
  }

  goTo(ply: number): void {
    const { match } = this;
    const before = match.shown.pieces();
    const move = ply === match.ply + 1 ? match.game.history()[ply - 1] : undefined;
    match.goTo(ply);
    say("notice", "");
    this.update(move && travelOf(move, before));
  }

  undo(): void {
    this.match.cutAt(this.#undoPly);
    this.update();
  }

  resign(): void {
    const { side } = this.preferences;
    this.match.game.resign(side === "both" ? this.match.game.turn : side);
    this.match.source = undefined;
    this.update();
  }

  hint(): void {
    this.#start(async (signal) => {
      const move = await hint(this.engine, this.match, signal);
      if (move) say("notice", `Hint: ${move.notation}`);
      this.#board.point(move?.path ?? []);
      // A deeper search could leave the best line at odds with the arrow.
      if (this.preferences.analyse) await fillGraph(this.engine, this.match, signal);
    });
  }

  /** Rests the engine while `work` has the processor. */
  async whileResting(work: () => Promise<void>): Promise<void> {
    this.#task.abort();
    try {
      await work();
    } finally {
      this.#start((signal) => this.#think(signal));
    }
  }

  update(travel?: Travel): void {
    this.#draw(travel);
    save(this.match, this.preferences);
    this.#start((signal) => this.#think(signal));
  }

  #start(task: (signal: AbortSignal) => Promise<void>): void {
    this.#task.abort();
    this.#task = new AbortController();
    const { signal } = this.#task;
    task(signal).catch((error: unknown) => {
      if (!signal.aborted) explain("notice", error);
    });
  }

  async #think(signal: AbortSignal): Promise<void> {
    const { engine, match, preferences } = this;
    if (preferences.analyse) await glance(engine, match, signal);
    if (this.#isDamasTurn) {
      const [move] = await Promise.all([
        reply(engine, match, preferences.level, signal),
        this.#board.settled(PAUSE_MS),
      ]);
      signal.throwIfAborted();
      say("notice", "");
      if (move) this.play(move);
    } else if (preferences.analyse) {
      await analyse(engine, match, signal);
    }
  }

  #draw(travel?: Travel): void {
    const { match, preferences } = this;
    const { game, isLive, ply } = match;
    const info = VARIANTS[game.variant];
    this.#board.layOut(info, preferences.flipped);
    this.#board.point([]);
    this.#entry.show(travel);
    showMoves(match);
    showGraph(match);
    say("title", titleOf(match));
    say("status", statusOf(match, preferences));
    const fen = byId("fen", HTMLInputElement);
    const isBeingEdited = document.activeElement === fen && fen.value !== fen.defaultValue;
    fen.defaultValue = match.shown.fen();
    if (!isBeingEdited) fen.value = fen.defaultValue;
    byId("side", HTMLSelectElement).value = preferences.side;

    const bar = element("bar");
    bar.classList.toggle("black-below", (info.firstMover === "black") !== preferences.flipped);
    bar.style.visibility = preferences.analyse ? "" : "hidden";
    element("analysis").hidden = !preferences.analyse;
    element("resume").hidden = isLive;
    for (const id of ["undo", "resign"]) element(id).hidden = !isLive;
    enable("undo", this.#undoPly >= 0);
    enable("resign", !game.outcome());
    enable("hint", !isLive || !this.hindrance());
    for (const id of ["first", "back"]) enable(id, ply > 0);
    for (const id of ["forward", "last"]) enable(id, !isLive);
  }
}
