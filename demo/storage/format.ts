// A match as JSON, and the migration of what the page stored in version 1.

import { type Setup, VARIANTS } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { Match, type Players } from "../game/match.js";
import { fromPdn } from "../game/pdn.js";
import { graft, nodesOf, type Notes, pathTo, plant, startOf } from "../game/tree.js";

/** Nodes are named by their place in `nodes`, which begins with the root. */
export interface SavedMatch extends Pick<
  Match,
  "players" | "tags" | "fileEnding" | "accuracy" | "edits"
> {
  start: Setup;
  nodes: [parent: number, move: string, notes: Notes][];
  live: number;
  fileEnd: number;
}

/** How a match is looked at, which is nothing to lose. */
export interface SavedView {
  cursor: number;
  flipped: boolean;
}

export function pack(match: Match): { match: SavedMatch; view: SavedView } {
  const { root, players, tags, fileEnding, accuracy, edits, flipped } = match;
  const nodes = nodesOf(root);
  const places = new Map<unknown, number>(nodes.map((node, at) => [node, at]));
  const placeOf = (node: unknown): number => places.get(node) ?? -1;
  return {
    match: {
      start: startOf(root.game.toJSON()),
      nodes: nodes.map(({ parent, move, notes }) => [placeOf(parent), move?.notation ?? "", notes]),
      live: placeOf(match.live),
      fileEnd: placeOf(match.fileEnd),
      players,
      tags,
      fileEnding,
      accuracy,
      edits,
    },
    view: { cursor: placeOf(match.cursor), flipped },
  };
}

export async function unpack(saved: SavedMatch, { cursor, flipped }: SavedView): Promise<Match> {
  const { start, players, tags, fileEnding, accuracy, edits } = saved;
  const root = await plant(start, saved.nodes[0]?.[2]);
  const nodes = [root];
  for (const [parent, move, notes] of saved.nodes.slice(1)) {
    nodes.push(await graft(nodes[parent] ?? root, move, notes));
  }
  const places = {
    live: nodes[saved.live],
    fileEnd: nodes[saved.fileEnd],
    cursor: nodes[cursor] ?? root,
  };
  return Object.assign(new Match(root), {
    players,
    tags,
    fileEnding,
    accuracy,
    edits,
    flipped,
    ...places,
  });
}

export interface Version1 {
  setup: Setup;
  ply: number;
  source?: PdnGame;
  /** `flipped` is from the first mover's side. */
  preferences: Players & { flipped: boolean; analyse: boolean };
}

export async function migrate({ setup, ply, source, preferences }: Version1): Promise<Match> {
  const { side, level, flipped } = preferences;
  const match = source ? await fromPdn(source) : await Match.start(setup, { side, level });
  if (source && side !== "both")
    Object.assign(match, { live: match.end, players: { side, level } });
  match.cursor = pathTo(match.end)[ply] ?? match.end;
  match.flipped = flipped !== (!!match.user && match.user !== VARIANTS[setup.variant].firstMover);
  return match;
}
