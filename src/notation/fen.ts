// PDN's FEN: `W:W31-50,K4:B1-3`.

import { Rule } from "../../assembly/contract.js";
import { maxPieces, squaresPerRow } from "../boards.js";
import { DamaError, show } from "../errors.js";
import type { Color, Piece, Square } from "../types.js";
import { startOf } from "../variants.js";
import { plainText } from "./plain-text.js";
import { type Numbering, otherColor } from "./squares.js";

export interface DiagramPiece extends Piece {
  /** The plain moves in a row that a Frisian king has just made. */
  streak?: number;
}

export interface Diagram {
  turn: Color;
  pieces: DiagramPiece[];
}

const LONGEST_FEN = 1000;
const COLORS: Partial<Record<string, Color>> = { W: "white", B: "black" };
/** What lidraughts appends: the draw clock, the move number, and Frisian king counts. */
const TRAILING_FIELD = /^(?:[HF]\d+|(?:\+\w*)+)$/;

/** For Black and then White: a number of king moves, and that king's square, as in `+0+327`. */
const KING_COUNTS = /^\+(\d+)\+(\d+)$/;
const COUNTED: readonly Color[] = ["black", "white"];
/** What a FEN is copied with: its tag, quotation marks, and a final dot. */
const WRAPPING = /^[\s[]*(?:FEN[\s:]*)?["'“”„]?|[\s."'“”\]]+$/g;

/** A count that is no king's is stale, as lidraughts leaves one when the king is taken. */
function addStreaks(pieces: DiagramPiece[], field: string): void {
  KING_COUNTS.exec(field)
    ?.slice(1)
    .forEach((count, side) => {
      const square = Number(count.slice(1));
      const [king, another] = pieces.filter(
        (piece) =>
          piece.king && piece.color === COUNTED[side] && (!square || piece.square === square),
      );
      if (king && !another) king.streak = Number(count[0]);
    });
}

export function startDiagram(numbering: Numbering): Diagram {
  const { firstMover } = numbering.row;
  const perRow = squaresPerRow(numbering.board);
  const pieces = startOf(numbering.variant).flatMap((men, row) =>
    Array.from({ length: men }, (_, nth) => row * perRow + (perRow - men) / 2 + nth).flatMap(
      (index): Piece[] => [
        {
          square: numbering.square(numbering.squareCount - 1 - index),
          color: firstMover,
          king: false,
        },
        { square: numbering.square(index), color: otherColor(firstMover), king: false },
      ],
    ),
  );
  return { turn: firstMover, pieces };
}

export function readFen(fen: string, numbering: Numbering): Diagram {
  if (fen.length > LONGEST_FEN) {
    const message = `the FEN has ${fen.length} characters, and the limit is ${LONGEST_FEN}`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  const refuse = (why: string): DamaError =>
    new DamaError("INVALID_FEN", `${why}, in the FEN ${show(fen)}`);

  const readSquare = (token: string): Square => {
    const square = numbering.read(token);
    if (square === undefined) throw refuse(numbering.notASquare(token.toLowerCase()));
    return square;
  };

  const readEntry = (entry: string, color: Color): Piece[] => {
    // PlayStrategy writes a king as `a7.k`.
    const usual = entry.replace(/^(\w+)\.K$/, "K$1");
    const [, king, first, last] = /^(K?)\s*([A-Z]?\d+)(?:\s*-\s*K?(\d+))?$/.exec(usual) ?? [];
    if (!first || (last && !/^\d/.test(first))) {
      throw refuse(`${show(entry)} is not a square or a range of numbers`);
    }
    const from = readSquare(first);
    const to = last ? readSquare(last) : from;
    if (to < from) throw refuse(`the range ${entry} runs backward`);
    return Array.from({ length: to - from + 1 }, (_, i) => ({
      square: from + i,
      color,
      king: !!king,
    }));
  };

  const fields = plainText(fen).toUpperCase().replace(WRAPPING, "").split(":");
  const [mover = "", ...lists] = fields.map((field) => field.trim());
  const turn = mover.length === 1 ? COLORS[mover] : undefined;
  if (!turn) throw refuse(`the side to move must be W or B, not ${show(mover)}`);
  const extras = lists.splice(2);
  const initials = lists.map((list) => list.charAt(0));
  if (initials.sort().join() !== "B,W" || !extras.every((field) => TRAILING_FIELD.test(field))) {
    throw refuse("there must be one list of pieces after :W and one after :B");
  }

  const pieces: Piece[] = [];
  const taken = new Set<Square>();
  for (const list of lists) {
    const color = list.startsWith("W") ? "white" : "black";
    const entries = list.length > 1 ? list.slice(1).replace(/,$/, "").split(",") : [];
    const army = entries.flatMap((entry) => readEntry(entry.trim(), color));
    for (const { square } of army) {
      if (taken.has(square)) throw refuse(`square ${numbering.name(square)} is named twice`);
      taken.add(square);
    }
    const most = maxPieces(numbering.row.board);
    if (army.length > most) {
      throw refuse(`too many pieces: ${color} has ${army.length}, and the limit is ${most}`);
    }
    pieces.push(...army);
  }
  if (numbering.row.rules & Rule.KingStreakLimit) addStreaks(pieces, extras.pop() ?? "");
  return { turn, pieces };
}

/** The pieces must be in the order of their squares. */
export function writeFen({ turn, pieces }: Diagram, numbering: Numbering): string {
  const list = (color: Color): string =>
    pieces
      .filter((piece) => piece.color === color)
      .map((piece) => (piece.king ? "K" : "") + numbering.name(piece.square))
      .join(",");
  const fen = `${turn === "white" ? "W" : "B"}:W${list("white")}:B${list("black")}`;
  const counted = pieces.filter((piece) => piece.streak);
  const count = (color: Color): string => {
    const king = counted.find((piece) => piece.color === color);
    return king?.streak ? `+${king.streak}${String(king.square).padStart(2, "0")}` : "+0";
  };
  return counted.length ? `${fen}:${COUNTED.map(count).join("")}` : fen;
}
