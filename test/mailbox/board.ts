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
  /** The same along its rank and file. */
  straights: Cell[][];
  /** Both together. */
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

const STRAIGHT_STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

export function createBoard(layout: Layout): Board {
  const { rows, columns, squares, mirrored, a1 } = layout;
  const places: { row: number; column: number }[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const dark = (row + column) % 2 === (mirrored ? 0 : 1);
      if (dark || squares === "all") places.push({ row, column });
    }
  }
  if (layout.squareOne === "near right") places.reverse();

  const fileOf = (column: number): string =>
    "abcdefghij".charAt(a1 === "near right" ? columns - 1 - column : column);
  const cells = places.map(({ row, column }, index): Cell => ({
    row,
    column,
    number: index + 1,
    name: a1 ? `${fileOf(column)}${rows - row}` : `${index + 1}`,
    onLongDiagonal: rows === columns && row === (mirrored ? column : columns - 1 - column),
    diagonals: [],
    straights: [],
    lines: [],
  }));

  function ray(from: Cell, step: readonly [number, number]): Cell[] {
    const next = cells.find(
      ({ row, column }) => row === from.row + step[0] && column === from.column + step[1],
    );
    return next ? [next, ...ray(next, step)] : [];
  }
  // Where only dark squares are played on, they are every second one along a rank or a file.
  const stride = squares === "dark" ? 2 : 1;
  for (const cell of cells) {
    cell.diagonals = DIAGONAL_STEPS.map((step) => ray(cell, step));
    cell.straights = STRAIGHT_STEPS.map(([down, right]) =>
      ray(cell, [down * stride, right * stride]),
    );
    cell.lines = [...cell.diagonals, ...cell.straights];
  }
  return { layout, cells };
}

/** How many rows a man of this colour still has to go. */
export function rowsToCrown({ layout }: Board, color: Color, cell: Cell): number {
  return color === layout.firstMover ? cell.row : layout.rows - 1 - cell.row;
}

export function inOneLine(a: Cell, b: Cell, c: Cell): boolean {
  return (b.row - a.row) * (c.column - b.column) === (c.row - b.row) * (b.column - a.column);
}

/** Whether the way from `b` to `c` runs back along the way from `a` to `b`. */
export function turnsBack(a: Cell, b: Cell, c: Cell): boolean {
  const onward = (b.row - a.row) * (c.row - b.row) + (b.column - a.column) * (c.column - b.column);
  return inOneLine(a, b, c) && onward < 0;
}

export const numbers = (cells: readonly Cell[]): number[] => cells.map((cell) => cell.number);
