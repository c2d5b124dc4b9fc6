// Moves as people type them, and as Dama writes them.

import { MAX_VICTIMS } from "../../assembly/contract.js";
import { DamaError, show } from "../errors.js";
import type { Square } from "../types.js";
import type { Numbering } from "./squares.js";

const LONGEST_MOVE = 200;
const SQUARE = /[a-wyz]\d+|\d+/gi;
/** What may stand between two squares. Word processors turn `-` and `x` into their cousins. */
const SEPARATOR = /^\s*[-x:–—×]?\s*$/i;

export function unreadable(move: unknown, why: string): DamaError {
  const message = `cannot read the move ${show(move)}: ${why}`;
  return new DamaError("ILLEGAL_MOVE", message, { reason: "unreadable", moves: [] });
}

/** The squares that a move's text names: at least two. */
export function readMoveText(text: string, numbering: Numbering): Square[] {
  if (text.length > LONGEST_MOVE) {
    const message = `a move has ${text.length} characters, and the limit is ${LONGEST_MOVE}`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  const tokens = text.match(SQUARE) ?? [];
  const gaps = text.trim().split(SQUARE);
  if (tokens.length < 2 || gaps[0] || gaps.at(-1) || !gaps.every((gap) => SEPARATOR.test(gap))) {
    const example = numbering.row.algebraic ? "c3-d4" : "22-18";
    throw unreadable(text, `write its squares joined by - or x, as in ${example}`);
  }
  if (tokens.length > MAX_VICTIMS + 1) throw unreadable(text, "no move has so many squares");
  return tokens.map((token) => {
    const square = numbering.read(token);
    if (square === undefined) throw unreadable(text, numbering.notASquare(token));
    return square;
  });
}

export function writeMoveText(squares: Square[], captures: boolean, numbering: Numbering): string {
  const sign = captures ? numbering.row.captureSign : "-";
  let text = numbering.name(squares[0] as Square);
  for (let at = 1; at < squares.length; at++) text += sign + numbering.name(squares[at] as Square);
  return text;
}
