// The values of the constants that the core only declares, for one board.

import { readFileSync } from "node:fs";
import { type Board, BOARD_ROWS, maxPieces, placeOf, squaresPerRow } from "../../src/boards.js";
import { magicWords } from "./magics.js";
import { readMargins } from "../tune/margins.js";

/** By name, as AssemblyScript. */
type Constants = Record<string, number | boolean | string>;

/** The x and y of a step, in the order of the core's `Direction`. */
const DIAGONAL_STEPS = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
] as const;
const ORTHOGONAL_STEPS = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
] as const;

const hex = (value: bigint): string => `0x${value.toString(16)}`;
const packBytes = (bytes: number[]): string =>
  hex(bytes.reduceRight((word, byte) => (word << 8n) | BigInt(byte), 0n));
const inMemory = (bytes: number[]): string => `memory.data<u8>([${bytes.join()}])`;

/** Those of `assembly/board/constants.ts`. */
function geometryOf(name: Board): Constants {
  const board = BOARD_ROWS[name];
  const { columns, rows, word, bits } = board;
  const wrap = (bit: number): number => ((bit % word) + word) % word;
  const squares = Array.from({ length: rows * squaresPerRow(board) }, (_, index) => {
    const { row, column: x } = placeOf(board, index);
    const y = rows - 1 - row;
    const place = bits.corner + x * bits.right + y * bits.up;
    return { x, y, place, bit: wrap(place) };
  });
  type Square = (typeof squares)[number];
  const mask = (has: (square: Square) => boolean): string =>
    hex(squares.filter(has).reduce((set, { bit }) => set | (1n << BigInt(bit)), 0n));

  const bitCount = Math.max(...squares.map(({ bit }) => bit)) + 1;
  const hasGaps = bitCount > squares.length;
  // Along a rank or a file, the next dark square is two away.
  const stride = board.squares === "dark" ? 2 : 1;
  const steps = [
    ...DIAGONAL_STEPS,
    ...ORTHOGONAL_STEPS.map(([x, y]) => [stride * x, stride * y] as const),
  ];
  const room = (at: number, step: number, size: number): number =>
    step ? Math.floor((step > 0 ? size - 1 - at : at) / Math.abs(step)) : Infinity;
  const longestLine = ([right, up]: (typeof steps)[number]): number =>
    Math.max(...squares.map(({ x, y }) => Math.min(room(x, right, columns), room(y, up, rows))));
  const edge = hasGaps ? stride : 1;
  const wrapsRound = squares.some(({ place, bit }) => place !== bit);
  const fallingRays = (bit: number): [number[], number[]] => {
    const { x, y } = squares.find((square) => square.bit === bit) as Square;
    const line = squares.filter((square) => square.x + square.y === x + y);
    const above = line.filter((square) => square.y > y).reverse();
    const below = line.filter((square) => square.y < y);
    return [above.map(({ bit }) => bit), below.map(({ bit }) => bit)];
  };

  return {
    COLUMNS: columns,
    ROWS: rows,
    DARK_ONLY: board.squares === "dark",
    SQUARE_COUNT: squares.length,
    MAX_PIECES: maxPieces(name),
    BIT_COUNT: bitCount,
    HAS_GAPS: hasGaps,
    WRAPS_ROUND: wrapsRound,
    TURNED_ZERO: wrap(2 * bits.corner + (columns - 1) * bits.right + (rows - 1) * bits.up),
    BOARD: mask(() => true),
    BOTTOM_ROW: mask(({ y }) => y === 0),
    ABOVE_BOTTOM_ROW: mask(({ y }) => y === 1),
    BELOW_TOP_ROW: mask(({ y }) => y === rows - 2),
    TOP_ROW: mask(({ y }) => y === rows - 1),
    LEFT_EDGE: mask(({ x }) => x < edge),
    RIGHT_EDGE: mask(({ x }) => x >= columns - edge),
    LONG_DIAGONAL: mask(({ x, y }) => x === y),
    ROTATIONS: packBytes(steps.map(([x, y]) => wrap(x * bits.right + y * bits.up))),
    LONGEST_LINES: packBytes(steps.map(longestLine)),
    MAGICS: wrapsRound ? `memory.data<i32>([${magicWords(fallingRays).join()}])` : 0,
    SQUARES_BY_INDEX: inMemory(squares.map(({ bit }) => bit)),
    INDEXES_BY_SQUARE: inMemory(
      Array.from({ length: bitCount }, (_, at) =>
        Math.max(
          0,
          squares.findIndex(({ bit }) => bit === at),
        ),
      ),
    ),
  };
}

export function constantsOf(board: Board, withSearch: boolean): Constants {
  if (!withSearch) return geometryOf(board);
  const shapes = readFileSync(new URL("../../assembly/eval/shape.json", import.meta.url), "utf8");
  const shape = (JSON.parse(shapes) as Record<Board, Constants>)[board];
  return { ...geometryOf(board), ...shape, ...readMargins(board).values };
}

/** Gives a value to each constant that a source declares in capitals. The others are the host's. */
export function fillIn(source: string, constants: Constants, keyword: "const" | "let"): string {
  const declaration = /^export declare const ([A-Z_]+): (\w+);/gm;
  return source.replace(declaration, (_, name: string, type: string) => {
    const value = constants[name];
    if (value === undefined) throw new Error(`${name} has no value for this board`);
    return `export ${keyword} ${name}: ${type} = ${String(value)};`;
  });
}
