import type { Color, Layout } from "./variants.js";

/** A playable square. Row 0, column 0 is the top left as the first mover sees the board. */
export interface Cell {
  row: number;
  column: number;
  number: number;
  name: string;
  onLongDiagonal: boolean;
  /** The cells met on the way to each edge, nearest first. */
  diagonals: Cell[][];
  /** The same, with ranks and files too. */
  lines: Cell[][];
}

export interface Board {
  layout: Layout;
  /** In the order of their numbers. */
  cells: Cell[];
}

const DIAGONAL_STEPS = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
] as const;

// Along a rank or a file, every second square is playable.
const STRAIGHT_STEPS = [
  [-2, 0],
  [2, 0],
  [0, -2],
  [0, 2],
] as const;

export function createBoard(layout: Layout): Board {
  const { size, mirrored } = layout;
  const places: { row: number; column: number }[] = [];
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      if ((row + column) % 2 === (mirrored ? 0 : 1)) places.push({ row, column });
    }
  }
  if (layout.squareOne === "near right") places.reverse();

  const cells = places.map(({ row, column }, index): Cell => ({
    row,
    column,
    number: index + 1,
    name: layout.algebraic ? `${"abcdefgh".charAt(column)}${size - row}` : `${index + 1}`,
    onLongDiagonal: mirrored ? row === column : row + column === size - 1,
    diagonals: [],
    lines: [],
  }));

  function ray(from: Cell, step: readonly [number, number]): Cell[] {
    const next = cells.find(
      ({ row, column }) => row === from.row + step[0] && column === from.column + step[1],
    );
    return next ? [next, ...ray(next, step)] : [];
  }
  for (const cell of cells) {
    cell.diagonals = DIAGONAL_STEPS.map((step) => ray(cell, step));
    cell.lines = [...cell.diagonals, ...STRAIGHT_STEPS.map((step) => ray(cell, step))];
  }
  return { layout, cells };
}

/** How many rows a man of this colour still has to go. */
export function rowsToCrown({ layout }: Board, color: Color, cell: Cell): number {
  return color === layout.firstMover ? cell.row : layout.size - 1 - cell.row;
}

export function inOneLine(a: Cell, b: Cell, c: Cell): boolean {
  return (b.row - a.row) * (c.column - b.column) === (c.row - b.row) * (b.column - a.column);
}

export const numbers = (cells: readonly Cell[]): number[] => cells.map((cell) => cell.number);
