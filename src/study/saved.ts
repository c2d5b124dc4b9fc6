// Between a tree and its JSON. Whatever a study is opened from is first put in that form.

import {
  type Check,
  copyOf,
  invalid,
  numberThat,
  object,
  oneOf,
  optionalList,
  record,
  text,
  wholeFrom,
} from "../checks.js";
import { createGame, type Game } from "../game/game.js";
import { checkSetup } from "../game/setup.js";
import { checkNesting } from "../pdn/limits.js";
import type { PdnProblem } from "../pdn/types.js";
import type { Setup } from "../types.js";
import { attach, type Node, plant, startOf, type Tree } from "./tree.js";
import type { Judgement, SavedStudy, StudyNotes } from "./types.js";

type Fields = Record<string, unknown>;

const anyList = optionalList((value) => value);

const percentage: Check<number | null> = (value, name) =>
  value === null ? value : numberThat("a finite number or null", Number.isFinite)(value, name);

const checkNotes = record<StudyNotes>({
  comments: optionalList(text),
  glyphs: optionalList(wholeFrom(0)),
  commentsBefore: optionalList(text),
  fen: text,
  ended: (ended, name) => checkSetup({ variant: "english", ended }, name).ended as never,
  review: record<Judgement>(
    { verdict: oneOf("forced", "best", "good", "inaccuracy", "mistake", "blunder"), best: text },
    ["verdict", "best"],
  ),
  accuracy: record({ white: percentage, black: percentage }, ["white", "black"]),
});

function fromPdn(pdn: Fields): Fields {
  const setup = checkSetup(pdn.setup, "the set-up");
  const nodes: [parent: number, move: unknown, notes: Fields][] = [
    [-1, "", { comments: pdn.comments }],
  ];

  /** Returns the index of the line's last node. */
  function addLine(from: number, line: unknown, depth: number): number {
    checkNesting(depth, () => "the game");
    let parent = from;
    for (const node of optionalList(object)(line, "moves")) {
      const { comments, glyphs, commentsBefore, fen } = node;
      const { notation } = object(node.move, "a move");
      const own = nodes.push([parent, notation, { comments, glyphs, commentsBefore, fen }]) - 1;
      for (const other of anyList(node.variations, "variations")) addLine(parent, other, depth + 1);
      parent = own;
    }
    return parent;
  }

  const hasMoves = anyList(pdn.moves, "moves").length > 0;
  const line = hasMoves ? pdn.moves : setup.moves?.map((notation) => ({ move: { notation } }));
  Object.assign(nodes[addLine(0, line, 0)]?.[2] ?? {}, { ended: setup.ended });
  return { start: startOf(setup), tags: pdn.tags, problems: pdn.problems, nodes };
}

async function asSaved(source: unknown): Promise<Fields> {
  const { toJSON } = object(source, "the game");
  const given = typeof toJSON === "function" ? object(toJSON.call(source), "the game") : source;
  if ("nodes" in (given as Fields)) return given as Fields;
  if ("setup" in (given as Fields)) return fromPdn(given as Fields);
  return fromPdn({ setup: (await createGame(given as Setup)).toJSON() });
}

export async function openTree(source: unknown): Promise<Tree> {
  const saved = await asSaved(source);
  const start = startOf(checkSetup(saved.start, "start"));
  const tags = Object.entries(object(saved.tags ?? {}, "tags")).map(
    ([name, value]) => [name, text(value, `the tag ${name}`)] as const,
  );
  const problems = copyOf(
    optionalList(object)(saved.problems, "problems"),
  ) as unknown as PdnProblem[];
  const [first, ...rest] = optionalList(anyList)(saved.nodes, "nodes").map(
    ([parent, move, notes]) => ({
      parent,
      move: text(move, "a move's notation"),
      notes: checkNotes(notes, "a move's notes"),
    }),
  );

  const root = plant(await createGame(start), first?.notes ?? {});
  const nodes = [root];
  const nodeAt = (index: unknown, name: string): Node => {
    const node = typeof index === "number" && nodes[index];
    if (!node) throw invalid(name, "the index of an earlier node", index);
    return node;
  };
  for (const { move, notes, ...place } of rest) {
    const parent = nodeAt(place.parent, "a node's parent");
    const { fen } = notes;
    const game: Game = fen ? await createGame({ ...start, fen }) : parent.game.clone();
    nodes.push(attach(parent, game, game.play(move), notes));
  }
  const stop = saved.end === undefined ? undefined : nodeAt(saved.end, "end");
  return { root, tags: Object.fromEntries(tags), problems, stop, cursor: root, edits: 0 };
}

const withoutEmptyLists = (notes: StudyNotes): StudyNotes =>
  Object.fromEntries(
    Object.entries(notes).filter(([, value]) => !Array.isArray(value) || value.length),
  );

export function saveTree({ root, problems, stop }: Tree, tags: Tree["tags"]): SavedStudy {
  const order: [Node, parent: number][] = [[root, -1]];
  for (const [index, [node]] of order.entries()) {
    for (const child of node.children) order.push([child, index]);
  }
  return copyOf({
    start: startOf(root.game.toJSON()),
    tags,
    ...(problems.length > 0 && { problems }),
    nodes: order.map(([{ move, notes }, parent]) => [
      parent,
      move?.notation ?? "",
      withoutEmptyLists(notes),
    ]),
    ...(stop && { end: order.findIndex(([node]) => node === stop) }),
  });
}
