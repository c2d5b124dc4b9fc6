// `books/V.jsonl`: a line for each search of a position, of which the last one stands.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import type { Game, Move, Variant } from "../../src/entries/node.js";
import { writeWhole } from "../lib/files.js";
import type { Package } from "../lib/package-copy.js";
import type { RatedMove, Searched, Tree } from "./tree.js";

/** Its moves' scores are by their notation. */
type Line = Omit<Searched, "moves"> & { moves: Record<string, number> };

export function after(game: Game, move: Move | string): Game {
  const next = game.clone();
  next.play(move);
  return next;
}

export function ratedMove(game: Game, notation: string, score: number): RatedMove {
  return { notation, score, after: after(game, notation).key() };
}

/** An interrupted run may have left half of one. */
function wholeLines(file: string): string[] {
  return (existsSync(file) ? readFileSync(file, "utf8") : "").match(/^\{.*\}\r?\n/gm) ?? [];
}

export async function readLog(
  dama: Pick<Package, "createGame">,
  variant: Variant,
  file: string,
): Promise<Tree> {
  const tree: Tree = new Map();
  for (const text of wholeLines(file)) {
    const line = JSON.parse(text) as Line;
    const game = await dama.createGame({ variant, fen: line.fen });
    const moves = Object.entries(line.moves).map((move) => ratedMove(game, ...move));
    tree.set(line.fen, { ...line, moves });
  }
  return tree;
}

/** Reads it, and leaves it ready for `appendToLog`. */
export function openLog(dama: Package, variant: Variant, file: string): Promise<Tree> {
  writeWhole(file, wholeLines(file).join(""));
  return readLog(dama, variant, file);
}

export function appendToLog(file: string, searched: Searched): void {
  const moves = Object.fromEntries(searched.moves.map(({ notation, score }) => [notation, score]));
  appendFileSync(file, `${JSON.stringify({ ...searched, moves } satisfies Line)}\n`);
}
