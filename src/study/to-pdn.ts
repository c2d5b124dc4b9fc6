// A tree as a game for `writePdn`, with tags that agree with its main line.

import { copyOf } from "../checks.js";
import { winnerIn, writeResult } from "../pdn/result.js";
import { VERDICT_GLYPHS } from "../pdn/text.js";
import type { PdnGame, PdnNode } from "../pdn/types.js";
import type { Move } from "../types.js";
import { endedGameAt, endOf, lineFrom, lineTo, type Node, othersOf, type Tree } from "./tree.js";

type Tags = Tree["tags"];

/**
 * Call it as the study opens. If the game was over by then, its Result and Termination tell of that
 * ending, and go with it. Any other Result is the file's word, and stands until the rules contradict it.
 */
export function watchTags(tree: Tree): (end: Node) => Tags {
  const endingOf = (node: Node): string => JSON.stringify(endedGameAt(node));
  const first = endOf(tree);
  const opened = { ending: endingOf(first), wasOver: !!endedGameAt(first).outcome() };
  return (end) => {
    const { variant } = end.game;
    const outcome = endedGameAt(end).outcome();
    const tags = { ...tree.tags };
    if (endingOf(end) !== opened.ending && (opened.wasOver || outcome?.final)) {
      delete tags.Termination;
      if (opened.wasOver && "Result" in tags) tags.Result = "*";
    }
    const told = winnerIn(tags, variant);
    // Books have entries with an empty board, where no play contradicts anything.
    const isDecided = outcome?.final && !!(end.move ?? end.notes.ended);
    if (outcome && told !== outcome.winner && (isDecided || told === undefined)) {
      if (told !== undefined) delete tags.Termination;
      tags.Result = writeResult(outcome.winner, variant);
    }
    return tags;
  };
}

function nodeOf({ move, notes }: Node, variations: PdnNode[][]): PdnNode {
  const { comments = [], glyphs = [], commentsBefore, fen, review } = notes;
  const judged = review && VERDICT_GLYPHS[review.verdict];
  return {
    move: move as Move,
    comments,
    glyphs: judged && !glyphs.includes(judged) ? [...glyphs, judged] : glyphs,
    variations,
    ...(commentsBefore && { commentsBefore }),
    ...(fen && { fen }),
  };
}

const withOthers = (node: Node): PdnNode => nodeOf(node, othersOf(node).map(variationFrom));

function variationFrom(first: Node): PdnNode[] {
  return [nodeOf(first, []), ...lineFrom(first).slice(1).map(withOthers)];
}

export function toPdn(tree: Tree, tagsAt: (end: Node) => Tags): PdnGame {
  const { root, problems, stop } = tree;
  // A variation needs a move to replace. Where there is none, the first that was tried is written as the game.
  const end = endOf(stop === root && !root.notes.ended ? { ...tree, stop: undefined } : tree);
  const moves = lineTo(end).map(withOthers);
  // PDN has no place for moves after a game's end, but in a variation that repeats the last.
  for (const sequel of end.children) {
    const repeated = nodeOf({ ...end, notes: {} }, []);
    moves[moves.length - 1]?.variations.push([repeated, ...variationFrom(sequel)]);
  }
  const setup = endedGameAt(end).toJSON();
  return copyOf({ tags: tagsAt(end), setup, comments: root.notes.comments ?? [], moves, problems });
}
