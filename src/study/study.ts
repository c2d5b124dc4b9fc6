// `openStudy`: a cursor in a tree, and the edits that can be made there.

import { callback, copyOf, invalid, listOf, text, wholeFrom } from "../checks.js";
import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { PdnGame } from "../pdn/types.js";
import type { Move, SetupInput } from "../types.js";
import { openTree, saveTree } from "./saved.js";
import { toPdn, watchTags } from "./to-pdn.js";
import {
  childBy,
  endedGameAt,
  endOf,
  follow,
  lineTo,
  type Node,
  pathTo,
  promote,
  type Tree,
} from "./tree.js";
import type { SavedStudy, Study, StudyMove } from "./types.js";

/** How much of the better line is added after a mistake. */
const BETTER_LINE_PLIES = 6;

/** A proxy such as Vue's wraps the objects that it finds, and leaves a function under this key alone. */
const TREE = Symbol();

/** @internal For the package's own elements. */
export function treeOf(study: unknown): Tree {
  const getTree: unknown = Reflect.get(Object(study), TREE);
  if (typeof getTree !== "function") throw invalid("study", "a Study from openStudy", study);
  return (getTree as () => Tree)();
}

function describe({ move, notes: { comments = [], glyphs = [], review } }: Node): StudyMove {
  return copyOf({ move: move as Move, comments, glyphs, ...(review && { review }) });
}

function nodeAt(root: Node, path: unknown): Node {
  return listOf(wholeFrom(0), Infinity)(path, "path").reduce((at, choice, ply) => {
    const next = at.children[choice];
    if (next) return next;
    const message = `path[${ply}] is ${choice}, but the number of choices there is ${at.children.length}`;
    throw new DamaError("INVALID_OPTION", message);
  }, root);
}

function checkStart(root: Node, game: Game): void {
  const startOf = (of: Game): string => {
    const { variant, rules = {} } = of.toJSON();
    return [variant, Object.entries(rules).sort(), of.clone(0).key()].join();
  };
  const given = game as Partial<Game> | null | undefined;
  if (typeof given?.clone !== "function") throw invalid("game", "a Game from createGame", game);
  if (startOf(game) === startOf(root.game)) return;
  throw new DamaError("INVALID_OPTION", "the game has another start or other rules than the study");
}

function judge(root: Node, { moves, accuracy }: Parameters<Study["judge"]>[0]): void {
  let before = root;
  for (const { move, verdict, best } of moves) {
    const node = childBy(before, move);
    if (!node) return;
    const review = { verdict, best: best.pv[0]?.notation ?? "" };
    // A better line that was removed stays so while the same review goes on.
    const isNews = JSON.stringify(review) !== JSON.stringify(node.notes.review);
    node.notes.review = review;
    if (isNews && (verdict === "mistake" || verdict === "blunder")) {
      best.pv.slice(0, BETTER_LINE_PLIES).reduce(follow, before);
    }
    before = node;
  }
  if (accuracy) before.notes.accuracy = { ...accuracy };
}

/** Opens a game to step through and to vary, with the cursor at its start. The source is not changed. */
export async function openStudy(source: PdnGame | SetupInput | Game | SavedStudy): Promise<Study> {
  const tree = await openTree(source);
  const { root } = tree;
  const tagsAt = watchTags(tree);
  const listeners = new Set<() => void>();

  function go(node: Node | undefined): boolean {
    if (!node) return false;
    tree.cursor = node;
    for (const listener of [...listeners]) listener();
    return true;
  }

  function edited(cursor = tree.cursor): void {
    tree.edits++;
    if (tree.stop !== endOf(tree)) tree.stop = undefined;
    go(cursor);
  }

  // Its methods are closures, so they work through a proxy.
  const study: Study = {
    get game() {
      const { cursor } = tree;
      return cursor.notes.ended && cursor === endOf(tree)
        ? endedGameAt(cursor)
        : cursor.game.clone();
    },

    get mainLine() {
      return endedGameAt(endOf(tree));
    },

    get path() {
      return pathTo(tree.cursor);
    },

    choices: () => tree.cursor.children.map(describe),
    line: (path) => lineTo(path === undefined ? tree.cursor : nodeAt(root, path)).map(describe),
    next: (choice = 0) => Number.isInteger(choice) && go(tree.cursor.children[choice]),
    previous: () => go(tree.cursor.parent),

    goTo(path) {
      go(nodeAt(root, path));
    },

    play(move) {
      const node = follow(tree.cursor, move);
      tree.edits++;
      go(node);
      return copyOf(node.move as Move);
    },

    promote() {
      const { cursor, stop } = tree;
      const line = lineTo(cursor);
      if (line.some((node) => node.notes.fen)) {
        const message = "this line sets up a position of its own, so it cannot be the main line";
        throw new DamaError("INVALID_OPTION", message);
      }
      promote(cursor);
      if (line.some((node) => node.parent === stop)) tree.stop = undefined;
      edited();
    },

    remove() {
      const { cursor } = tree;
      if (!cursor.parent) return;
      const siblings = cursor.parent.children;
      siblings.splice(siblings.indexOf(cursor), 1);
      edited(cursor.parent);
    },

    comment(given) {
      tree.cursor.notes.comments = given !== null && text(given, "the comment") ? [given] : [];
      edited();
    },

    setMainLine(game) {
      checkStart(root, game);
      const { moves = [], ended } = game.toJSON();
      const end = moves.reduce(follow, root);
      promote(end);
      if (ended) end.notes.ended = ended;
      else delete end.notes.ended;
      edited((tree.stop = end));
    },

    judge(review) {
      const { moves } = Object(review) as Partial<typeof review>;
      if (!Array.isArray(moves)) throw invalid("review", "what reviewGame resolves with", review);
      judge(root, review);
      edited();
    },

    subscribe(listener) {
      const call = callback<() => void>()(listener, "the listener").bind(undefined);
      listeners.add(call);
      return () => void listeners.delete(call);
    },

    toPdn: () => toPdn(tree, tagsAt),
    toJSON: () => saveTree(tree, tagsAt(endOf(tree))),
  };
  return Object.defineProperty(study, TREE, { value: () => tree });
}
