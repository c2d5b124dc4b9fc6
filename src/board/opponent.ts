// The engine behind `opponent`. Nothing of it is downloaded until a board asks for it.

import type { Engine, SearchOptions } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move } from "../types.js";

/** A reply that comes sooner after a move has landed is hard to follow. */
const PAUSE_MS = 250;
/** No more than this share of its clock is spent on waiting. */
const PAUSE_SHARE = 0.01;

export class Opponent {
  #engine: Promise<Engine> | undefined;
  #search = new AbortController();

  #start(): Promise<Engine> {
    return (this.#engine ??= import("../engine/browser.js").then((module) =>
      module.createEngine(),
    ));
  }

  /** Starts the engine ahead of its first move. A failure is met again when that is asked for. */
  prepare(): void {
    this.#start().catch(() => undefined);
  }

  /** Its move, once the piece that lands at `restsAt` has been seen; or null if it was stopped first. */
  async reply(
    game: Game,
    level: number,
    restsAt: number,
    readClock: () => SearchOptions["clock"],
  ): Promise<Move | null> {
    const { signal } = this.#search;
    const waitMs = Math.min(
      Math.max(restsAt - performance.now(), 0) + PAUSE_MS,
      (readClock()?.remainingMs ?? Infinity) * PAUSE_SHARE,
    );
    const pause = new Promise((resolve) => setTimeout(resolve, waitMs));
    try {
      const engine = await this.#start();
      const clock = readClock();
      const { move } = await engine.search(game, { level, signal, ...(clock && { clock }) });
      await pause;
      return signal.aborted ? null : move;
    } catch (error) {
      if (signal.aborted) return null;
      this.free();
      throw error;
    }
  }

  stop(): void {
    this.#search.abort();
    this.#search = new AbortController();
  }

  free(): void {
    this.stop();
    this.#engine?.then((engine) => engine.dispose()).catch(() => undefined);
    this.#engine = undefined;
  }
}
