// The game in play: each change redraws the page, saves it, and sets the engine its next task.

import type { Move } from "dama-engine";
import { boardById, explain, say } from "./dom.js";
import type { Match } from "./game/match.js";
import type { Node } from "./game/tree.js";
import { showControls } from "./panel/controls.js";
import { showEvaluation } from "./panel/evaluation.js";
import { showMoves } from "./panel/move-list.js";
import { type Stall, showStatus } from "./panel/status.js";
import { forget, Slot } from "./storage/games.js";
import { preferences } from "./storage/preferences.js";
import { type Task, Thinker } from "./thinking.js";

/** A reply that comes before the user's piece has landed is hard to follow. */
const PAUSE_MS = 220;
const PAUSE_PER_HOP_MS = 230;
const HINT_MS = 600;

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Fires `change` after each update. */
export class Table extends EventTarget {
  readonly board = boardById("board");
  readonly thinker = new Thinker(this.#showThoughts.bind(this), this.#fail.bind(this));
  /** Why Dama is not thinking when it should be. */
  stall: Stall | undefined;
  /** The position that the user has asked a hint for, and the one to analyse without end. */
  #asked: { hint?: Node; deeper?: Node } = {};
  /** What has the processor for now, such as a review. */
  readonly #guests = new Set<string>();
  #slot: Slot;

  constructor(slot: Slot) {
    super();
    this.#slot = slot;
    this.board.words = { "not-your-turn": "It is Dama's turn" };
    this.board.addEventListener("move", ({ detail }) => {
      this.play(detail);
    });
    this.board.addEventListener("press", () => {
      say("notice", "");
    });
    this.board.addEventListener("refused", (event) => {
      event.preventDefault();
      explain("notice", event.detail);
    });
    this.board.addEventListener("end", (event) => {
      event.preventDefault();
    });
    addEventListener("storage", () => void this.#followOtherTab());
  }

  get slot(): Slot {
    return this.#slot;
  }

  get match(): Match {
    return this.#slot.match;
  }

  /** The game before stays in storage, unless there was nothing in it. */
  open(slot: Slot): void {
    const before = this.#slot;
    if (before.isBlank && !before.isBehind && before.id !== slot.id) forget(before.id);
    this.#slot = slot;
    slot.save(true);
    this.change(() => (this.stall = undefined));
  }

  /** The tab in which a move is made asks for Dama's reply, and this one only shows it. */
  async #followOtherTab(): Promise<void> {
    if (!this.#slot.isBehind) return;
    const slot = await Slot.load(this.#slot.id).catch(() => undefined);
    if (slot?.id !== this.#slot.id || slot.isBehind) return;
    this.#slot = slot;
    this.stall = slot.match.isDamasTurn ? "elsewhere" : undefined;
    this.update(false);
  }

  /** Does what the user asked, which outdates any notice. */
  change(action: (match: Match) => unknown): void {
    action(this.match);
    say("notice", "");
    this.update();
  }

  play(move: Move | string): void {
    const { match } = this;
    const before = match.variation;
    this.change(() => {
      match.play(move);
      this.stall = undefined;
    });
    if (match.variation !== before) say("notice", "This is a variation. The game is kept");
  }

  goTo(node: Node | undefined): void {
    if (node) this.change((match) => (match.cursor = node));
  }

  hint(): void {
    this.board.arrows = [];
    this.change(({ cursor }) => (this.#asked.hint = cursor));
  }

  toggleDeeper(): void {
    const { cursor } = this.match;
    const { deeper, ...others } = this.#asked;
    this.#asked = deeper === cursor ? others : { ...others, deeper: cursor };
    cursor.isAnalysed = true;
    this.update();
  }

  retry(): void {
    this.thinker.switchTo([]);
    this.change(() => (this.stall = undefined));
  }

  /** Rests the analysis while something else has the processor. "editor" rests Dama too. */
  rest(guest: string, isResting: boolean): void {
    if (isResting) this.#guests.add(guest);
    else this.#guests.delete(guest);
    this.update();
  }

  update(isOwn = true): void {
    const { match, board } = this;
    if (isOwn && !this.#slot.save()) {
      say("notice", "This browser will not keep the game. Export it, or delete old games", true);
    }
    if (Object.values(this.#asked).some((node) => node !== match.cursor)) this.#asked = {};
    board.game = match.position;
    board.side = match.user ?? null;
    board.opponent = match.user && match.isLive ? "remote" : null;
    board.flipped = match.flipped;
    if (this.thinker.switchTo(...this.#task()) && this.stall === "failed") this.stall = undefined;
    showStatus(match, this.stall);
    showControls(match);
    showMoves(match);
    this.#showThoughts();
    this.dispatchEvent(new Event("change"));
  }

  #showThoughts(): void {
    const { cursor } = this.match;
    const hint = this.#asked.hint === cursor ? cursor.evaluation?.pv[0] : undefined;
    const isNew = hint?.notation !== (this.board.arrows[0] as Move | undefined)?.notation;
    if (isNew) this.board.arrows = hint ? [hint] : [];
    if (isNew && hint) say("notice", `Hint: ${hint.notation}`);
    showEvaluation(this.match, this.#asked.deeper === cursor);
  }

  #fail(error: unknown): void {
    this.stall = "failed";
    showStatus(this.match, this.stall);
    this.dispatchEvent(new CustomEvent("failure", { detail: error }));
  }

  #task(): [purpose: unknown[], task?: Task] {
    const { match, thinker } = this;
    const { cursor, players } = match;
    const { analyse } = preferences.now;
    if (this.#guests.has("editor")) return [["rest"]];
    if (players && match.isDamasTurn && this.stall !== "elsewhere") {
      return [["reply", cursor, players], (signal) => this.#reply(cursor, players.level, signal)];
    }
    if (analyse && this.#asked.deeper && !this.#guests.size) {
      const deepen: Task = async (signal) => {
        await thinker.evaluate(cursor, { timeMs: Infinity }, signal);
        this.toggleDeeper();
      };
      return [["deeper", cursor], deepen];
    }
    if (analyse && !this.#guests.size) {
      return [["analyse", cursor], (signal) => thinker.analyse(cursor, match.line, signal)];
    }
    if (!this.#asked.hint) return [["rest"]];
    return [["hint", cursor], (signal) => thinker.evaluate(cursor, { timeMs: HINT_MS }, signal)];
  }

  async #reply(node: Node, level: number, signal: AbortSignal): Promise<void> {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const hops = Math.max(node.move?.captured.length ?? 0, 1);
    const pause = wait(isStill ? 0 : PAUSE_MS + hops * PAUSE_PER_HOP_MS);
    if (preferences.now.analyse) await this.thinker.glance([node], signal);
    const move = await this.thinker.reply(node, level, signal);
    await pause;
    if (move && !signal.aborted) this.play(move);
  }
}
