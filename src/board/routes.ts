// Which way a piece goes in a capture, and what it is on the way.

import { Rule } from "../../assembly/contract.js";
import type { Game } from "../game/game.js";
import { VARIANTS } from "../notation/squares.js";
import type { Color, Move, Square, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";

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
  if (!(VARIANT_ROWS[variant].rules & Rule.CrownInCapture)) return -1;
  const { squares, firstMover } = VARIANTS[variant];
  const farRow = color === firstMover ? 0 : Math.max(...squares.map(({ row }) => row));
  return path.findIndex((square) => squares[square - 1]?.row === farRow);
}
