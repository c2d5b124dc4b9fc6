// A game with its variations, as a tree of positions. A node's first child carries its line on.

import type { Game } from "../game/game.js";
import { VARIANTS } from "../notation/squares.js";
import type { PdnProblem } from "../pdn/types.js";
import type { Move, MoveInput, Setup } from "../types.js";
import type { StudyNotes } from "./types.js";

export interface Node {
  readonly parent?: Node;
  readonly children: Node[];
  /** The move that led here. */
  readonly move?: Move;
  /** The game up to here, with no ending by the players. It is never changed. */
  readonly game: Game;
  /** Counts plies so that the first mover's are odd. */
  readonly ply: number;
  readonly notes: StudyNotes;
}

export interface Tree {
  readonly root: Node;
  readonly tags: Record<string, string>;
  readonly problems: PdnProblem[];
  /** The main line ends here, although moves may follow. */
  stop: Node | undefined;
  cursor: Node;
  /** Counts the changes to anything but the cursor. */
  edits: number;
}

export function startOf({ variant, rules, fen }: Setup): Setup {
  return { variant, ...(rules && { rules }), ...(fen && { fen }) };
}

/** A position that is set up may have either side to move. */
function plyOf(game: Game, least: number): number {
  const parity = Number(game.turn !== VARIANTS[game.variant].firstMover);
  return least + ((least + parity) % 2);
}

export function plant(game: Game, notes: StudyNotes): Node {
  return { children: [], game, ply: plyOf(game, 0), notes };
}

/** `game` is the position after the move. */
export function attach(parent: Node, game: Game, move: Move, notes: StudyNotes = {}): Node {
  const child = { parent, children: [], move, game, ply: plyOf(game, parent.ply + 1), notes };
  parent.children.push(child);
  return child;
}

export const childBy = (parent: Node, { notation }: Move): Node | undefined =>
  parent.children.find((child) => child.move?.notation === notation && !child.notes.fen);

/** The node after a move, which is added unless it is there already. */
export function follow(parent: Node, given: MoveInput): Node {
  const game = parent.game.clone();
  const move = game.play(given);
  return childBy(parent, move) ?? attach(parent, game, move);
}

/** From the first move to this one. */
export function lineTo(node: Node): Node[] {
  const line: Node[] = [];
  for (let at = node; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

export const pathTo = (node: Node): number[] =>
  lineTo(node).map((step) => step.parent?.children.indexOf(step) ?? 0);

/** From this node to the end of its line. */
export function lineFrom(node: Node): Node[] {
  const line: Node[] = [];
  for (let at: Node | undefined = node; at; at = at.children[0]) line.push(at);
  return line;
}

/** Where the main line ends. A game cannot go on from a position that is set up. */
export function endOf({ root, stop }: Tree): Node {
  let at = root;
  while (at !== stop && at.children[0] && !at.children[0].notes.fen) at = at.children[0];
  return at;
}

/** The start, and each move of the main line. */
export const mainNodes = (tree: Tree): Node[] => [tree.root, ...lineTo(endOf(tree))];

/** The moves that were tried instead of this one, if it is the one that carries its line on. */
export function othersOf(node: Node): Node[] {
  const siblings = node.parent?.children ?? [];
  return node === siblings[0] ? siblings.slice(1) : [];
}

export function promote(node: Node): void {
  for (const step of lineTo(node)) {
    const siblings = step.parent?.children;
    siblings?.unshift(...siblings.splice(siblings.indexOf(step), 1));
  }
}

/** A copy of the game up to this node, with the players' ending. */
export function endedGameAt({ game: open, notes: { ended } }: Node): Game {
  const game = open.clone();
  if (!ended || game.outcome()?.final) return game;
  if ("resigned" in ended) game.resign(ended.resigned);
  else if ("timedOut" in ended) game.timeOut(ended.timedOut);
  else if ("agreedDraw" in ended) game.agreeDraw();
  else if (game.outcome()) game.claim();
  return game;
}
