import type { Board } from "../../src/boards.js";
// The positions that have been searched for a book, and which to search next: Lincke's drop-out
// expansion, which grows a line further the nearer it stays to best play.

/** A searched position's best moves, each with its score and the FEN after it. */
export interface Searched {
  fen: string;
  moves: { notation: string; score: number; after: string }[];
  /** A long search's score. It stands for the position, whatever lies below. */
  confirmed?: number;
}

export type Tree = Map<string, Searched>;
export type RatedMove = Searched["moves"][number];

/**
 * These are in hundredths of a man, by the board. On the small board a man decides more, and
 * an opening has fewer moves near the best.
 */
const SCALES = {
  "8x8": { errorPerPly: 3, margin: 20, floor: -10, decided: 60 },
  "10x10": { errorPerPly: 3, margin: 6, floor: -20, decided: 120 },
  "10x8": { errorPerPly: 3, margin: 6, floor: -20, decided: 120 },
  "8x8-all": { errorPerPly: 3, margin: 6, floor: -20, decided: 120 },
};
/** A line from any root but the start grows as if it were this many plies long already. */
const ROOT_COST = 6;
/** Scores that differ by no more than this are as good as equal. */
const SCORE_NOISE = 3;

export class Rater {
  private readonly rated = new Map<string, RatedMove[]>();
  private readonly scale: (typeof SCALES)[Board];

  constructor(
    private readonly tree: Tree,
    board: Board,
  ) {
    this.scale = SCALES[board];
  }

  /** From the best, with the scores backed up from the searched positions below. No book has a king, so none repeats. */
  movesOf(fen: string): RatedMove[] {
    const moves =
      this.rated.get(fen) ??
      (this.tree.get(fen)?.moves ?? [])
        .map((move) => {
          const reply = this.tree.get(move.after)?.confirmed ?? this.movesOf(move.after)[0]?.score;
          return reply === undefined ? move : { ...move, score: 0 - reply };
        })
        .sort((a, b) => b.score - a.score);
    this.rated.set(fen, moves);
    return moves;
  }

  /** The best move, and those near it that do not leave the mover clearly worse off. */
  soundMovesOf(fen: string): RatedMove[] {
    const moves = this.movesOf(fen);
    // The start is searched first. Where it favours one side, the other cannot ask for more.
    const [start = fen] = this.tree.keys();
    const headStart = Math.abs(this.movesOf(start)[0]?.score ?? 0);
    const floor = Math.min(this.scale.floor, -headStart - SCORE_NOISE);
    const least = Math.max((moves[0]?.score ?? 0) - this.scale.margin, floor);
    return moves.filter(({ score }, rank) => !rank || score >= least);
  }

  /** Where sound moves lead in this many plies, or sooner leave the tree, with no long search yet. */
  unconfirmed(start: string, plies: number): string[] {
    let reached = [start];
    for (let ply = 0; ply < plies; ply++) {
      const next = reached.flatMap((fen) =>
        this.tree.has(fen) ? this.soundMovesOf(fen).map(({ after }) => after) : [fen],
      );
      reached = [...new Set(next)];
    }
    return reached.filter((fen) => this.tree.get(fen)?.confirmed === undefined);
  }

  /** The positions that have not been searched, from the most wanted. `roots` come first. */
  frontier(roots: string[]): string[] {
    const costs = new Map<string, number>();
    const visit = (fen: string, cost: number): void => {
      if (cost >= (costs.get(fen) ?? Infinity) || fen.includes("K")) return;
      costs.set(fen, cost);
      const moves = this.movesOf(fen);
      const best = moves[0]?.score ?? 0;
      if (Math.abs(best) > this.scale.decided) return;
      // Games reach an even position far more often than a lopsided one.
      const error = (score: number): number => best - score + Math.abs(best) / 8;
      // The book plays each sound move as often as the best, so it must know them as well.
      const sound = this.soundMovesOf(fen).length;
      for (const [rank, { after, score }] of moves.entries()) {
        const straying = rank < sound ? 0 : error(score) / this.scale.errorPerPly;
        visit(after, cost + (moves.length > 1 ? Math.log2(1 + sound) / 2 : 0) + straying);
      }
    };
    const [start = "", ...others] = roots;
    visit(start, 0);
    for (const fen of others) visit(fen, this.tree.has(fen) ? ROOT_COST : 0);
    return [...costs]
      .filter(([fen]) => !this.tree.has(fen))
      .sort(([, a], [, b]) => a - b)
      .map(([fen]) => fen);
  }
}
