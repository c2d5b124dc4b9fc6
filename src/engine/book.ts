// Answers a search from an opening book, as `scripts/book/file.ts` writes it.
//
// A book is a tree of moves from the start, and names no position, which would take more room than
// all else. A position's moves lie together, with the sound ones first and the best before them all.
// The positions that they lead to follow, depth first. After the header of all data files come three
// planes, which gzip better apart. Each has a byte for each move:
//
//   its place in the core's list
//   its `BookFlag`s
//   its score less the one before, which for a position's first move is that of the move into it, negated

import type { Position } from "../game/position.js";
import { startDiagram } from "../notation/fen.js";
import type { SearchJob, SearchReport, State } from "../wasm/jobs.js";

export enum BookFlag {
  /** Any other move is there only for the positions below it. */
  Sound = 1,
  /** The position after it comes next among this position's, and has not been given before. */
  Followed = 2,
  /** It is its position's last. */
  Last = 4,
}

class Book {
  private readonly indexes: Uint8Array;
  private readonly flags: Uint8Array;
  private readonly scores: Int8Array;
  /** Where each position's moves start, by its hash key. */
  private readonly starts = new Map<number, number>();

  /** `position` is any of its variant's. */
  constructor(contents: Uint8Array, { referee, numbering }: Position) {
    const length = contents.length / 3;
    this.indexes = contents.subarray(0, length);
    const flags = (this.flags = contents.subarray(length, 2 * length));
    const scores = (this.scores = new Int8Array(contents.subarray(2 * length)));
    let read = 0;
    const replay = (state: State, score: number): void => {
      const start = read;
      this.starts.set(referee.hashKey(state), start);
      do scores[read] = score += scores[read] as number;
      while (!((flags[read++] as number) & BookFlag.Last));
      for (let at = start, end = read; at < end; at++) {
        if (!((flags[at] as number) & BookFlag.Followed)) continue;
        const index = this.indexes[at] as number;
        replay(referee.after(state, { index }), -(scores[at] as number));
      }
    };
    replay(referee.setUp(startDiagram(numbering), numbering), 0);
  }

  /** From the best. */
  soundMovesAt(key: number): { index: number; score: number }[] {
    const moves = [];
    for (let at = this.starts.get(key); at !== undefined; at++) {
      const flags = this.flags[at] as number;
      if (flags & BookFlag.Sound)
        moves.push({ index: this.indexes[at] as number, score: this.scores[at] as number });
      if (flags & BookFlag.Last) break;
    }
    return moves;
  }
}

const opened = new WeakMap<Uint8Array, Book>();

/** From 0 up to 1, by FNV-1a. */
function chanceOf(text: string): number {
  let hash = 0x811c9dc5;
  for (const char of text) hash = Math.imul(hash ^ char.charCodeAt(0), 0x01000193);
  return (hash >>> 0) / 2 ** 32;
}

/** The book's moves among the job's, as lines. The first is the best, or the one that a seed picks. */
export function bookLines(
  contents: Uint8Array,
  position: Position,
  job: SearchJob,
): SearchReport["lines"] {
  const book = opened.get(contents) ?? new Book(contents, position);
  opened.set(contents, book);
  const key = position.referee.hashKey(position.state);
  const lines = book
    .soundMovesAt(key)
    .filter(({ index }) => job.rootMoves.includes(index))
    .map(({ index, score }) => ({ score, isProvenDraw: false, moves: [index] }));
  const chance = job.variety ? chanceOf(`${job.variety.seed} ${key}`) : 0;
  lines.unshift(...lines.splice(Math.floor(chance * lines.length), 1));
  return lines.slice(0, job.lines);
}
