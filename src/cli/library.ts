import { createEngine } from "../engine/node.js";
import { createGame } from "../game/game.js";
import type { Library } from "../player/library.js";

/** This package, for the commands that play. */
export const LIBRARY: Library = { createEngine, createGame };
