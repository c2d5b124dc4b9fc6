import type { Line } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move } from "../types.js";

export const moveOf = (line: Line): Move => line.pv[0] as Move;
export const notationOf = (line: Line): string => moveOf(line).notation;

/** The other legal moves, as `rootMoves` takes them. */
export const movesBut = (game: Game, ...taken: Move[]): string[] =>
  game
    .moves()
    .map(({ notation }) => notation)
    .filter((notation) => taken.every((each) => each.notation !== notation));
