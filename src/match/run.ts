// A match: two players, each opening from both sides.

import type { Contestant } from "./contestant.js";
import { type PairPlan, playPair, tableFor } from "./play-pair.js";
import { Tally } from "./tally.js";

export interface MatchPlan extends PairPlan {
  /** A FEN for each pair of games. */
  openings: readonly string[];
  players: Record<"a" | "b", () => Contestant>;
  concurrency: number;
  sprt?: readonly [number, number] | undefined;
  onPair?: (tally: Tally) => void;
}

export interface MatchResult {
  tally: Tally;
  msPerMove: Record<"a" | "b", number>;
}

export async function runMatch(plan: MatchPlan): Promise<MatchResult> {
  const tally = new Tally(plan.sprt);
  const tables = Array.from({ length: Math.min(plan.concurrency, plan.openings.length) }, () =>
    tableFor(plan.players.a(), plan.players.b()),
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

  const queue = plan.openings.entries();
  const runs = tables.map(async (table) => {
    for (const [index, fen] of queue) {
      if (signal.aborted || typeof tally.test?.accepted === "number") break;
      const pair = await playPair({ ...plan, signal }, table, index, fen);
      if (!pair) break;
      tally.faults.push(...pair.faults);
      // A pair counts only if both of its games have a result.
      if (pair.points.length === 2) tally.add(pair.points);
      plan.onPair?.(tally);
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
