// Moves as people type them, and as Dama writes them.

import { MAX_VICTIMS } from "../../assembly/contract.js";
import { DamaError, show } from "../errors.js";
import type { Square } from "../types.js";
import { plainText } from "./plain-text.js";
import type { Numbering } from "./squares.js";

const LONGEST_MOVE = 200;
const SQUARE = /[a-wyz]\d+|\d+/gi;
/** What may stand between two squares. */
const SEPARATOR = /^\s*[-x:]?\s*$/i;
/** What a game's score puts round a move: its number before, and marks of its strength after. */
const TRIMMINGS = /^\s*\d+\s*\.[.\s]*|[!?*\s]+$/g;

export function unreadable(move: unknown, why: string): DamaError {
  const message = `cannot read the move ${show(move)}: ${why}`;
  return new DamaError("ILLEGAL_MOVE", message, { reason: "unreadable", moves: [] });
}

function bare(text: string): string {
  if (text.length > LONGEST_MOVE) {
    const message = `a move has ${text.length} characters, and the limit is ${LONGEST_MOVE}`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  return plainText(text).replace(TRIMMINGS, "").trim();
}

/** For a move that gives only the file of its start, as `cd4` or `d:f6` does: that, and its end. */
export function readShortMove(
  text: string,
  numbering: Numbering,
): { file: string; to: Square } | undefined {
  const [, file, end = ""] = /^([a-j]) ?[-x:]? ?([a-j]\d)$/.exec(bare(text).toLowerCase()) ?? [];
  if (!file) return undefined;
  const to = numbering.read(end);
  if (!to) throw unreadable(text, numbering.notASquare(end));
  return { file, to };
}

function exampleIn(numbering: Numbering): string {
  if (!numbering.row.algebraic) return "22-18";
  return `${numbering.read("d3") ? "d3" : "c3"}-${numbering.read("d4") ? "d4" : "c4"}`;
}

/** The squares that a move's text names: at least two. */
export function readMoveText(text: string, numbering: Numbering): Square[] {
  // With nothing between them, numbers have two digits each.
  const move = bare(text).replace(/^(?:\d\d){2,}$/, (all) => all.replace(/\d\d\B/g, "$& "));
  const tokens = move.match(SQUARE) ?? [];
  const gaps = move.split(SQUARE);
  if (tokens.length < 2 || gaps[0] || gaps.at(-1) || !gaps.every((gap) => SEPARATOR.test(gap))) {
    throw unreadable(text, `write its squares joined by - or x, as in ${exampleIn(numbering)}`);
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
