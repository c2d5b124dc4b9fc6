// A test's pairs of games. They count in the order of their openings, however many are played at once.

import type { Pool } from "./pool.js";
import { Steering } from "./steering.js";

export interface Run {
  pool: Pick<Pool, "take">;
  playPair: (fen: string) => Promise<number[]>;
  pairs: number;
  /** Hears each pair, with its opening's lead, and says whether the test is over. */
  onPair: (points: number[], lead: number) => boolean;
}

/**
 * How many pairs are chosen ahead of the results. It does not depend on the number of jobs, so
 * neither do the openings. It starts small, to steer early, and grows to keep many cores busy.
 */
const aheadOf = (counted: number): number => Math.min(8 + counted / 4, 512);

export async function runPairs({ pool, playPair, pairs, onPair }: Run): Promise<void> {
  const steering = new Steering();
  const open: { aim: number; playing: Promise<number[]> }[] = [];
  for (let counted = 0; ; counted++) {
    while (open.length < Math.min(aheadOf(counted), pairs - counted)) {
      const { aim } = steering;
      const fen = await pool.take(aim);
      const playing = playPair(fen);
      // A failure is heard when its turn comes, or never if the test has ended by then.
      playing.catch(() => undefined);
      open.push({ aim, playing });
    }
    const next = open.shift();
    if (!next) return;
    const points = await next.playing;
    steering.add(next.aim, points);
    if (onPair(points, next.aim)) return;
  }
}
