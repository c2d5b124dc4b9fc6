// Where a game's position has stood before, found without going back through the game.

import type { Position } from "./position.js";

/** A game as far as some move. */
interface Link {
  plies: number;
  position: Position;
  last?: { before: Link } | undefined;
}

/** It follows one game, at a cost for each move that has been played or taken back. */
export class Occurrences {
  /** By ply: the position, and every ply at which it has stood. */
  private readonly line: { position: Position; plies: number[] }[] = [];
  private readonly byKey = new Map<string, number[]>();

  /** How many plies ago the position last stood, and the time before that. */
  pliesAgo(game: Link): number[] {
    const { line, byKey } = this;
    const unseen: Link[] = [];
    let link: Link | undefined = game;
    for (; link && line[link.plies]?.position !== link.position; link = link.last?.before) {
      unseen.push(link);
    }
    for (const { plies } of line.splice(link ? link.plies + 1 : 0)) plies.pop();
    for (const { position } of unseen.reverse()) {
      const key = position.key();
      const plies = byKey.get(key) ?? [];
      byKey.set(key, plies);
      plies.push(line.length);
      line.push({ position, plies });
    }
    return (line[game.plies]?.plies ?? []).slice(-3, -1).map((ply) => game.plies - ply);
  }
}
