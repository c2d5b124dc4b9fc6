// A position as Hub and DXP write it: the side to move, then a letter for each square. `e` is an
// empty one, and a king has a capital. White is W, and Black is B in Hub and Z in DXP.

import type { Color, Piece } from "../types.js";
import type { Diagram } from "./fen.js";

export const colorOf = (letter = ""): Color => (letter.toUpperCase() === "W" ? "white" : "black");

export function readLetters(text: string): Diagram {
  const pieces = Array.from(text.slice(1)).flatMap((letter, at): Piece[] =>
    letter === "e" ? [] : [{ square: at + 1, color: colorOf(letter), king: letter < "a" }],
  );
  return { turn: colorOf(text[0]), pieces };
}

export function writeLetters({ turn, pieces }: Diagram, squareCount: number, black = "B"): string {
  const capitals = { white: "W", black };
  const letters = Array<string>(squareCount).fill("e");
  for (const { square, color, king } of pieces) {
    letters[square - 1] = king ? capitals[color] : capitals[color].toLowerCase();
  }
  return capitals[turn] + letters.join("");
}
