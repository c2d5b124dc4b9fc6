import { type Board, type Cell, rowsToCrown } from "./board.js";
import type { Color } from "./variants.js";

export interface Piece {
  color: Color;
  king: boolean;
}

export interface Position {
  turn: Color;
  /** Indexed by row, then column. Positions share rows, so none is ever changed. */
  rows: readonly (readonly (Piece | null)[])[];
}

export interface Move {
  from: Cell;
  to: Cell;
  /** In no particular order, as several routes may make one move. */
  victims: readonly Cell[];
  byKing: boolean;
  crowns: boolean;
  takesKing: boolean;
}

export const opponent = (color: Color): Color => (color === "white" ? "black" : "white");

export function pieceAt(position: Position, cell: Cell): Piece | null {
  return position.rows[cell.row]?.[cell.column] ?? null;
}

export function isKingAt(position: Position, cell: Cell): boolean {
  return pieceAt(position, cell)?.king === true;
}

export function createPosition(
  board: Board,
  turn: Color,
  pieceFor: (cell: Cell) => Piece | null,
): Position {
  const { rows: length, columns } = board.layout;
  const rows = Array.from({ length }, () => new Array<Piece | null>(columns).fill(null));
  for (const cell of board.cells) {
    const piece = pieceFor(cell);
    const row = rows[cell.row];
    if (!piece || !row) continue;
    const king = piece.king || rowsToCrown(board, piece.color, cell) === 0;
    row[cell.column] = { color: piece.color, king };
  }
  return { turn, rows };
}

export function startPosition(board: Board): Position {
  const { rows, men, firstMover } = board.layout;
  return createPosition(board, firstMover, (cell) => {
    const color = cell.row < rows / 2 ? opponent(firstMover) : firstMover;
    const rank = board.cells.filter(({ row }) => row === cell.row);
    const margin = (rank.length - (men[rows - 1 - rowsToCrown(board, color, cell)] ?? 0)) / 2;
    return rank.slice(margin, rank.length - margin).includes(cell) ? { color, king: false } : null;
  });
}

function put(rows: (readonly (Piece | null)[])[], cell: Cell, piece: Piece | null): void {
  const copy = rows[cell.row]?.slice() ?? [];
  copy[cell.column] = piece;
  rows[cell.row] = copy;
}

export function positionAfter(position: Position, move: Move): Position {
  const rows = position.rows.slice();
  put(rows, move.from, null);
  for (const victim of move.victims) put(rows, victim, null);
  put(rows, move.to, { color: position.turn, king: move.byKing || move.crowns });
  return { turn: opponent(position.turn), rows };
}

/** The board turned round, with the colours and the turn swapped. */
export function flipped(board: Board, position: Position): Position {
  const { rows, columns } = board.layout;
  return createPosition(board, opponent(position.turn), ({ row, column }) => {
    const piece = position.rows[rows - 1 - row]?.[columns - 1 - column];
    return piece ? { color: opponent(piece.color), king: piece.king } : null;
  });
}

export function fenOf(board: Board, position: Position): string {
  let white = "";
  let black = "";
  for (const cell of board.cells) {
    const piece = pieceAt(position, cell);
    if (!piece) continue;
    const entry = piece.king ? "K" + cell.name : cell.name;
    if (piece.color === "white") white += white ? "," + entry : entry;
    else black += black ? "," + entry : entry;
  }
  return `${position.turn === "white" ? "W" : "B"}:W${white}:B${black}`;
}

export interface Army {
  pieces: number;
  kings: number;
  onLongDiagonal: boolean;
}

export type Armies = Record<Color, Army>;

export function armiesOf(board: Board, position: Position): Armies {
  const white = { pieces: 0, kings: 0, onLongDiagonal: false };
  const black = { pieces: 0, kings: 0, onLongDiagonal: false };
  for (const cell of board.cells) {
    const piece = pieceAt(position, cell);
    if (!piece) continue;
    const army = piece.color === "white" ? white : black;
    army.pieces++;
    if (piece.king) army.kings++;
    if (cell.onLongDiagonal) army.onLongDiagonal = true;
  }
  return { white, black };
}
