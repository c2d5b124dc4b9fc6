import { type Ply, plyAfter } from "./history.js";
import { choicesIn } from "./moves.js";
import { suddenEnd } from "./outcome.js";
import type { Move } from "./position.js";
import { routesOf } from "./routes.js";
import type { Rules } from "./rules.js";

export type Duplicates = "merged" | "kept";

export interface Branch {
  move: Move;
  /** The squares of the route, where routes are kept apart. */
  path: number[] | null;
}

/** Perft knows no draws and no king limit. */
export function* branchesAt(rules: Rules, ply: Ply, duplicates: Duplicates): Generator<Branch> {
  if (suddenEnd(rules, ply)) return;
  const choices = choicesIn(rules, ply.position);
  if (duplicates === "merged") {
    for (const move of choices.moves) yield { move, path: null };
    return;
  }
  for (const { move, path, standard } of routesOf(choices)) {
    if (standard) yield { move, path: path.map((cell) => cell.number) };
  }
}

/** Gives up with Infinity once the count passes `limit`. */
export function perft(
  rules: Rules,
  ply: Ply,
  depth: number,
  duplicates: Duplicates,
  limit = Infinity,
): number {
  if (depth === 0) return 1;
  let nodes = 0;
  for (const { move } of branchesAt(rules, ply, duplicates)) {
    if (depth === 1) nodes++;
    else nodes += perft(rules, plyAfter(rules, ply, move), depth - 1, duplicates, limit - nodes);
    if (nodes > limit) return Infinity;
  }
  return nodes;
}
