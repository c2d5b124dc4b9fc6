// Aborts searches at random moments, and checks what comes back.

import { setTimeout as sleep } from "node:timers/promises";
import type { Package } from "../../scripts/lib/package-copy.js";
import type { Move, Variant } from "../../src/entries/node.js";
import { messageOf } from "../../src/errors.js";
import { pick, seededRandom } from "../../src/match/random.js";
import { type Mover, playOut } from "../../src/play/loop.js";

export interface AbortPlan {
  variants: readonly Variant[];
  searches: number;
  threads: number;
  seed: number;
}

export interface AbortReport {
  searches: number;
  /** The others had proven the end of the game first. */
  aborted: number;
  faults: string[];
}

const LONGEST_WAIT_MS = 10;
/** A small table, so that the threads write over each other's entries. */
const HASH_MB = 1;

/** The positions are those of games in which every other move is the search's, and the rest random. */
export async function abortAtRandom(
  dama: Package,
  { variants, searches, threads, seed }: AbortPlan,
): Promise<AbortReport> {
  const random = seededRandom(seed);
  const engine = await dama.createEngine({ threads, hashMb: HASH_MB });
  const report: AbortReport = { searches: 0, aborted: 0, faults: [] };
  while (report.searches < searches) {
    const game = await dama.createGame({ variant: pick(variants, random) });
    const abortSearch: Mover<Move> = async () => {
      const controller = new AbortController();
      const search = engine.search(game, { timeMs: Infinity, signal: controller.signal });
      const waitMs = random(LONGEST_WAIT_MS + 1);
      void (waitMs ? sleep(waitMs) : Promise.resolve()).then(() => {
        controller.abort();
      });
      report.searches++;
      const result = await search;
      if (result.threads !== threads) throw new Error(`it ran on ${result.threads} threads`);
      if (!result.move) throw new Error("it gave no move");
      if (result.aborted) report.aborted++;
      return result.move;
    };
    try {
      await playOut(game, [abortSearch, () => pick(game.moves(), random)], {
        plies: 2 * (searches - report.searches),
      });
    } catch (error) {
      report.faults.push(`${game.variant}, ${game.fen()}: ${messageOf(error)}`);
    }
  }
  await engine.dispose();
  return report;
}
