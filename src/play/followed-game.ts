// A game that follows another program's, which is sent whole before every move.

import type { Game } from "../game/game.js";
import type { Move } from "../types.js";
import type { Library, Start } from "./library.js";

/** All that Hub and DXP say of a move. A game matches a move by these alone. */
export type BareMove = Pick<Move, "from" | "to" | "captured">;

export function isSameMove(one: BareMove | undefined, other: BareMove | undefined): boolean {
  return (
    !!one &&
    one.from === other?.from &&
    one.to === other.to &&
    one.captured.length === other.captured.length &&
    one.captured.every((square) => other.captured.includes(square))
  );
}

export class FollowedGame {
  private current: { start: string; game: Game; played: Move[] } | undefined;

  constructor(private readonly library: Library) {}

  /** Takes back and plays only the moves that differ from last time. */
  async moveTo({ variant, rules, fen }: Start, moves: readonly BareMove[]): Promise<Game> {
    const setup = { variant, ...(rules && { rules }), ...(fen !== undefined && { fen }) };
    const start = JSON.stringify(setup);
    if (this.current?.start !== start) {
      this.current = { start, game: await this.library.createGame(setup), played: [] };
    }
    const { game, played } = this.current;
    let shared = 0;
    while (isSameMove(played[shared], moves[shared])) shared++;
    for (; played.length > shared; played.pop()) game.undo();
    for (const move of moves.slice(shared)) played.push(game.play(move));
    return game;
  }
}
