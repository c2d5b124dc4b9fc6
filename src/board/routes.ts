// Which way a piece goes, and what it is on the way.

import { Rule } from "../../assembly/contract.js";
import type { Game } from "../game/game.js";
import { VARIANTS } from "../notation/squares.js";
import type { Color, Move, Square, Variant } from "../types.js";
import { type Cell, hasRule } from "./layout.js";

/** A whole capture, or the start of one. */
export type Route = Pick<Move, "path" | "captured">;

/** A Frisian king can have millions of routes. Past the shortest of them, landings are entered in turn. */
const MOST_ROUTES = 200;

/** The ways from a begun path to a square on which the capture is not yet whole. */
export function routesThrough(game: Game, begun: Square[], square: Square): Route[] {
  const paths = [begun];
  const routes = new Map<string, Route>();
  for (const path of paths) {
    const { next, captured } = game.continuations(path);
    const key = [path.at(-1), ...[...captured].sort()].join();
    if (!next.length || routes.has(key)) continue;
    routes.set(key, { path, captured });
    if (routes.size === MOST_ROUTES) break;
    paths.push(...next.map((landing) => [...path, landing]));
  }
  return [...routes.values()].filter(({ path }) => path !== begun && path.at(-1) === square);
}

/** How much of a route a drag passed over, from 0 to 1. */
function shareTraced({ path, captured }: Route, trail: ReadonlySet<Square>): number {
  const squares = [...path.slice(1, -1), ...captured];
  return squares.filter((square) => trail.has(square)).length / (squares.length || 1);
}

/** The route that a drag followed for the most part, and better than any other. */
export function bestTraced<T extends Route>(
  routes: T[],
  trail: ReadonlySet<Square>,
): T | undefined {
  const [best, second] = routes
    .map((route) => ({ route, share: shareTraced(route, trail) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= 0.5 && best.share !== second?.share ? best.route : undefined;
}

/** The place in its path at which a man is crowned and goes on as a king; -1 if it is not. */
export function crownedAt(variant: Variant, color: Color, path: readonly Square[]): number {
  if (!hasRule(variant, Rule.CrownInCapture)) return -1;
  const { squares, rows, firstMover } = VARIANTS[variant];
  const farRow = color === firstMover ? 0 : rows - 1;
  return path.findIndex((square) => squares[square - 1]?.row === farRow);
}

/** The path of a game's last move. Where a line of men has advanced, it has each of their squares. */
export function lastSquares(game: Game): Square[] {
  const { path = [], from = 0, to = 0, captured } = game.history().pop() ?? {};
  if (!hasRule(game.variant, Rule.LineMoves) || captured?.length !== 0) return path;
  const [a, b] = path.map((at) => VARIANTS[game.variant].squares[at - 1]) as [Cell, Cell];
  const steps = Math.abs(a.row - b.row);
  // Where every square is played on, those of a line are evenly numbered. A king passes empty ones.
  const men = Array.from({ length: steps }, (_, at) => from + ((at + 1) * (to - from)) / steps);
  return steps && men.every((square) => game.pieceAt(square)) ? [from, ...men] : path;
}
