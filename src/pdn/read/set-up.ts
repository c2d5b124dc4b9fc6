// Positions from a FEN tag or a `/FEN "…"/` set-up, with what files add to FEN.

import { Position } from "../../game/position.js";
import { otherColor } from "../../notation/squares.js";
import type { Color, Piece } from "../../types.js";
import type { Layout } from "./layout.js";

/** Lidraughts' pieces that have been jumped, and not yet lifted. */
const GHOST =
  /,[GP](?:\d\d?|[a-h][1-8])(?=[,:.]|$)|(?<=:[WB])(?:[GP](?:\d\d?|[a-h][1-8])(?:,|(?=[:.]|$))){1,20}/g;
const NULL_MOVE = /^([WB])::$/i;

const kingsAmong = (pieces: Piece[]): number => pieces.filter((piece) => piece.king).length;

/**
 * `before` is the position that it replaces, and `canGoOn` says whether the next move is legal
 * in one. Throws what `readFen` throws.
 */
export function readSetUp(
  written: string,
  layout: Layout,
  before: Position,
  canGoOn: (position: Position) => boolean,
): { position: Position; guesses: string[] } {
  const { referee, numbering } = before;
  const place = (turn: Color, pieces: Piece[]): Position =>
    Position.of(referee, numbering, { turn, pieces });
  const fen = written.trim();
  const guesses: string[] = [];

  const passTo = NULL_MOVE.exec(fen)?.[1]?.toUpperCase();
  if (passTo)
    return {
      position: place(layout.color(passTo === "W" ? "white" : "black"), before.pieces()),
      guesses,
    };

  // Where squares have names, `G1` is one.
  const solid = fen.replace(GHOST, (ghost) =>
    numbering.row.algebraic && /G\d\b/.test(ghost) ? ghost : "",
  );
  if (solid !== fen) guesses.push("the FEN's jumped pieces (G and P) are taken off the board");
  const { turn, pieces } = layout.readFen(solid.replace(/^\?/, "W"));
  let position = place(turn, pieces);
  if (fen.startsWith("?")) {
    const { firstMover } = numbering.row;
    const [first, second] = [place(firstMover, pieces), place(otherColor(firstMover), pieces)];
    position = !canGoOn(first) && canGoOn(second) ? second : first;
    guesses.push(`the FEN does not say who is to move, and ${position.turn} is taken`);
  }
  if (kingsAmong(position.pieces()) > kingsAmong(pieces)) {
    guesses.push("the FEN has a man on its far row, which is read as a king");
  }
  return { position, guesses };
}
