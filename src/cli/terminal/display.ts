// Boards, scores and tables as text.

import { DECISIVE } from "../../../assembly/contract.js";
import { Words } from "../../board/words.js";
import type { Line, SearchResult } from "../../engine/types.js";
import type { Game } from "../../game/game.js";
import { capitalised } from "../../notation/plain-text.js";
import { otherColor, VARIANTS } from "../../notation/squares.js";
import type { Color, Outcome } from "../../types.js";
import { VARIANT_ROWS } from "../../variants.js";

/** The pieces (`w`, `b`, and capitals for kings), with the squares' names beside them. */
export function drawBoard(game: Game, bottom: Color = VARIANTS[game.variant].firstMover): string {
  const { rows, columns, squares, firstMover } = VARIANTS[game.variant];
  const blank = (): string[][] =>
    Array.from({ length: rows }, () => Array<string>(columns).fill(""));
  const [pieces, names] = [blank(), blank()];
  const onSquare = new Map(game.pieces().map((piece) => [piece.square, piece]));
  for (const { number, name, row, column } of squares) {
    const piece = onSquare.get(number);
    const letter = piece?.color.charAt(0) ?? ".";
    const [y, x] = bottom === firstMover ? [row, column] : [rows - 1 - row, columns - 1 - column];
    pieces[y]?.splice(x, 1, piece?.king ? letter.toUpperCase() : letter);
    names[y]?.splice(x, 1, name);
  }
  const cells = (row: string[] = [], gap = ""): string =>
    row.map((cell) => cell.padStart(2)).join(gap);
  // With no light squares between them, names need a space.
  const gap = squares.length === rows * columns ? " " : "";
  const edge = ` +${"-".repeat(2 * columns + 1)}+`;
  const lines = pieces.map((row, y) => ` |${cells(row)} |   ${cells(names[y], gap)}`.trimEnd());
  return [edge, ...lines, edge].join("\n");
}

export function describeTurn(game: Game): string {
  return `${VARIANT_ROWS[game.variant].title}, ${capitalised(game.turn)} to move`;
}

export function describeOutcome(game: Game, outcome: Outcome): string {
  return `${new Words().result(game, outcome)}.`;
}

/** `turn` is the side that the line is for. */
export function describeScore({ score, winIn, proven }: Line, turn: Color): string {
  if (proven === "draw") return "drawn";
  if (Math.abs(score) < DECISIVE) return (score > 0 ? "+" : "") + (score / 100).toFixed(2);
  const winner = capitalised(score > 0 ? turn : otherColor(turn));
  if (!proven) return `${winner} wins, if the counts allow`;
  const plies = Math.abs(winIn ?? 0);
  return `${winner} wins${plies ? ` in ${plies} ${plies > 1 ? "plies" : "ply"}` : ""}`;
}

export function describeLine(line: Line, turn: Color): string {
  return `${describeScore(line, turn)}  ${line.pv.map((move) => move.notation).join(" ")}`;
}

export function grouped(count: number): string {
  return Math.round(count).toLocaleString("en-US");
}

export function describeEffort({ depth, nodes, timeMs, nps, book }: SearchResult): string {
  if (book) return "from the opening book";
  return `depth ${depth}, ${grouped(nodes)} nodes in ${grouped(timeMs)} ms, ${grouped(nps)} nodes/s`;
}

/** The first `textColumns` columns are set left, and the rest right. */
export function table(rows: readonly (readonly string[])[], textColumns = 1): string {
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const fit = (cell: string, column: number): string =>
    column < textColumns ? cell.padEnd(width(column)) : cell.padStart(width(column));
  return rows.map((row) => row.map(fit).join("  ").trimEnd()).join("\n");
}
