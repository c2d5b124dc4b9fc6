// The plain data of `dama-engine/pdn`.

import type { Move, Setup, Variant } from "../types.js";

export interface ReadPdnOptions {
  /** For games whose tags name none. Without it, their variant is inferred. */
  variant?: Variant;
  /** Of bytes, as `TextDecoder` names it. Without it, the encoding is inferred. */
  encoding?: string;
  /** Refuse, with `INVALID_PDN`, a file that breaks the grammar of PDN 3.0, or the standard's wider one for reading. */
  strict?: boolean | "reading";
}

export interface PdnGame {
  tags: Record<string, string>;
  /** The start and the main line, as far as it is legal. */
  setup: Setup;
  /** Before the first move. */
  comments: string[];
  /** The main line. */
  moves: PdnNode[];
  problems: PdnProblem[];
}

export interface PdnNode {
  move: Move;
  /** After the move. */
  comments: string[];
  /** 1 to 6 are `!`, `?`, `!!`, `??`, `!?` and `?!`. */
  glyphs: number[];
  /** Lines that replace this move. */
  variations: PdnNode[][];
  /** Only in a variation: comments that stand before its first move. */
  commentsBefore?: string[];
  /** Only in a variation: a position that is set up before this move. */
  fen?: string;
}

export interface PdnProblem {
  /** From 1. */
  line: number;
  message: string;
  /**
   * - `illegal-move`: a line ends early, at a move that the rules forbid.
   * - `unread`: a game or a line ends early for another reason.
   * - `guess`: the file left something open, and the message says what was chosen.
   * - `syntax`: text that is not PDN, and the message says what became of it.
   */
  kind: "illegal-move" | "unread" | "guess" | "syntax";
}
