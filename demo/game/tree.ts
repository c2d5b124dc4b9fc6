// A game with its variations, as a tree of positions. A node's first child carries its line on.

import { type Color, createGame, type Game, type Move, type Setup, VARIANTS } from "dama-engine";
import type { PdnNode } from "dama-engine/pdn";
import type { ReviewedMove } from "dama-engine/review";

/** What is stored with a move. */
export interface Notes extends Partial<Omit<PdnNode, "move" | "variations">> {
  /** How play ended in this position, if not by the rules. */
  ended?: Setup["ended"];
  review?: { verdict: ReviewedMove["verdict"]; best: string };
}

/** What the engine makes of a position, for White. */
export interface Evaluation {
  score: number;
  winIn: number | null;
  proven: Color | "draw" | null;
  /** How much of the bar and the graph is white, from 0 to 1. */
  share: number;
  depth: number;
  nps: number;
  pv: Move[];
}

export interface Node {
  parent?: Node;
  children: Node[];
  /** The move that led here. */
  move?: Move;
  /** The game up to here, with no `ended`. It is never changed. */
  game: Game;
  /** Counts plies so that the first mover's are odd. */
  ply: number;
  notes: Notes;
  evaluation?: Evaluation;
  /** Whether the evaluation has had all the time that it gets unasked. */
  isAnalysed?: boolean;
}

export function startOf({ variant, rules, fen }: Setup): Setup {
  return { variant, ...(rules && { rules }), ...(fen && { fen }) };
}

function plyOf(game: Game, least: number): number {
  const parity = Number(game.turn !== VARIANTS[game.variant].firstMover);
  return least + ((least + parity) % 2);
}

export async function plant(setup: Setup, notes: Notes = {}): Promise<Node> {
  const game = await createGame(startOf(setup));
  return { children: [], game, ply: plyOf(game, 0), notes };
}

function attach(parent: Node, game: Game, move: Move, notes: Notes): Node {
  const child = { parent, children: [], move, game, ply: plyOf(game, parent.ply + 1), notes };
  parent.children.push(child);
  return child;
}

/** The node after a move, which is added unless it is there already. */
export function follow(parent: Node, given: Move | string): Node {
  const game = parent.game.clone();
  const move = game.play(given);
  const known = parent.children.find(
    (child) => child.move?.notation === move.notation && !child.notes.fen,
  );
  return known ?? attach(parent, game, move, {});
}

/** Adds a move from a file or from storage, whose notes may set up a position before it. */
export async function graft(parent: Node, move: string, notes: Notes): Promise<Node> {
  const game = notes.fen
    ? await createGame({ ...startOf(parent.game.toJSON()), fen: notes.fen })
    : parent.game.clone();
  return attach(parent, game, game.play(move), notes);
}

/** From the root to this node. */
export function pathTo(node: Node): Node[] {
  const path: Node[] = [];
  for (let at: Node | undefined = node; at; at = at.parent) path.push(at);
  return path.reverse();
}

/** From this node to `last`, or to the end of its line. */
export function lineFrom(node: Node, last?: Node): Node[] {
  const line: Node[] = [];
  for (let at: Node | undefined = node; at; at = at === last ? undefined : at.children[0]) {
    line.push(at);
  }
  return line;
}

/** Parents come before their children. */
export function nodesOf(root: Node): Node[] {
  const nodes = [root];
  for (const node of nodes) nodes.push(...node.children);
  return nodes;
}

/** Makes the line to this node the main one. */
export function promote(node: Node): void {
  for (const step of pathTo(node)) {
    const siblings = step.parent?.children;
    siblings?.unshift(...siblings.splice(siblings.indexOf(step), 1));
  }
}

/** `12.` for the first mover's move, and `12…` for the reply. */
export const numberOf = ({ ply }: Node): string => `${Math.ceil(ply / 2)}${ply % 2 ? "." : "…"}`;
