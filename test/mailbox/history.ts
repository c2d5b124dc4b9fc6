import type { Cell } from "./board.js";
import {
  type Armies,
  armiesOf,
  fenOf,
  type Move,
  type Position,
  positionAfter,
} from "./position.js";
import type { Rules } from "./rules.js";

/** A moment in a game, linked to all that came before. */
export interface Ply {
  position: Position;
  fen: string;
  armies: Armies;
  /** Null at the set-up. */
  last: { move: Move; before: Ply } | null;
}

export function firstPly({ board }: Rules, position: Position): Ply {
  return { position, fen: fenOf(board, position), armies: armiesOf(board, position), last: null };
}

export function plyAfter(rules: Rules, before: Ply, move: Move): Ply {
  const ply = firstPly(rules, positionAfter(before.position, move));
  ply.last = { move, before };
  return ply;
}

export const isPlainKingMove = (move: Move): boolean => move.byKing && move.victims.length === 0;

/** A man never comes back to a row that it has left, nor a victim to the board. */
const isReversible = ({ from, to, victims, byKing }: Move): boolean =>
  victims.length === 0 && (byKing || from.row === to.row);

/** How often this position has stood on the board with this player to move, now included. */
export function occurrences(ply: Ply): number {
  let count = 1;
  for (let { last } = ply; last && isReversible(last.move); last = last.before.last) {
    if (last.before.fen === ply.fen) count++;
  }
  return count;
}

const KING_LIMIT_MOVES = 3;

/** The king of the player to move that has used up the Frisian limit, if any. */
export function restingKing(rules: Rules, ply: Ply): Cell | null {
  const { pieces, kings } = ply.armies[ply.position.turn];
  if (!rules.kingLimit || pieces === kings) return null;

  const run: Move[] = [];
  let own = ply.last?.before.last;
  while (own && isPlainKingMove(own.move) && run.length < KING_LIMIT_MOVES) {
    const later = run.at(-1);
    if (later && later.from !== own.move.to) break;
    run.push(own.move);
    own = own.before.last?.before.last;
  }
  return run.length === KING_LIMIT_MOVES ? (run[0]?.to ?? null) : null;
}
