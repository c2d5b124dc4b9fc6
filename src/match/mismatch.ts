// Follows the differences between Dama's perft and another program's down to one position.

import type { Engine, PerftOptions } from "../engine/types.js";
import type { Game } from "../game/game.js";
import { writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Library } from "../play/library.js";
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
  library: Library;
  engine: Engine;
  options: PerftOptions;
  /** The other program's count below each move. */
  divide: (fen: string, depth: number) => Promise<TheirRow[]>;
}

/** Pieces and turn alone: perft knows no count of moves. */
function bareFen(game: Game): string {
  return writeFen({ turn: game.turn, pieces: game.pieces() }, new Numbering(game.variant));
}

/** A game with no past, so that only perft's rules limit its moves. One that is over stays so. */
async function afresh(library: Library, game: Game): Promise<Game> {
  const { variant, rules = {} } = game.toJSON();
  if (game.outcome()?.reason === "king-lost") return game;
  return library.createGame({ variant, rules, fen: bareFen(game) });
}

/** Null if every move has the same count on both sides. */
export async function findMismatch(
  sides: Sides,
  position: Game,
  depth: number,
): Promise<Mismatch | null> {
  const { library, engine, options } = sides;
  const game = await afresh(library, position);
  const fen = bareFen(game);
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
