// Writes a tree as a book. `src/engine/book.ts` reads it, and gives the format.

import { withHeader } from "../../src/data/format.js";
import { BookFlag } from "../../src/engine/book.js";
import type { Game, Variant } from "../../src/entries/node.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { after } from "./log.js";
import { Rater, type Tree } from "./tree.js";

const MOST_SCORE = 127;

/** `start` is a new game. */
export function bookFile(tree: Tree, start: Game, variant: Variant): Uint8Array {
  const { board, rules } = VARIANT_ROWS[variant];
  const rater = new Rater(tree, board);
  const indexes: number[] = [];
  const flags: number[] = [];
  const changes: number[] = [];
  const given = new Set<string>();

  /** Returns the game after a move, if that is the first way found to one of the tree's positions. */
  function claim(game: Game, notation: string): Game | undefined {
    const next = after(game, notation);
    const key = next.key();
    if (given.has(key) || !tree.get(key)?.moves.length) return undefined;
    given.add(key);
    return next;
  }

  function write(game: Game, score: number): void {
    // A game lists its moves in the core's order.
    const legal = game.moves().map(({ notation }) => notation);
    const sound = new Map(
      rater.soundMovesOf(game.key()).map((move) => [move.notation, move.score]),
    );
    const below: [Game, number][] = [];
    for (const notation of new Set([...sound.keys(), ...legal])) {
      const next = claim(game, notation);
      if (!next && !sound.has(notation)) continue;
      const own = Math.max(-MOST_SCORE, Math.min(sound.get(notation) ?? score, MOST_SCORE));
      indexes.push(legal.indexOf(notation));
      flags.push((sound.has(notation) ? BookFlag.Sound : 0) | (next ? BookFlag.Followed : 0));
      changes.push(own - score);
      score = own;
      if (next) below.push([next, -own]);
    }
    flags.push((flags.pop() ?? 0) | BookFlag.Last);
    for (const each of below) write(...each);
  }

  write(start, 0);
  return withHeader(
    { kind: "book", board, rules },
    Uint8Array.from([indexes, flags, changes].flat()),
  );
}
