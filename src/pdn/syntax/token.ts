export type TokenKind =
  | "tag"
  /** With no tag round it. */
  | "fen"
  | "number"
  | "move"
  | "dots"
  | "unknown-move"
  | "strength"
  | "glyph"
  | "comment"
  | "set-up"
  | "open"
  | "close"
  | "result"
  | "prose";

export interface Token {
  kind: TokenKind;
  /** As it is written; but a tag's value, a comment's text, or a set-up's FEN. */
  text: string;
  at: number;
  end: number;
  /** A tag's. */
  name: string;
  /** What was wrong with it, and how that was mended; or nothing. */
  fault: string;
}
