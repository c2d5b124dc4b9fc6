// The npm package rapid-draughts, timed on the same positions and by the same rules:
// perft counts its last ply in bulk, and a search's node is a position reached by a move.

import { DraughtsPlayer } from "rapid-draughts";
import {
  EnglishDraughts,
  EnglishDraughtsBitSquare,
  EnglishDraughtsComputerFactory,
  type EnglishDraughtsEngine,
  type EnglishDraughtsGame,
} from "rapid-draughts/english";
import { depthReaching, type Work } from "../../src/measure/workload.js";
import type { Engine, Game } from "../../src/entries/node.js";

const PERFT_LEAVES = 20_000;
const SEARCH_NODES = 10_000;

/** Its bit for each English square: Black starts at the top, and a step is a rotation by 1 or 7. */
function bitOf(square: number): number {
  const y = 7 - ((square - 1) >> 2);
  const x = 2 * ((square - 1) % 4) + (y & 1);
  return EnglishDraughtsBitSquare[(18 + 4 * y - 3 * x) & 31] ?? 0;
}

function setUp(game: Game): EnglishDraughtsGame {
  const board = { light: 0, dark: 0, king: 0 };
  for (const { square, color, king } of game.pieces()) {
    board[color === "white" ? "light" : "dark"] += bitOf(square);
    if (king) board.king += bitOf(square);
  }
  const player = game.turn === "white" ? DraughtsPlayer.LIGHT : DraughtsPlayer.DARK;
  return EnglishDraughts.setup({ board, player });
}

function perft(position: EnglishDraughtsEngine, depth: number): number {
  if (depth === 1) return position.moves.length;
  let leaves = 0;
  for (const move of position.moves) {
    const next = position.clone();
    next.move(move);
    leaves += perft(next, depth - 1);
  }
  return leaves;
}

async function timed(count: number, run: () => unknown): Promise<Work> {
  const start = performance.now();
  await run();
  return { count, timeMs: performance.now() - start };
}

/** `engine` confirms that both programs were given the same position. */
export async function peerPerftTimer(game: Game, engine: Engine): Promise<() => Promise<Work>> {
  const position = setUp(game).engine;
  const { nodes } = await engine.perft(game, 3, { duplicates: "kept" });
  if (perft(position, 3) !== nodes) throw new Error(`rapid-draughts differs at ${game.fen()}`);
  const depth = await depthReaching(PERFT_LEAVES, (ply) => perft(position, ply));
  const leaves = perft(position, depth);
  return () => timed(leaves, () => perft(position.clone(), depth));
}

/** It reports no nodes, so they are counted in a run of their own, which is not timed. */
export async function peerSearchTimer(game: Game): Promise<() => Promise<Work>> {
  const search = (maxDepth: number): Promise<unknown> =>
    EnglishDraughtsComputerFactory.alphaBeta({ maxDepth })(setUp(game));
  const shared = Object.getPrototypeOf(setUp(game).engine) as {
    move: EnglishDraughtsEngine["move"];
  };
  const { move } = shared;
  let nodes = 0;
  shared.move = function (this: EnglishDraughtsEngine, played): void {
    nodes++;
    move.call(this, played);
  };
  const depth = await depthReaching(SEARCH_NODES, async (ply) => {
    nodes = 0;
    await search(ply);
    return nodes;
  });
  shared.move = move;
  return () => timed(nodes, () => search(depth));
}
