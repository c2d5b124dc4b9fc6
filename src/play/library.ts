import type { Engine, EngineOptions } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Setup } from "../types.js";

/** What players need of `dama-engine`. It is passed in, so that a match can set two builds side by side. */
export interface Library {
  createGame(setup: Setup): Promise<Game>;
  createEngine(options?: EngineOptions): Promise<Engine>;
}

/** Where a game begins, and by which rules. */
export type Start = Pick<Setup, "variant" | "rules" | "fen">;

/** A library may be another copy of the package, with a `DamaError` class of its own. */
export function isRefusal(error: unknown): error is Error {
  return error instanceof Error && error.name === "DamaError";
}
