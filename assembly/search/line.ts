// Lines of play, as indexes into each position's move list.

import { LINE_WORDS, MAX_LINES, MAX_PLY } from "../contract";
import { PLY_LINES, region, ROOT_LINES } from "../memory";
import { Ply } from "./score";

const LINE_BYTES: i32 = LINE_WORDS * 2;

/** The fields are the `LineWord`s, and the moves follow them. Only a line from the root has a score. */
@unmanaged
export class Line {
  publishedScore: i16;
  isProvenDraw: i16;
  length: i16;
  /** What the search ranks it by. */
  score: i16;


  @inline get moves(): usize {
    return changetype<usize>(this) + offsetof<Line>();
  }


  @inline moveAt(ply: Ply): i32 {
    return load<i16>(this.moves + ply * 2);
  }

  add(move: i32): void {
    assert(this.length < MAX_PLY);
    store<i16>(this.moves + this.length++ * 2, move);
  }

  /** Becomes a move followed by another line. */
  join(move: i32, tail: Line): void {
    assert(tail.length >= 0 && tail.length < MAX_PLY);
    store<i16>(this.moves, move);
    memory.copy(this.moves + 2, tail.moves, tail.length * 2);
    this.length = tail.length + 1;
  }
}

/** The best line found from the node at a ply. A node empties its child's before searching it. */
@inline
export function lineAt(ply: Ply): Line {
  assert(ply >= 0 && ply <= MAX_PLY + 1);
  return changetype<Line>(region(PLY_LINES) + ply * LINE_BYTES);
}

export function rootLine(rank: i32): Line {
  assert(rank >= 0 && rank < MAX_LINES);
  return changetype<Line>(region(ROOT_LINES) + rank * LINE_BYTES);
}

export function rootLinesAddress(): usize {
  return region(ROOT_LINES);
}
