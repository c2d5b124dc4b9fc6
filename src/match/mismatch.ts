// Follows the differences between Dama's perft and another program's down to one position.

import type { Engine, PerftOptions } from "../engine/types.js";
import { createGame, type Game } from "../game/game.js";
import { compareDivides, type TheirRow } from "./divide.js";

export interface Mismatch {
  fen: string;
  /** From the position that was counted. */
  moves: string[];
  missing: string[];
  extra: string[];
  /** Set where the moves are right, but one is counted wrongly although its position is right from a FEN. */
  miscounted?: { move: string; depth: number; nodes: number; expected: number };
}

export interface Sides {
  engine: Engine;
  options: PerftOptions;
  /** The other program's count below each move. */
  divide: (fen: string, depth: number) => Promise<TheirRow[]>;
}

/** A game with no past, so that only perft's rules limit its moves. One that is over stays so. */
async function afresh(game: Game): Promise<Game> {
  const { variant, rules = {} } = game.toJSON();
  if (game.outcome()?.reason === "king-lost") return game;
  return createGame({ variant, rules, fen: game.fen() });
}

/** Null if every move has the same count on both sides. */
export async function findMismatch(
  sides: Sides,
  position: Game,
  depth: number,
): Promise<Mismatch | null> {
  const { engine, options } = sides;
  const game = await afresh(position);
  const fen = game.fen();
  const theirs = await sides.divide(fen, depth);
  const { divide = [] } = await engine.perft(game, depth, { ...options, divide: true });
  const { pairs, missing, extra } = compareDivides(game, divide, theirs);
  const here: Mismatch = {
    fen,
    moves: [],
    missing: missing.map(({ move }) => move.notation),
    extra: extra.map(({ text }) => text),
  };
  if (missing.length || extra.length) return here;

  const [smallest] = pairs
    .filter((pair) => pair.ours.nodes !== pair.theirs.nodes)
    .sort((one, other) => one.ours.nodes - other.ours.nodes);
  if (!smallest) return null;
  const { notation } = game.play(smallest.ours.move);
  const below = depth > 1 ? await findMismatch(sides, game, depth - 1) : null;
  if (below) return { ...below, moves: [notation, ...below.moves] };
  const counts = { nodes: smallest.theirs.nodes, expected: smallest.ours.nodes };
  return { ...here, miscounted: { move: notation, depth, ...counts } };
}
