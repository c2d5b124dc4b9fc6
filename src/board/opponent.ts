// The engine behind `opponent`. Nothing of it is downloaded until a board asks for it.

import type { Engine } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move } from "../types.js";

export class Opponent {
  #engine: Promise<Engine> | undefined;
  #thought = new AbortController();

  #start(): Promise<Engine> {
    return (this.#engine ??= import("../engine/browser.js").then((module) =>
      module.createEngine(),
    ));
  }

  /** Starts the engine ahead of its first move. A failure is met again when that is asked for. */
  prepare(): void {
    this.#start().catch(() => undefined);
  }

  /** Its move, no sooner than `waitMs` from now; or null if it was stopped first. */
  async reply(game: Game, level: number, waitMs: number): Promise<Move | null> {
    const { signal } = this.#thought;
    const pause = new Promise((resolve) => setTimeout(resolve, waitMs));
    try {
      const { move } = await (await this.#start()).search(game, { level, signal });
      await pause;
      return signal.aborted ? null : move;
    } catch (error) {
      if (signal.aborted) return null;
      this.free();
      throw error;
    }
  }

  stop(): void {
    this.#thought.abort();
    this.#thought = new AbortController();
  }

  free(): void {
    this.stop();
    this.#engine?.then((engine) => engine.dispose()).catch(() => undefined);
    this.#engine = undefined;
  }
}
