// `npm run sprt`: a sequential test between two builds, fine enough to see a few Elo.

import { interruptible } from "../src/cli/terminal/interrupt.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { EXIT, runMain } from "../src/cli/flags/flags.js";
import { Progress } from "../src/cli/terminal/progress.js";
import { Tally } from "../src/match/tally.js";
import { openBoard, type Terms } from "./sprt/board.js";
import { Jobs } from "./sprt/jobs.js";
import { type Options, readOptions } from "./sprt/options.js";
import { Pool } from "./sprt/pool.js";
import { describeCounts, describeScore, describeSpeed, describeVerdict } from "./sprt/report.js";
import { runPairs } from "./sprt/run.js";
import { measureSpeed } from "./sprt/speed.js";

/** `speed` is A's over B's. */
function termsOf({ setup, a, b, nodes }: Options, speed: number): Terms {
  const times = (factor: number): number => Math.max(Math.round(nodes * factor), 1);
  return { setup, a: { ...a, nodes: times(a.odds * speed) }, b: { ...b, nodes: times(b.odds) } };
}

/** Rounded as it is printed, so that `odds=` with `--equal-nodes` can repeat the test. */
async function speedRatio(options: Options, pool: Pool, signal: AbortSignal): Promise<number> {
  const board = await openBoard(termsOf(options, 1));
  const opening = (): Promise<string> => pool.take(0);
  const speed = await measureSpeed(board, opening, options.nodes, signal);
  await Promise.all([board.a.engine.dispose(), board.b.engine.dispose()]);
  if (speed) console.log(describeSpeed(speed));
  return Number(speed?.ratio.toFixed(3));
}

async function play(
  options: Options,
  terms: Terms,
  pool: Pool,
  signal: AbortSignal,
): Promise<void> {
  const { bounds, isSequential } = options;
  const pairs = Math.ceil(options.games / 2);
  const tally = new Tally(bounds);
  const progress = new Progress();
  const jobs = new Jobs(terms, Math.min(options.jobs, pairs));
  signal.addEventListener("abort", () => {
    jobs.close();
  });
  let leads = 0;
  const onPair = (points: number[], lead: number): boolean => {
    tally.add(points);
    leads += lead;
    progress.show(describeScore(tally));
    return isSequential && typeof tally.test?.accepted === "number";
  };
  try {
    await runPairs({ pool, pairs, onPair, playPair: (fen) => jobs.playPair(fen) });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    jobs.close();
    progress.clear();
    if (tally.pairs.length) {
      console.log(describeScore(tally));
      console.log(describeCounts(tally, leads / tally.pairs.length));
      if (isSequential) console.log(describeVerdict(tally, bounds));
    }
    pool.save();
  }
}

await runMain("sprt", async () => {
  const options = await readOptions(process.argv.slice(2));
  if (!options) return EXIT.ok;
  const judge = await loadPackage();
  // The timing has a pool of its own, so that the test's openings do not depend on how long it takes.
  const newPool = (): Pool => new Pool(judge, options.setup, options.seed, options.dir);
  return interruptible(async (signal) => {
    const speed = options.hasEqualNodes ? 1 : await speedRatio(options, newPool(), signal);
    if (!signal.aborted) {
      const terms = termsOf(options, speed);
      console.log(
        `${terms.setup.variant}, A at ${terms.a.nodes} nodes against B at ${terms.b.nodes}`,
      );
      await play(options, terms, newPool(), signal);
    }
    return signal.aborted ? EXIT.interrupted : EXIT.ok;
  });
});
