// Where a variant's squares lie, as one side sees them.

import { VARIANTS } from "../notation/squares.js";
import type { Color, Square, Variant } from "../types.js";

/** Row 0, column 0 is the top left. */
export interface Place {
  row: number;
  column: number;
}

export interface Cell extends Place {
  number: Square;
  name: string;
}

export class Layout {
  readonly size: number;
  /** By number. */
  readonly cells: Cell[];

  constructor(
    readonly variant: Variant,
    bottom: Color,
  ) {
    const { size, firstMover, squares } = VARIANTS[variant];
    const seen = (at: number): number => (bottom === firstMover ? at : size - 1 - at);
    this.size = size;
    this.cells = squares.map((cell) => ({
      ...cell,
      row: seen(cell.row),
      column: seen(cell.column),
    }));
  }

  cell(square: Square): Cell {
    return this.cells[square - 1] as Cell;
  }

  /** By a number or a name that a caller gave. */
  find(square: Square | string): Cell | undefined {
    const name = String(square).toLowerCase();
    return this.cells.find((cell) => cell.name === name || cell.number === Number(square));
  }

  /** A light square has no cell. */
  at({ row, column }: Place): Cell | undefined {
    return this.cells.find((cell) => cell.row === row && cell.column === column);
  }
}

export const namesOf = (variant: Variant, squares: readonly Square[]): string[] =>
  squares.map((square) => VARIANTS[variant].squares[square - 1]?.name ?? "");
