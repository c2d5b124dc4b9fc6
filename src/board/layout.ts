// Where a variant's squares lie, as one side sees them.

import { Rule } from "../../assembly/contract.js";
import { VARIANTS } from "../notation/squares.js";
import type { Color, Square, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";

/** Row 0, column 0 is the top left. */
export interface Place {
  row: number;
  column: number;
}

export interface Cell extends Place {
  number: Square;
  name: string;
  /** Where no piece moves along a diagonal, the board is not chequered: its squares are plain. */
  shade: "dark" | "light" | "plain";
}

/** No house rule changes those that a board asks about. */
export const hasRule = (variant: Variant, rule: Rule): boolean =>
  !!(VARIANT_ROWS[variant].rules & rule);

export class Layout {
  readonly rows: number;
  readonly columns: number;
  /** The columns from one cell to the next in its row. */
  readonly stride: number;
  /** By number. */
  readonly cells: Cell[];

  constructor(
    readonly variant: Variant,
    bottom: Color,
  ) {
    const { rows, columns, firstMover, squares } = VARIANTS[variant];
    const seen = (at: number, of: number): number => (bottom === firstMover ? at : of - 1 - at);
    this.rows = rows;
    this.columns = columns;
    this.stride = (rows * columns) / squares.length;
    this.cells = squares.map((cell) => ({
      ...cell,
      row: seen(cell.row, rows),
      column: seen(cell.column, columns),
      shade: hasRule(variant, Rule.StraightMoves)
        ? "plain"
        : this.stride > 1 || (cell.row + cell.column) % 2
          ? "dark"
          : "light",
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

  /** A square that is not played on has no cell. */
  at({ row, column }: Place): Cell | undefined {
    return this.cells.find((cell) => cell.row === row && cell.column === column);
  }
}

export const namesOf = (variant: Variant, squares: readonly Square[]): string[] =>
  squares.map((square) => VARIANTS[variant].squares[square - 1]?.name ?? "");
