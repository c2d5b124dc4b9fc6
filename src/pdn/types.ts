// The plain data of `dama-engine/pdn`.

import type { Move, Setup, VariantInput } from "../types.js";

export interface ReadPdnOptions {
  /**
   * The variant of games whose tags name none.
   *
   * Without it, they are all read as the variant under which most of their first 256 KB is legal.
   * The candidates are international, english, russian, italian, czech, frisian, spanish, pool,
   * thai, brazilian and frysk. The earlier wins a tie, but `c3-d4` favours an algebraic variant,
   * and positions with no moves and no square above 32 favour the small board. Where none of
   * those reads it all, spantsiretti is tried if the games name file i or j, and turkish and dameo
   * if they name many squares of both colours.
   */
  variant?: VariantInput;
  /**
   * The encoding of bytes, as `TextDecoder` names it. Without it, chardetng detects one from the
   * 64 KB that start at the first byte that is not ASCII.
   */
  encoding?: string;
  /**
   * `true` refuses a file that breaks the grammar of PDN 3.0, with `INVALID_PDN` and the line.
   * `"reading"` takes the standard's wider grammar, in which a result such as `2-0` may end a game.
   * Either way, an illegal move is only a problem, and a star always ends the game.
   */
  strict?: boolean | "reading";
}

/**
 * A game as `readPdn` gives it. The reader takes what real files have:
 *
 * - It reads these with no problem: `x` and `-` swapped, any dash, Cyrillic letters that look like
 *   Latin ones, spaces in moves, leading zeros, any letter case or line ending, jumps written one
 *   at a time, `1)` for `1.`, commas between moves, `1. - -` before Black's move, a last `-`,
 *   `0.5-0.5` or any other result, no terminator, and no moves.
 * - A FEN with no tag round it starts a game. So does `/FEN "…"/` before any move; later in the
 *   main line it ends that line, and the rest becomes a variation of its last move.
 * - Tags after the moves belong to that game, unless they repeat its tags, give a FEN, or lead to
 *   new moves.
 * - Of a repeated tag, the first is kept, and the second becomes a comment. A repeat starts another
 *   game after a blank line. So does the first tag's, after a FEN or a comment, or if a second tag
 *   repeats too.
 * - A short form that fits two moves is the one after which most of the line is legal. A tie is
 *   reported.
 * - In `22-18*`, where the game goes on, the star is glyph 7, a forced move. In `32-28 (19-23)`,
 *   lone moves in brackets are replies if more of the game is then legal. Both are reported.
 * - Prose, a time such as `1.45`, or `X` for a win is reported. It is left out between games, and
 *   becomes a comment inside one. Broken quotes and brackets are mended, and reported.
 * - Squares in another numbering, by `GameType` or as `c3-d4` in a variant with numbers, are
 *   translated, with a report if the moves had to decide. Where the file's White starts and the
 *   variant's Black does, tags such as `White` and `WhiteElo` change colour with the pieces.
 * - Lidraughts' GameTypes 96 to 99, its FEN fields and its jumped pieces are read.
 * - Line ends in comments and tags are read as LF, unless the game has a bare LF, as Dama's own do.
 *   A comment that holds a tag on a new line and then a `{` is taken to have lost its `}`. Where
 *   such a comment is meant, Dama writes `%` straight after it.
 */
export interface PdnGame {
  /**
   * The file's tags. A result that ends the game fills in a missing `Result`. `FEN`, and a
   * `GameType` with another numbering, are put in Dama's notation.
   */
  tags: Record<string, string>;
  /** The start and the main line, as far as it is legal. */
  setup: Setup;
  /** Before the first move. */
  comments: string[];
  /** The main line. */
  moves: PdnNode[];
  /** What was wrong with the game, in the file's order. About 100 of `syntax` are listed. */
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
