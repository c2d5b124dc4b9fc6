// Release 0.1.0 left no mark on its notes. Only its comments can be known by their
// form and place: a glyph may have been there before, and a line may have been extended since.

import type { PdnGame, PdnNode } from "../pdn/types.js";
import { hasOwnNotes } from "./own-notes.js";

const SCORE = /^\[%eval (?:-?\d+\.\d\d|#-?\d+)\]$/;
const MOVE = String.raw`[a-h]?\d+(?:[-x:][a-h]?\d+)+`;
const BEST_LINE = new RegExp(`^Best line:(?: ${MOVE})+$`);
const VERDICT = new RegExp(
  `^(?:Blunder|Mistake|Inaccuracy)\\. Better is (${MOVE})\\.(?: Refutation:(?: ${MOVE})+)?$`,
);

const isScore = (text: string): boolean => SCORE.test(text);

/** Whether an engine's line, which has a score, starts with this move. */
export function hasScoredLine({ variations }: PdnNode, notation: string | undefined): boolean {
  return variations.some(
    ([first]) => first && first.move.notation === notation && first.comments.some(isScore),
  );
}

/** `isRemark` knows the comment that may stand straight after the score. */
function withoutScore(comments: readonly string[], isRemark: (text: string) => boolean): string[] {
  // Of two scores, either may be a person's.
  const hasOneScore = comments.filter(isScore).length === 1;
  return comments.filter((text, at) =>
    isScore(text) ? !hasOneScore : !(isScore(comments[at - 1] ?? "") && isRemark(text)),
  );
}

/** Does nothing unless the game has `annotator`'s name, no mark, and a score on every move. */
export function removeUnmarkedNotes(pdn: PdnGame, annotator: string): void {
  const { moves, tags } = pdn;
  if (tags.Annotator !== annotator || hasOwnNotes(pdn) || moves.some(hasOwnNotes)) return;
  if (!moves.every(({ comments }) => comments.some(isScore))) return;
  if (!moves.length) pdn.comments = withoutScore(pdn.comments, (text) => BEST_LINE.test(text));
  for (const node of moves) {
    node.comments = withoutScore(node.comments, (text) =>
      hasScoredLine(node, VERDICT.exec(text)?.[1]),
    );
  }
}
