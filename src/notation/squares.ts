// Each variant's numbers and names for the core's squares.

import { Side } from "../../assembly/contract.js";
import { BOARD_ROWS, type BoardRow, placeOf, squaresPerRow } from "../boards.js";
import type { Color, Square, Variant, VariantInfo } from "../types.js";
import { VARIANT_NAMES, VARIANT_ROWS, type VariantRow } from "../variants.js";
import { plainText } from "./plain-text.js";

/** The core's name for a square: its place in reading order on a board that is not mirrored. */
export type SquareIndex = number;

const fileOf = (column: number): string => String.fromCharCode(97 + column);

export class Numbering {
  readonly row: VariantRow;
  readonly board: BoardRow;
  readonly squareCount: number;
  /** By square, as each is first asked for. */
  private readonly names: string[] = [];
  private squaresByName: Map<string, Square> | undefined;

  constructor(readonly variant: Variant) {
    this.row = VARIANT_ROWS[variant];
    this.board = BOARD_ROWS[this.row.board];
    this.squareCount = this.board.rows * squaresPerRow(this.board);
  }

  /** Between an index and a number less 1, in either direction. */
  private reorder(place: number): number {
    const perRow = squaresPerRow(this.board);
    const seen = this.row.mirrored ? place + perRow - 1 - 2 * (place % perRow) : place;
    return this.row.squareOne === "far-left" ? seen : this.squareCount - 1 - seen;
  }

  square(index: SquareIndex): Square {
    return this.reorder(index) + 1;
  }

  index(square: Square): SquareIndex {
    return this.reorder(square - 1);
  }

  has(square: unknown): square is Square {
    return Number.isInteger(square) && Number(square) >= 1 && Number(square) <= this.squareCount;
  }

  place(square: Square): { row: number; column: number } {
    const { row, column } = placeOf(this.board, this.index(square));
    return { row, column: this.row.mirrored ? this.board.columns - 1 - column : column };
  }

  name(square: Square): string {
    return (this.names[square] ??= this.spell(square));
  }

  private spell(square: Square): string {
    if (!this.row.algebraic) return String(square);
    const { row, column } = this.place(square);
    const file = this.row.squareOne === "far-left" ? column : this.board.columns - 1 - column;
    return fileOf(file) + String(this.board.rows - row);
  }

  /** Reads a number, or in an algebraic variant a name too. */
  read(token: string): Square | undefined {
    if (/^\d+$/.test(token)) return this.has(Number(token)) ? Number(token) : undefined;
    this.squaresByName ??= new Map(
      Array.from({ length: this.squareCount }, (_, index) => [this.name(index + 1), index + 1]),
    );
    return this.squaresByName.get(token.toLowerCase());
  }

  /** The square that a caller means by a number or a name. */
  given(square: unknown): Square | undefined {
    if (typeof square === "string") return this.read(plainText(square).trim());
    return this.has(square) ? square : undefined;
  }

  /** The squares' names, as "1 to 50" or "a1 to h8". */
  get range(): string {
    const { columns, rows } = this.board;
    if (!this.row.algebraic) return `1 to ${this.squareCount}`;
    const inset = this.read("a1") ? 0 : 1;
    return `${fileOf(inset)}1 to ${fileOf(columns - 1 - inset)}${rows}`;
  }

  /** Says why `read` refused a token. */
  notASquare(token: string): string {
    const { squares } = this.board;
    const range = this.row.algebraic
      ? `${squares === "dark" ? "the dark ones from " : ""}${this.range}`
      : this.range;
    return `${token.slice(0, 12)} is not a square of the ${this.variant} board, which has ${range}`;
  }

  color(side: Side): Color {
    return side === Side.Near ? this.row.firstMover : otherColor(this.row.firstMover);
  }

  side(color: Color): Side {
    return color === this.row.firstMover ? Side.Near : Side.Far;
  }
}

export function otherColor(color: Color): Color {
  return color === "white" ? "black" : "white";
}

function infoOf(variant: Variant): VariantInfo {
  const numbering = new Numbering(variant);
  const { title, firstMover } = numbering.row;
  const { rows, columns } = numbering.board;
  const squares = Array.from({ length: numbering.squareCount }, (_, index) => {
    const number = index + 1;
    return Object.freeze({ number, name: numbering.name(number), ...numbering.place(number) });
  });
  Object.freeze(squares);
  return Object.freeze({ title, size: columns, rows, columns, firstMover, squares });
}

/** What a front end needs to draw each variant's board. It is frozen. */
export const VARIANTS = Object.freeze(
  Object.fromEntries(VARIANT_NAMES.map((variant) => [variant, infoOf(variant)])),
) as Record<Variant, VariantInfo>;
