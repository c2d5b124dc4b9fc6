// The move between two positions, and how it is shown.

import type { Game } from "../game/game.js";
import type { Move } from "../types.js";
import { crownedAt, lastSquares } from "./routes.js";
import type { Travel } from "./view.js";

/** The move that leads from one game's position to another's, if the latter's last one does. */
export function stepBetween(before: Game, game: Game): Move | undefined {
  const history = game.history();
  const last = history.pop();
  const isNext =
    game.variant === before.variant && game.clone(history.length).fen() === before.fen();
  return isNext ? last : undefined;
}

/**
 * `unseen` is the end of the move's path, where the rest has been shown. Each man of a line steps
 * once, even if the rear one was dragged to the front.
 */
export function travelOf(before: Game, game: Game, move: Move, unseen = move.path): Travel {
  const line = lastSquares(game);
  const isLine = line.length > move.path.length;
  const crowning = crownedAt(before.variant, before.turn, move.path);
  const hopsAsKing = crowning < 0 ? 0 : move.path.length - 1 - crowning;
  return {
    paths: isLine ? line.slice(1).map((_, at) => line.slice(at, at + 2)) : [unseen],
    taken: move.captured.flatMap((square) => before.pieceAt(square) ?? []),
    hopsAsMan: move.crowns ? (isLine ? 1 : unseen.length - 1 - hopsAsKing) : 0,
  };
}
