import { createEngine } from "../engine/node.js";
import { createGame } from "../game/game.js";
import { readPdnGames } from "../pdn/read/read.js";

/** This package, for the commands that play. */
export const LIBRARY = { createEngine, createGame, readPdnGames };
