import type { Board, Cell } from "./board.js";
import { pieceAt, type Position } from "./position.js";
import type { Color } from "./variants.js";

/** The fewest diagonal steps over empty squares from a piece of this colour to each cell. */
function stepsFrom(board: Board, position: Position, color: Color): Map<Cell, number> {
  const own = board.cells.filter((cell) => pieceAt(position, cell)?.color === color);
  const steps = new Map(own.map((cell) => [cell, 0]));
  // A map also visits what is added on the way, which makes this breadth first.
  for (const [cell, distance] of steps) {
    for (const [next] of cell.diagonals) {
      if (next && !pieceAt(position, next) && !steps.has(next)) steps.set(next, distance + 1);
    }
  }
  return steps;
}

/** How many more empty squares White reaches first than Black does. */
export function whiteLeadInSpace(board: Board, position: Position): number {
  const white = stepsFrom(board, position, "white");
  const black = stepsFrom(board, position, "black");
  let lead = 0;
  for (const cell of board.cells) {
    if (pieceAt(position, cell)) continue;
    const whiteSteps = white.get(cell) ?? Infinity;
    const blackSteps = black.get(cell) ?? Infinity;
    if (whiteSteps < blackSteps) lead++;
    if (blackSteps < whiteSteps) lead--;
  }
  return lead;
}
