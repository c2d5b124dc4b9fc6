// The public types of `dama-engine/study`.

import type { Game } from "../game/game.js";
import type { PdnGame, PdnProblem } from "../pdn/types.js";
import type { Review, Verdict } from "../review/types.js";
import type { Move, MoveInput, Setup } from "../types.js";

/** What a review made of a move. `best` is the notation of the best one. */
export interface Judgement {
  verdict: Verdict;
  best: string;
}

export interface StudyMove {
  move: Move;
  comments: string[];
  glyphs: number[];
  /** Only on a move that has been judged. */
  review?: Judgement;
}

/** What is kept with a move, or with the start. */
export interface StudyNotes {
  comments?: string[];
  glyphs?: number[];
  commentsBefore?: string[];
  /** A position that is set up before the move. */
  fen?: string;
  /** How the players ended the game here. It counts only at the end of the main line. */
  ended?: NonNullable<Setup["ended"]>;
  review?: Judgement;
  /** From a review of the game that ends here. */
  accuracy?: Review["accuracy"];
}

/** A study as JSON. */
export interface SavedStudy {
  start: Setup;
  tags?: Record<string, string>;
  problems?: PdnProblem[];
  /** The start is first. A parent is an index in this list, and the main move precedes the others. */
  nodes: [parent: number, move: string, notes: StudyNotes][];
  /** The index of the node at which `setMainLine` has ended the main line. */
  end?: number;
}

/** A game with its variations, and a cursor. */
export interface Study {
  /** A copy of the position at the cursor, with the moves that led there. */
  readonly game: Game;
  /** A copy of the whole game, with its ending. */
  readonly mainLine: Game;
  /** For each ply, which choice was taken; 0 is the main line. */
  readonly path: number[];
  /** The moves from the cursor's position, the main one first. */
  choices(): StudyMove[];
  /** The moves along a path; by default, those that led to the cursor. */
  line(path?: readonly number[]): StudyMove[];
  /** False, and no change, where there is no such choice. */
  next(choice?: number): boolean;
  previous(): boolean;
  /** Throws `INVALID_OPTION` for a path that is not there. */
  goTo(path: readonly number[]): void;
  /** Follows that choice, or adds it as the last. */
  play(move: MoveInput): Move;
  /** The cursor's line becomes the main line. */
  promote(): void;
  /** Removes the cursor's move, and all after it. At the start it does nothing. */
  remove(): void;
  /** Replaces the comments of the cursor's move, or those before the first. */
  comment(text: string | null): void;
  /** Makes this game the main line, to its end and no further, and goes there. Other moves become variations. */
  setMainLine(game: Game): void;
  /** Keeps a review, or the moves of one so far, and after each mistake the better line. */
  judge(review: Pick<Review, "moves"> & Partial<Review>): void;
  /** Calls the listener after each step or change, until the returned function is called. */
  subscribe(listener: () => void): () => void;
  /** For `writePdn`. A Result that the main line contradicts is corrected. */
  toPdn(): PdnGame;
  /** `openStudy` gives the same study back, with its cursor at the start. */
  toJSON(): SavedStudy;
}
