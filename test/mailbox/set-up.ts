import { type Board, type Cell, rowsToCrown } from "./board.js";
import { choicesIn } from "./moves.js";
import {
  opponent,
  createPosition,
  type Piece,
  pieceAt,
  type Position,
  startPosition,
} from "./position.js";
import type { Rules } from "./rules.js";
import type { SetUp } from "./scenarios.js";
import type { Color } from "./variants.js";

/** Places a set-up's pieces. `pick(n)` is a random whole number below n. */
export function arrange(board: Board, setUp: SetUp | null, pick: (n: number) => number): Position {
  if (!setUp) return startPosition(board);
  const pieces = new Map<Cell, Piece>();

  for (const color of ["white", "black"] as const) {
    const moves = color === setUp.turn;
    const { men, kings } = moves ? setUp.mover : setUp.waiter;
    for (const king of [false, true]) {
      const free = board.cells.filter(
        (cell) => !pieces.has(cell) && (king || rowsToCrown(board, color, cell) > 0),
      );
      const liked = free.filter((cell) => {
        if (setUp.exposed && !moves) return cell.diagonals.every((ray) => ray.length > 0);
        return king || !setUp.menAtHome || rowsToCrown(board, color, cell) >= board.layout.rows - 3;
      });
      const wanted = king ? kings : men;
      const cells = liked.length >= wanted ? liked : free;
      for (let n = 0; n < wanted; n++) {
        const [cell] = cells.splice(pick(cells.length), 1);
        if (cell) pieces.set(cell, { color, king });
      }
    }
  }
  return createPosition(board, setUp.turn, (cell) => pieces.get(cell) ?? null);
}

/**
 * A position in which `turn` has no move. Its men are heaped against the opponent's back row, where
 * they block each other, so either side may have more pieces.
 */
export function blockade(rules: Rules, turn: Color, pick: (n: number) => number): Position {
  const { board } = rules;
  // Where every square is played on, one gap would free the whole heap.
  const solid = board.layout.squares === "all";
  let position = createPosition(board, turn, (cell) => {
    const rows = rowsToCrown(board, turn, cell);
    if (solid ? rows > 2 : rows > 3 || pick(5) === 0) return null;
    return { color: rows === 0 ? opponent(turn) : turn, king: pick(8) === 0 };
  });
  for (;;) {
    const [move] = choicesIn(rules, position).moves;
    if (!move) return position;
    position = createPosition(board, turn, (cell) =>
      cell === move.from ? null : pieceAt(position, cell),
    );
  }
}
