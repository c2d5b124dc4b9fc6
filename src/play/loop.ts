// The one loop that plays a game between two players.

import type { Game } from "../game/game.js";
import type { Color, Move } from "../types.js";

/** What the loop needs of a game. The tuner's lives in the core, and DXP's on a connection. */
export interface Playable<M> {
  readonly turn: Color;
  outcome(): object | null | undefined;
  play(move: M): unknown;
}

/** Gives a move, or nothing if it has done something else, such as to resign or take a move back. */
export type Mover<M> = (ply: number) => M | null | undefined | Promise<M | null | undefined>;

export interface Stops {
  plies?: number;
  /** Asked before each turn. */
  isOver?: () => boolean;
}

/** `first` has the side to move, and by default the other too. A draw that can be claimed ends the game. */
export async function playOut<M>(
  game: Playable<M>,
  [first, second = first]: readonly [Mover<M>, Mover<M>?],
  { plies = Infinity, isOver }: Stops = {},
): Promise<void> {
  const { turn } = game;
  for (let ply = 0; ply < plies && !game.outcome() && !isOver?.();) {
    const move = await (game.turn === turn ? first : second)(ply);
    if (move === null || move === undefined) continue;
    game.play(move);
    ply++;
  }
}

/** The only legal move, if there is no other. It is not worth a search. */
export function forcedMove(game: Game): Move | undefined {
  const [only, other] = game.moves();
  return other ? undefined : only;
}
