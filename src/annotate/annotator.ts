// Writes a review's scores, verdicts and better lines into a game.

import { defined } from "../checks.js";
import type { Engine, Line } from "../engine/types.js";
import { MAX_EVALUATION } from "../engine/wdl.js";
import { createGame } from "../game/game.js";
import { capitalised } from "../notation/plain-text.js";
import { otherColor } from "../notation/squares.js";
import { STRENGTHS, VERDICT_GLYPHS } from "../pdn/text.js";
import type { PdnGame, PdnNode } from "../pdn/types.js";
import { searchWith } from "../review/findings.js";
import { limitsOf } from "../review/options.js";
import { reviewGame } from "../review/review.js";
import type { ReviewedMove, ReviewOptions } from "../review/types.js";
import type { Color, Move } from "../types.js";
import { isHardOnlyMove } from "./only-move.js";
import { addOwnNotes, type GameNotes, type Notes, removeOwnNotes } from "./own-notes.js";

const ANNOTATOR = "Dama";
const GOOD_GLYPH = 1;
const PLIES_IN_A_LINE = 12;
/** The score of a proven win of unknown length, in men, and the most that any other gets. */
const WIN_IN_MEN = 200;
const UNPROVEN_IN_MEN = 199;
/** The review's share of the work on a game. The rest is the look for only moves. */
const REVIEW_SHARE = 0.8;

type Limits = Pick<ReviewOptions, "timeMs" | "depth" | "nodes"> & { signal: AbortSignal };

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

/** Whether the move has this line already, or an engine's line, with a score, that starts alike. */
function hasLine({ variations }: PdnNode, line: readonly PdnNode[]): boolean {
  return variations.some((variation) => {
    const isScored = variation[0]?.comments.some((text) => text.includes("[%eval"));
    return line
      .slice(0, isScored ? 1 : undefined)
      .every(({ move }, ply) => variation[ply]?.move.notation === move.notation);
  });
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
  const glyph = VERDICT_GLYPHS[verdict];
  if (!glyph) return { comments, glyphs: [], variations: [] };

  const refutation = written(played.pv.slice(1));
  const advice = `${capitalised(verdict)}. Better is ${written(best.pv.slice(0, 1))}.`;
  // Elsewhere the game plays the refutation, or has it as the better line of the reply.
  const lines = isLast && refutation ? [best, played] : [best];
  const isQueried = node.glyphs.some((own) => Object.values(VERDICT_GLYPHS).includes(own));
  return {
    comments: [...comments, refutation ? `${advice} Refutation: ${refutation}` : advice],
    glyphs: isQueried ? [] : [glyph],
    variations: lines
      .map((line) => variationOf(line, color))
      .filter((line) => !hasLine(node, line)),
  };
}

async function notesOnPosition(
  engine: Engine,
  { setup }: PdnGame,
  limits: Limits,
): Promise<GameNotes> {
  const { signal } = limits;
  const game = await createGame(setup);
  if (setup.ended) game.undo();
  const line = await engine.search(game, { ...limitsOf(limits), signal });
  signal.throwIfAborted();
  const comments = valueComments(line, game.turn, 0);
  if (line.pv.length) comments.push(`Best line: ${written(line.pv)}`);
  return { tags: {}, comments, moves: [] };
}

async function notesOnGame(
  engine: Engine,
  { setup, moves: nodes }: PdnGame,
  limits: Limits,
  advance: (share: number) => void,
): Promise<GameNotes> {
  const onMove = (_: ReviewedMove, ply: number): void => {
    advance((REVIEW_SHARE * (ply + 1)) / nodes.length);
  };
  const review = await reviewGame(engine, setup, { ...limits, onMove });

  const game = (await createGame(setup)).clone(0);
  const search = searchWith(engine, limits);
  const moves: Notes[] = [];
  for (const [ply, reviewed] of review.moves.entries()) {
    limits.signal.throwIfAborted();
    const node = nodes[ply] as PdnNode;
    const notes = notesOn(node, reviewed, ply === nodes.length - 1);
    const isJudged = node.glyphs.some((glyph) => STRENGTHS[glyph - 1]);
    if (!isJudged && (await isHardOnlyMove(engine, search, game, reviewed)))
      notes.glyphs.push(GOOD_GLYPH);
    moves.push(notes);
    game.play(reviewed.move);
    advance(REVIEW_SHARE + ((1 - REVIEW_SHARE) * ply) / nodes.length);
  }
  const { white, black } = review.accuracy;
  const tags = defined({ WhiteAccuracy: white?.toFixed(1), BlackAccuracy: black?.toFixed(1) });
  return { tags, comments: [], moves };
}

/** Returns a copy. `advance` hears what share is done. Rejects with the signal's reason. */
export async function annotate(
  engine: Engine,
  original: PdnGame,
  limits: Limits,
  advance: (share: number) => void,
): Promise<PdnGame> {
  const pdn = structuredClone(original);
  if (!pdn.moves.length && !pdn.setup.fen) return pdn;
  const ownTags = removeOwnNotes(pdn);
  if (!("Annotator" in pdn.tags)) pdn.tags.Annotator = ANNOTATOR;
  await engine.clear();
  const notes = await (pdn.moves.length
    ? notesOnGame(engine, pdn, limits, advance)
    : notesOnPosition(engine, pdn, limits));
  addOwnNotes(pdn, notes, ownTags);
  return pdn;
}
