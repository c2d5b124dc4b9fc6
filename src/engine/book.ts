// Answers a search from an opening book.

import { bookKey, movesIn } from "../data/book-format.js";
import type { Position } from "../game/position.js";
import type { SearchJob, SearchReport } from "../wasm/jobs.js";

/** The book's moves among the job's, as lines. The first is the best, or the one that a seed picks. */
export function bookLines(
  book: Uint8Array,
  position: Position,
  job: SearchJob,
): SearchReport["lines"] {
  const { numbering } = position;
  const key = position.key();
  const allowed = position.legal().filter(({ index }) => job.rootMoves.includes(index));
  const lines = movesIn(book, bookKey(key)).flatMap(([from = 0, to = 0, score = 0]) =>
    allowed
      .filter((move) => move.from === numbering.index(from) && move.to === numbering.index(to))
      .map(({ index }) => ({ score, isProvenDraw: false, moves: [index] })),
  );
  const [chance = 0] = job.variety ? bookKey(`${job.variety.seed} ${key}`) : [];
  lines.unshift(...lines.splice(Math.floor((chance * lines.length) / 256), 1));
  return lines.slice(0, job.lines);
}
