// Every board's squares, start and bits. The build compiles the core once for each row.

import type { Variant } from "./types.js";

export type Board = "8x8" | "10x10" | "10x8" | "8x8-all";

export interface BoardRow {
  columns: number;
  rows: number;
  /** Which squares are played on. They are indexed in reading order, and the bottom left one is dark. */
  squares: "dark" | "all";
  /** The men on each of a side's rows, from its own edge. They stand in the middle of the row. */
  start: readonly number[];
  /** The bits in a bitboard. */
  word: 32 | 64;
  /** A square's bit is `corner + x * right + y * up`, modulo the word, from the bottom left. */
  bits: { corner: number; right: number; up: number };
  /** A data file's header names the board by its columns and this number. */
  mark: number;
  /** The nets for a game whose goal house rules have turned round. Without them, it keeps its own. */
  nets?: { usual: Variant; giveaway: Variant };
}

export const BOARD_ROWS: Readonly<Record<Board, BoardRow>> = {
  "8x8": {
    columns: 8,
    rows: 8,
    squares: "dark",
    start: [4, 4, 4],
    word: 32,
    bits: { corner: 18, right: -3, up: 4 },
    mark: 0,
    nets: { usual: "russian", giveaway: "poddavki" },
  },
  "10x10": {
    columns: 10,
    rows: 10,
    squares: "dark",
    start: [5, 5, 5, 5],
    word: 64,
    bits: { corner: 0, right: 0.5, up: 5.5 },
    mark: 0,
    nets: { usual: "international", giveaway: "antidraughts" },
  },
  "10x8": {
    columns: 10,
    rows: 8,
    squares: "dark",
    start: [5, 5, 5],
    word: 64,
    bits: { corner: 0, right: 0.5, up: 5.5 },
    mark: 1,
  },
  "8x8-all": {
    columns: 8,
    rows: 8,
    squares: "all",
    start: [8, 6, 4],
    word: 64,
    bits: { corner: 0, right: 1, up: 8 },
    mark: 1,
  },
};

export const BOARD_NAMES = Object.keys(BOARD_ROWS) as readonly Board[];

export const squaresPerRow = ({ columns, squares }: BoardRow): number =>
  squares === "dark" ? columns / 2 : columns;

/** Where the square with an index is. Row 0, column 0 is the top left. */
export function placeOf(board: BoardRow, index: number): { row: number; column: number } {
  const row = Math.floor(index / squaresPerRow(board));
  const nth = index % squaresPerRow(board);
  return { row, column: board.squares === "dark" ? 2 * nth + 1 - (row % 2) : nth };
}

export const menIn = (start: readonly number[]): number => start.reduce((sum, men) => sum + men);

/** The most pieces that a side may have. */
export const maxPieces = (board: Board): number => menIn(BOARD_ROWS[board].start);
