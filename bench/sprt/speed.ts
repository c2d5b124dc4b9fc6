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
  rounds: number;
  /** Over all rounds. */
  nodesPerSecond: Record<"a" | "b", number>;
}

interface Work {
  nodes: number;
  seconds: number;
}

/** The players take turns of this many searches, so that both meet the same state of the machine. */
const TURN = 8;
const ROUND = 8 * TURN;
const WARM_UP_ROUNDS = 4;
/** Rounds go on until the margin is this small, or they have taken this long. */
const ENOUGH = { fewestRounds: 12, margin: 0.005, seconds: 30 };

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
async function addTurn(
  work: Work,
  { library, engine }: Searcher,
  setups: Setup[],
  nodes: number,
): Promise<void> {
  const games = await Promise.all(setups.map((setup) => library.createGame(setup)));
  const add = async (sign: number, limits: SearchOptions): Promise<void> => {
    const start = processorSeconds();
    for (const game of games) work.nodes += sign * (await engine.search(game, limits)).nodes;
    work.seconds += sign * (processorSeconds() - start);
  };
  await add(1, { nodes });
  await add(-1, { depth: 1 });
}

async function timeRound(
  board: Board,
  setups: Setup[],
  nodes: number,
): Promise<Record<"a" | "b", Work>> {
  const round = { a: { nodes: 0, seconds: 0 }, b: { nodes: 0, seconds: 0 } };
  const order: ("a" | "b")[] = ["a", "b"];
  for (const side of order) await board[side].engine.clear();
  for (let at = 0; at < setups.length; at += TURN) {
    for (const side of order.reverse())
      await addTurn(round[side], board[side], setups.slice(at, at + TURN), nodes);
  }
  return round;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** Nothing, if the signal cuts it short. */
export async function measureSpeed(
  board: Board,
  opening: () => Promise<string>,
  nodes: number,
  signal?: AbortSignal,
): Promise<Speed | undefined> {
  const positions = positionsOf(board, opening);
  const rounds: Record<"a" | "b", Work>[] = [];
  const deadline = processorSeconds() + ENOUGH.seconds;
  for (let number = -WARM_UP_ROUNDS; !signal?.aborted; number++) {
    const setups: Setup[] = [];
    while (setups.length < ROUND) setups.push((await positions.next()).value);
    const round = await timeRound(board, setups, nodes);
    // Ctrl-C is heard only between tasks.
    await setImmediate();
    if (number >= 0) rounds.push(round);
    if (rounds.length < ENOUGH.fewestRounds) continue;
    const speed = speedOf(rounds);
    if (speed.margin <= ENOUGH.margin || processorSeconds() > deadline) return speed;
  }
  return undefined;
}

/** The margin is that of a ratio of sums, from how far each round departs from it. */
function speedOf(rounds: Record<"a" | "b", Work>[]): Speed {
  const total = (side: "a" | "b", field: keyof Work): number =>
    sum(rounds.map((round) => round[side][field]));
  const rateOf = (side: "a" | "b"): { rate: number; shares: number[] } => {
    const [nodes, seconds] = [total(side, "nodes"), total(side, "seconds")];
    if (nodes <= 0 || seconds <= 0) {
      throw new DamaError(
        "INVALID_OPTION",
        "searches this short cannot be timed; use more --nodes, or --equal-nodes",
      );
    }
    const shares = rounds.map((round) => round[side].nodes / nodes - round[side].seconds / seconds);
    return { rate: nodes / seconds, shares };
  };
  const [a, b] = [rateOf("a"), rateOf("b")];
  const squares = sum(a.shares.map((share, at) => (share - (b.shares[at] ?? 0)) ** 2));
  const margin = Z_95 * Math.sqrt((squares * rounds.length) / (rounds.length - 1));
  return {
    ratio: a.rate / b.rate,
    margin,
    rounds: rounds.length,
    nodesPerSecond: { a: a.rate, b: b.rate },
  };
}
