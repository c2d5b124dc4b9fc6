import { capturesFrom } from "./captures.js";
import { isPlainKingMove, occurrences, type Ply, plyAfter } from "./history.js";
import { type Move, pieceAt, type Position } from "./position.js";
import type { Rules } from "./rules.js";

// Random moves end a game long before most draw rules apply, so each style steers towards some.

/** A man move this often keeps the shortest count of king moves, 30 plies, from completing. */
const PLIES_BETWEEN_MAN_MOVES = 22;

function manMoveIsDue(ply: Ply): boolean {
  let plies = 0;
  for (let { last } = ply; last && isPlainKingMove(last.move); last = last.before.last) {
    if (++plies >= PLIES_BETWEEN_MAN_MOVES) return true;
  }
  return false;
}

const ownLastMove = (ply: Ply): Move | undefined => ply.last?.before.last?.move;

const TASTES = {
  random: () => true,
  peaceful: () => true,
  "kings only": (move) => move.byKing,
  "a man now and then": (move, ply) => !move.crowns && move.byKing !== manMoveIsDue(ply),
  "long diagonal": (move) => move.to.onLongDiagonal,
  "same piece": (move, ply) => move.from === ownLastMove(ply)?.to,
  "back and forth": (move, ply) => {
    const last = ownLastMove(ply);
    return move.from === last?.to && move.to === last.from;
  },
} satisfies Record<string, (move: Move, ply: Ply) => boolean>;

export type Style = keyof typeof TASTES;

export const STYLES = Object.keys(TASTES) as Style[];

function offersCapture(rules: Rules, position: Position): boolean {
  return rules.board.cells.some(
    (cell) =>
      pieceAt(position, cell)?.color === position.turn && capturesFrom(rules, position, cell),
  );
}

/** `pick(n)` is a random whole number below n. */
export function chooseMove(
  rules: Rules,
  ply: Ply,
  moves: readonly Move[],
  style: Style,
  pick: (n: number) => number,
): Move | undefined {
  if (style === "random" || moves.length <= 1) return moves[pick(moves.length)];

  const cut = pick(moves.length);
  const rotated = [...moves.slice(cut), ...moves.slice(0, cut)];
  const liked = rotated.filter((move) => TASTES[style](move, ply));
  for (const move of new Set([...liked, ...rotated])) {
    const next = plyAfter(rules, ply, move);
    // A repetition is reported first, and would hide the counts.
    if (style !== "back and forth" && occurrences(next) >= 3) continue;
    if (!offersCapture(rules, next.position)) return move;
  }
  return rotated[0];
}
