// How many nodes A searches in the processor time in which B searches one.

import { setImmediate } from "node:timers/promises";
import type { SearchOptions } from "../../src/engine/types.js";
import { DamaError } from "../../src/errors.js";
import type { Game } from "../../src/game/game.js";
import { Z_95 } from "../../src/match/stats.js";
import type { Setup } from "../../src/types.js";
import type { Board, Searcher } from "./board.js";

export interface Speed {
  ratio: number;
  /** The 95% interval is this share of the ratio either way. */
  margin: number;
  turns: number;
  nodesPerSecond: Rates;
}

type Rates = Record<"a" | "b", number>;

/** The players take turns of this many searches, so that both meet the same state of the machine. */
const TURN = 8;
/** The hash tables are cleared about as often as in a game. */
const TURNS_PER_CLEAR = 8;
const WARM_UP_TURNS = 32;
/** Turns go on until the margin is this small, or they have taken this long. */
const ENOUGH = { fewestTurns: 64, margin: 0.005, seconds: 30 };

function processorSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** The positions of the players' games, in order, but for those with a forced move. */
async function* positionsOf(
  board: Board,
  opening: () => Promise<string>,
): AsyncGenerator<Setup, never> {
  for (;;) {
    const games: Game[] = [];
    await board.playPair(await opening(), ({ game }) => games.push(game));
    for (const game of games) {
      for (const ply of game.history().keys()) {
        const position = game.clone(ply);
        if (position.moves().length > 1) yield position.toJSON();
      }
    }
  }
}

/** A call's own cost is no part of a longer search's speed, so that of one ply is taken off. */
async function rateOf(
  { library, engine }: Searcher,
  setups: Setup[],
  nodes: number,
): Promise<number> {
  const games = await Promise.all(setups.map((setup) => library.createGame(setup)));
  const work = async (limits: SearchOptions): Promise<{ nodes: number; seconds: number }> => {
    const start = processorSeconds();
    let searched = 0;
    for (const game of games) searched += (await engine.search(game, limits)).nodes;
    return { nodes: searched, seconds: processorSeconds() - start };
  };
  const [long, short] = [await work({ nodes }), await work({ depth: 1 })];
  return (long.nodes - short.nodes) / (long.seconds - short.seconds);
}

function quantile(values: number[], share: number): number {
  return values.sort((x, y) => x - y)[Math.round(share * (values.length - 1))] ?? NaN;
}

/** By medians, because the collector and the compiler add their time to whichever turn they fall in. */
function speedOf(turns: Rates[]): Speed {
  const ratios = turns.map(({ a, b }) => a / b);
  const ratio = quantile(ratios, 0.5);
  const reach = Z_95 / (2 * Math.sqrt(turns.length));
  const margin = (quantile(ratios, 0.5 + reach) - quantile(ratios, 0.5 - reach)) / (2 * ratio);
  const median = (side: "a" | "b"): number =>
    quantile(
      turns.map((turn) => turn[side]),
      0.5,
    );
  return { ratio, margin, turns: turns.length, nodesPerSecond: { a: median("a"), b: median("b") } };
}

/** Nothing, if the signal cuts it short. */
export async function measureSpeed(
  board: Board,
  opening: () => Promise<string>,
  nodes: number,
  signal?: AbortSignal,
): Promise<Speed | undefined> {
  const positions = positionsOf(board, opening);
  const order: ("a" | "b")[] = ["a", "b"];
  const turns: Rates[] = [];
  const deadline = processorSeconds() + ENOUGH.seconds;
  for (let turn = 0; !signal?.aborted; turn++) {
    const setups: Setup[] = [];
    while (setups.length < TURN) setups.push((await positions.next()).value);
    const rates = { a: 0, b: 0 };
    for (const side of order.reverse()) {
      if (turn % TURNS_PER_CLEAR === 0) await board[side].engine.clear();
      rates[side] = await rateOf(board[side], setups, nodes);
    }
    // Ctrl-C is heard only between tasks.
    await setImmediate();
    if (turn < WARM_UP_TURNS) continue;
    if (Object.values(rates).every((rate) => rate > 0 && rate < Infinity)) turns.push(rates);
    else if (turn > WARM_UP_TURNS + ENOUGH.fewestTurns + 2 * turns.length) {
      const message = "searches this short cannot be timed; use more --nodes, or --equal-nodes";
      throw new DamaError("INVALID_OPTION", message);
    }
    if (turns.length < ENOUGH.fewestTurns) continue;
    const speed = speedOf(turns);
    if (speed.margin <= ENOUGH.margin || processorSeconds() > deadline) return speed;
  }
  return undefined;
}
