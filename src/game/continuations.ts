// Entering a move one square at a time.

import { WaypointOrder, MAX_VICTIMS } from "../../assembly/contract.js";
import type { Continuations, Square } from "../types.js";
import type { CoreMove } from "../wasm/referee.js";
import type { Position } from "./position.js";

export function continuationsOf(
  position: Position,
  legal: readonly CoreMove[],
  path: readonly unknown[],
): Continuations {
  const { numbering } = position;
  const result: Continuations = { next: [], captured: [], move: null };
  if (path.length > MAX_VICTIMS + 1) return result;
  const known = path.filter((square) => numbering.has(square));
  if (known.length < path.length) return result;

  const squares = Array.from({ length: numbering.squareCount }, (_, index) => index + 1);
  const movesFrom = (square: Square): CoreMove[] =>
    legal.filter((move) => move.from === numbering.index(square));
  const [from, ...landings] = known;
  if (from === undefined) return { ...result, next: squares.filter((at) => movesFrom(at).length) };

  const unfinished: CoreMove[] = [];
  for (const move of movesFrom(from)) {
    const route = position.routeBy(move, landings, WaypointOrder.Start);
    if (!route) continue;
    result.captured = route.victims.slice(0, landings.length).map((at) => numbering.square(at));
    if (route.landings.length === landings.length) result.move = position.describe(move, legal);
    else unfinished.push(move);
  }
  result.next = squares.filter((square) =>
    unfinished.some((move) => position.routeBy(move, [...landings, square], WaypointOrder.Start)),
  );
  return result;
}
