// Adds the engine's scores, marks and better lines to a game.

import type { Engine, Line, SearchOptions } from "../engine/types.js";
import { createGame, type Game } from "../game/game.js";
import type { PdnGame, PdnNode } from "../pdn/types.js";
import type { Color, Move } from "../types.js";

/** The glyph and the word for a move that loses at least this much, in hundredths of a man. */
const MARKS = [
  { loss: 80, glyph: 4, word: "Blunder" },
  { loss: 50, glyph: 2, word: "Mistake" },
  { loss: 30, glyph: 6, word: "Inaccuracy" },
];
/** Leads are squeezed into this many hundredths of a man, so that a decided game has no marks. */
const DECISIVE_LEAD = 200;
const PLIES_IN_A_LINE = 12;

const ANNOTATOR = "Dama";
/** The comments that an earlier run left. */
const OWN_COMMENT =
  /^(?:\[%eval \S+\]|(?:Blunder|Mistake|Inaccuracy)\. Better is .*|Best line: .*)$/;

/** From White's side: men, or `#` and the winner's moves to a proven win. */
function scoreComment({ score, winIn }: Line, turn: Color): string {
  const forWhite = turn === "white" ? score : -score;
  if (winIn === null) return `[%eval ${(forWhite / 100).toFixed(2)}]`;
  return `[%eval #${forWhite < 0 ? "-" : ""}${Math.ceil(Math.abs(winIn) / 2)}]`;
}

/** The same line, for the side that plays a move before it. */
function after(move: Move, { score, winIn, proven, wdl, pv }: Line): Line {
  const plies = winIn === null ? null : -Math.sign(score) * (Math.abs(winIn) + 1);
  const result = proven && ({ win: "loss", draw: "draw", loss: "win" } as const)[proven];
  return {
    score: -score,
    winIn: plies,
    proven: result,
    wdl: { ...wdl, win: wdl.loss, loss: wdl.win },
    pv: [move, ...pv],
  };
}

function markFor(best: Line, played: Line): (typeof MARKS)[number] | undefined {
  const worth = ({ score }: Line): number => DECISIVE_LEAD * Math.tanh(score / DECISIVE_LEAD);
  return MARKS.find(({ loss }) => worth(best) - worth(played) >= loss);
}

const written = (moves: Move[]): string =>
  moves
    .slice(0, PLIES_IN_A_LINE)
    .map((move) => move.notation)
    .join(" ");

/** Unless the move has it already. */
function addVariation(node: PdnNode, line: Line, turn: Color): void {
  const nodes = line.pv.slice(0, PLIES_IN_A_LINE).map((move, ply): PdnNode => ({
    move,
    comments: ply ? [] : [scoreComment(line, turn)],
    glyphs: [],
    variations: [],
  }));
  const isThere = node.variations.some((variation) =>
    nodes.every(({ move }, ply) => variation[ply]?.move.notation === move.notation),
  );
  if (!isThere) node.variations.push(nodes);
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
    const annotator = tags.Annotator;
    tags.Annotator = annotator ?? ANNOTATOR;
    if (annotator === ANNOTATOR) {
      for (const each of [pdn, ...moves])
        each.comments = each.comments.filter((text) => !OWN_COMMENT.test(text));
    }

    const game = await createGame(setup);
    if (setup.ended) game.undo();
    await this.engine.clear();
    let next = await this.search(game);
    if (!moves.length) {
      pdn.comments.push(scoreComment(next, game.turn));
      if (next.pv.length) pdn.comments.push(`Best line: ${written(next.pv)}`);
    }
    // From the end, so that each search finds in the hash table what the game went on to show.
    for (let ply = moves.length - 1; ply >= 0; ply--) {
      const node = moves[ply] as PdnNode;
      node.comments.push(scoreComment(next, game.turn));
      game.undo();
      next = await this.judge(game, node, after(node.move, next), ply === moves.length - 1);
      this.onMove();
    }
    return pdn;
  }

  private async search(game: Game): Promise<Line> {
    const result = await this.engine.search(game, this.limits);
    this.limits.signal.throwIfAborted();
    return result;
  }

  /** Marks the move if it is a mistake, and returns the best line from the position before it. */
  private async judge(game: Game, node: PdnNode, played: Line, isLast: boolean): Promise<Line> {
    if (game.moves().length === 1) return played;
    const found = await this.search(game);
    const [choice] = found.pv;
    if (!choice || choice.notation === node.move.notation) return played;
    if (!markFor(found, played)) return found.score > played.score ? found : played;

    // The played move has had a search of its own, so its rival gets one too.
    game.play(choice);
    const best = after(choice, await this.search(game));
    game.undo();
    const mark = markFor(best, played);
    if (mark) {
      const refutation = written(played.pv.slice(1));
      if (!node.glyphs.includes(mark.glyph)) node.glyphs.push(mark.glyph);
      node.comments.push(
        `${mark.word}. Better is ${choice.notation}.${refutation && ` Refutation: ${refutation}`}`,
      );
      addVariation(node, best, game.turn);
      // Elsewhere the game plays the refutation, or has it as the better line of the reply.
      if (isLast && refutation) addVariation(node, played, game.turn);
    }
    return best.score > played.score ? best : played;
  }
}
