// Writes a review's scores, verdicts and better lines into a game.

import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { MAX_EVALUATION } from "../engine/wdl.js";
import { createGame } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { PdnGame, PdnNode } from "../pdn/types.js";
import { limitsOf } from "../review/options.js";
import { reviewGame } from "../review/review.js";
import type { ReviewedMove, Verdict } from "../review/types.js";
import type { Color, Move } from "../types.js";
import { capitalised } from "./display.js";
import { addOwnNotes, type Notes, withoutOwnNotes } from "./own-notes.js";
import { hasScoredLine, removeUnmarkedNotes } from "./unmarked-notes.js";

const ANNOTATOR = "Dama";
const GLYPHS: Partial<Record<Verdict, number>> = { blunder: 4, mistake: 2, inaccuracy: 6 };
const PLIES_IN_A_LINE = 12;
/** The score of a proven win of unknown length, in men, and the most that any other gets. */
const WIN_IN_MEN = 200;
const UNPROVEN_IN_MEN = 199;

/**
 * From White's side: men, or `#` and the winner's moves to a proven win.
 * It is for the position `plies` into the line, whose first move is `turn`'s.
 */
function scoreComment({ score, winIn, proven }: Line, turn: Color, plies: number): string {
  const forWhite = turn === "white" ? score : -score;
  if (winIn !== null) {
    return `[%eval #${forWhite < 0 ? "-" : ""}${Math.ceil((Math.abs(winIn) - plies) / 2)}]`;
  }
  const men = proven ? WIN_IN_MEN : Math.min(Math.abs(score) / 100, UNPROVEN_IN_MEN);
  return `[%eval ${(Math.sign(forWhite) * men).toFixed(2)}]`;
}

/** The score, and the result in words where a proof or a table gives it. */
function valueComments(line: Line, turn: Color, plies: number): string[] {
  const score = scoreComment(line, turn, plies);
  if (line.proven === "draw") return [score, "drawn"];
  const wins = `${capitalised(line.score > 0 ? turn : otherColor(turn))} wins`;
  if (line.proven) return [score, wins];
  return Math.abs(line.score) > MAX_EVALUATION ? [score, `${wins} unless a count draws`] : [score];
}

const written = (moves: Move[]): string =>
  moves
    .slice(0, PLIES_IN_A_LINE)
    .map((move) => move.notation)
    .join(" ");

/** Whether the move has this line already, or an engine's line that starts alike. */
function hasLine(node: PdnNode, line: readonly PdnNode[]): boolean {
  return (
    hasScoredLine(node, line[0]?.move.notation) ||
    node.variations.some((variation) =>
      line.every(({ move }, ply) => variation[ply]?.move.notation === move.notation),
    )
  );
}

function variationOf(line: Line, turn: Color): PdnNode[] {
  return line.pv.slice(0, PLIES_IN_A_LINE).map((move, ply) => ({
    move,
    comments: ply ? [] : valueComments(line, turn, 1),
    glyphs: [],
    variations: [],
  }));
}

function notesOn(node: PdnNode, reviewed: ReviewedMove, isLast: boolean): Notes {
  const { best, played, color, verdict } = reviewed;
  const comments = valueComments(played, color, 1);
  const glyph = GLYPHS[verdict];
  if (!glyph) return { comments, glyphs: [], variations: [] };

  const refutation = written(played.pv.slice(1));
  const advice = `${capitalised(verdict)}. Better is ${written(best.pv.slice(0, 1))}.`;
  // Elsewhere the game plays the refutation, or has it as the better line of the reply.
  const lines = isLast && refutation ? [best, played] : [best];
  const isQueried = Object.values(GLYPHS).some((query) => node.glyphs.includes(query));
  return {
    comments: [...comments, refutation ? `${advice} Refutation: ${refutation}` : advice],
    glyphs: isQueried ? [] : [glyph],
    variations: lines
      .map((line) => variationOf(line, color))
      .filter((line) => !hasLine(node, line)),
  };
}

export class Annotator {
  constructor(
    private readonly engine: Engine,
    private readonly limits: SearchOptions & { signal: AbortSignal },
    /** Called as each move is done. */
    private readonly onMove: () => void,
  ) {}

  /** Returns a copy. Rejects with the signal's reason once that is aborted. */
  async annotate(original: PdnGame): Promise<PdnGame> {
    const pdn = structuredClone(original);
    const { setup, moves, tags } = pdn;
    if (!moves.length && !setup.fen) return pdn;
    removeUnmarkedNotes(pdn, ANNOTATOR);
    if (!("Annotator" in tags)) tags.Annotator = ANNOTATOR;
    const start = withoutOwnNotes({ comments: pdn.comments, glyphs: [], variations: [] });
    pdn.comments = start.comments;

    await this.engine.clear();
    if (!moves.length) addOwnNotes(start, await this.notesOnPosition(pdn));
    const { timeMs, depth, nodes, signal } = this.limits;
    const onMove = (reviewed: ReviewedMove, ply: number): void => {
      const node = moves[ply] as PdnNode;
      Object.assign(node, withoutOwnNotes(node));
      addOwnNotes(node, notesOn(node, reviewed, ply === moves.length - 1));
      this.onMove();
    };
    await reviewGame(this.engine, setup, defined({ timeMs, depth, nodes, signal, onMove }));
    return pdn;
  }

  private async notesOnPosition({ setup }: PdnGame): Promise<Notes> {
    const { signal } = this.limits;
    const game = await createGame(setup);
    if (setup.ended) game.undo();
    const line = await this.engine.search(game, { ...limitsOf(this.limits), signal });
    signal.throwIfAborted();
    const comments = valueComments(line, game.turn, 0);
    if (line.pv.length) comments.push(`Best line: ${written(line.pv)}`);
    return { comments, glyphs: [], variations: [] };
  }
}
