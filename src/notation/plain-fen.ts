// A quick reader of FEN as `writeFen` gives it, for callers that bring positions by the million.

import { maxPieces } from "../boards.js";
import type { Color, Piece, Square } from "../types.js";
import { type Diagram, readFen } from "./fen.js";
import type { Numbering } from "./squares.js";

const PLAIN = /^[WB]:W(?:K?[a-z]?\d\d?(?:,(?!:)|(?=:)))*:B(?:K?[a-z]?\d\d?(?:,(?!$)|$))*$/;
const [COLON, COMMA, KING] = Array.from(":,K", (char) => char.charCodeAt(0));
/** Both armies fit in fewer characters. */
const LONGEST = 300;

/** A square's name as one number, a character to a byte, so that no string is made for it. */
const keyOf = (name: string): number =>
  Array.from(name).reduce((key, char) => (key << 8) | char.charCodeAt(0), 0);

/** It gives what `readFen` does, and leaves every other form and every refusal to that. */
export function fenReader(numbering: Numbering): (fen: string) => Diagram {
  const squares = new Map<number, Square>();
  for (let square = 1; square <= numbering.squareCount; square++)
    squares.set(keyOf(numbering.name(square)), square).set(keyOf(String(square)), square);
  const most = maxPieces(numbering.row.board);
  const taken = new Uint8Array(numbering.squareCount + 1);

  return (fen) => {
    if (fen.length > LONGEST || !PLAIN.test(fen)) return readFen(fen, numbering);
    const pieces: Piece[] = [];
    let color: Color = "white";
    let [key, count, king] = [0, 0, false];
    taken.fill(0);
    for (let at = "W:W".length; at <= fen.length; at++) {
      const char = at < fen.length ? fen.charCodeAt(at) : COMMA;
      if (char === KING) king = true;
      else if (char !== COMMA && char !== COLON) key = (key << 8) | (char as number);
      else if (key) {
        const square = squares.get(key);
        if (!square || taken[square] || ++count > most) return readFen(fen, numbering);
        taken[square] = 1;
        pieces.push({ square, color, king });
        key = 0;
        king = false;
      }
      if (char === COLON) [color, count, at] = ["black", 0, at + 1];
    }
    return { turn: fen.startsWith("W") ? "white" : "black", pieces };
  };
}
