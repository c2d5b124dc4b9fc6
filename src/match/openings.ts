// Where a match's games start.

import { DamaError } from "../errors.js";
import { VARIANTS } from "../notation/squares.js";
import type { Library } from "../player/library.js";
import type { Setup } from "../types.js";
import { type BallotReader, readOpenings } from "./openings-file.js";
import { pick, seededRandom } from "./random.js";

/**
 * The scores that each kind keeps, either way, in hundredths of a man. Matches tell most
 * where the side ahead wins about as often as it draws.
 */
const KINDS: Partial<Record<string, { least: number; most: number }>> = {
  balanced: { least: 0, most: 25 },
  unbalanced: { least: 35, most: 100 },
};
/** A man decides more on the small board, so the same chances come with this share of the score. */
const SMALL_BOARD_SHARE = 0.42;
const JUDGE_NODES = 10_000;
const FEWEST_PLIES = 4;
const MOST_PLIES = 12;
const TRIES_PER_OPENING = 500;

/** Random plies, kept if no capture is due and a short search gives a score of the kind. */
async function generate(
  library: Library,
  game: Setup,
  { least, most }: { least: number; most: number },
  count: number,
  seed: number,
): Promise<string[]> {
  const random = seededRandom(seed);
  const engine = await library.createEngine({ hashMb: 1, worker: false });
  const fens = new Set<string>();
  for (let tries = 0; fens.size < count; tries++) {
    if (tries > TRIES_PER_OPENING * (fens.size + 1)) {
      throw new DamaError("INVALID_OPTION", `found only ${fens.size} openings of that kind`);
    }
    const trial = await library.createGame(game);
    const plies = FEWEST_PLIES + random(MOST_PLIES - FEWEST_PLIES + 1);
    for (let ply = 0; ply < plies && !trial.outcome(); ply++)
      trial.play(pick(trial.moves(), random));
    if (trial.outcome() || trial.moves().some((move) => move.captured.length)) continue;
    const { score } = await engine.search(trial, { nodes: JUDGE_NODES });
    const lead = Math.abs(score) / (VARIANTS[trial.variant].size === 8 ? SMALL_BOARD_SHARE : 1);
    if (lead >= least && lead <= most) fens.add(trial.fen());
  }
  await engine.dispose();
  return [...fens];
}

/** By seed, and all are used before any is used again. */
function draw(all: readonly string[], count: number, seed: number): string[] {
  const random = seededRandom(seed);
  const fens: string[] = [];
  for (let left: string[] = []; fens.length < count;) {
    if (!left.length) left = [...all];
    fens.push(...left.splice(random(left.length), 1));
  }
  return fens;
}

/** `source` is "balanced", "unbalanced" or a file. */
export async function openingsFrom(
  source: string,
  library: Library,
  game: Setup,
  count: number,
  seed: number,
  ballots?: BallotReader,
): Promise<string[]> {
  const kind = Object.hasOwn(KINDS, source) ? KINDS[source] : undefined;
  return kind
    ? generate(library, game, kind, count, seed)
    : draw(await readOpenings(source, library, game, ballots), count, seed);
}
