// Between a game and what DXP says of it.

import { numberThat } from "../checks.js";
import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import { type Diagram, startDiagram, writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Color, Outcome, Variant } from "../types.js";
import { LARGEST_TERM, minutesField, type Result, SQUARE_COUNT } from "./messages.js";

export const MINUTE_MS = 60_000;

export const checkMinutes = numberThat(
  `a number above 0 that fits DXP's three characters, such as ${LARGEST_TERM}, 2.5 or .25`,
  (minutes) => minutes > 0 && minutesField(minutes) !== undefined,
);

/** Rounded up to what a request can name. The least is a tenth, as programs allow for lag on each move. */
export function minutesHolding(ms: number): number {
  const exact = ms / MINUTE_MS;
  if (exact >= 0.1 && minutesField(exact)) return exact;
  const tenths = Math.max(1, Math.ceil((10 * ms) / MINUTE_MS));
  return tenths < 100 ? tenths / 10 : Math.min(Math.ceil(exact), LARGEST_TERM);
}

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
