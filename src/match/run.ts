// A match: two players, each opening from both sides.

import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { Library } from "../player/library.js";
import type { Color, Setup } from "../types.js";
import type { Contestant, TimeControl } from "./contestant.js";
import { type GameResult, playGame, type Seat } from "./play-game.js";
import { Tally } from "./tally.js";

export interface MatchGame extends GameResult {
  game: Game;
  /** The opening's number, then 1 or 2: `17.2`. */
  round: string;
  names: Record<Color, string>;
}

export interface MatchPlan {
  /** The referee's. */
  library: Library;
  setup: Setup;
  /** A FEN for each pair of games. */
  openings: readonly string[];
  players: Record<"a" | "b", () => Contestant>;
  control: TimeControl;
  seed: number;
  concurrency: number;
  sprt?: readonly [number, number] | undefined;
  /** Ends the match at once. Pairs that are under way do not count. */
  signal?: AbortSignal;
  onGame?: (game: MatchGame) => void;
  onPair?: (tally: Tally) => void;
}

export interface MatchResult {
  tally: Tally;
  msPerMove: Record<"a" | "b", number>;
}

/** Where one game at a time is played. */
type Table = Record<"a" | "b", Seat>;

/** Adds to the score only if both games have a result. */
async function playPair(plan: MatchPlan, table: Table, index: number, tally: Tally): Promise<void> {
  const points: number[] = [];
  const faults: Tally["faults"] = [];
  for (const aStarts of [true, false]) {
    const game = await plan.library.createGame({ ...plan.setup, fen: plan.openings[index] ?? "" });
    const colorOfA = aStarts ? game.turn : otherColor(game.turn);
    const seats = { white: table.b, black: table.b, [colorOfA]: table.a };
    const seed = (plan.seed * 100_003 + 2 * index + Number(aStarts)) % 2 ** 31;
    const result = await playGame(game, seats, plan.control, seed, plan.signal);
    if (!result) return;
    const { winner, fault } = result;
    if (winner !== undefined) points.push(winner ? Number(winner === colorOfA) : 0.5);
    if (fault) {
      const { by, kind, detail } = fault;
      faults.push({ player: by === colorOfA ? "A" : "B", kind, detail });
    }
    const nameOf = (color: Color): string =>
      `${color === colorOfA ? "A" : "B"}: ${seats[color].player.name}`;
    const names = { white: nameOf("white"), black: nameOf("black") };
    plan.onGame?.({ ...result, game, round: `${index + 1}.${aStarts ? 1 : 2}`, names });
  }
  tally.faults.push(...faults);
  if (points.length === 2) tally.add(points);
  plan.onPair?.(tally);
}

export async function runMatch(plan: MatchPlan): Promise<MatchResult> {
  const tally = new Tally(plan.sprt);
  const seat = (player: Contestant): Seat => ({
    player,
    moves: 0,
    thinkingMs: 0,
    hasStarted: false,
  });
  const tables = Array.from(
    { length: Math.min(plan.concurrency, plan.openings.length) },
    (): Table => ({ a: seat(plan.players.a()), b: seat(plan.players.b()) }),
  );
  const closeAll = (): Promise<unknown> =>
    Promise.all(tables.flatMap(({ a, b }) => [a.player.close(), b.player.close()]));
  const controller = new AbortController();
  const { signal } = controller;
  const halt = (): void => {
    controller.abort();
    void closeAll();
  };
  plan.signal?.addEventListener("abort", halt);

  const queue = plan.openings.keys();
  const runs = tables.map(async (table) => {
    for (const index of queue) {
      if (signal.aborted || typeof tally.test?.accepted === "number") break;
      await playPair({ ...plan, signal }, table, index, tally);
    }
  });
  try {
    await Promise.all(runs);
  } catch (error) {
    halt();
    await Promise.allSettled(runs);
    throw error;
  } finally {
    plan.signal?.removeEventListener("abort", halt);
    await closeAll();
  }

  const pace = (side: "a" | "b"): number => {
    const total = (field: "moves" | "thinkingMs"): number =>
      tables.reduce((sum, table) => sum + table[side][field], 0);
    return total("thinkingMs") / Math.max(total("moves"), 1);
  };
  return { tally, msPerMove: { a: pace("a"), b: pace("b") } };
}
