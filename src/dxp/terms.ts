// Between a game and what DXP says of it.

import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import { type Diagram, startDiagram, writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Color, Outcome, Variant } from "../types.js";
import { type Result, SQUARE_COUNT } from "./messages.js";

export const MINUTE_MS = 60_000;

/** DXP has no field for the variant: both sides must be set to the same one. */
export function checkDxpVariant(variant: Variant): void {
  if (new Numbering(variant).squareCount === SQUARE_COUNT) return;
  throw new DamaError("INVALID_OPTION", `DXP is for the 10x10 board, and ${variant} is not`);
}

/** A request's position, which is left out for the usual start. */
export function positionField(game: Game): { position?: Diagram } {
  const numbering = new Numbering(game.variant);
  const position = { turn: game.turn, pieces: game.pieces() };
  const start = startDiagram(numbering);
  start.pieces.sort((one, other) => one.square - other.square);
  return writeFen(position, numbering) === writeFen(start, numbering) ? {} : { position };
}

export function resultFor(color: Color, { winner }: Pick<Outcome, "winner">): Result {
  return winner === null ? "draw" : winner === color ? "win" : "loss";
}
