// Where a match's games start.

import type { Board } from "../boards.js";
import type { Library } from "../play/library.js";
import type { Setup } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import { type Band, makeOpening } from "./opening-maker.js";
import { type BallotReader, readOpenings } from "./openings-file.js";
import { seededRandom } from "./random.js";

/** Matches tell most where the side ahead wins about as often as it draws. */
const KINDS: Partial<Record<string, Record<Board, Band>>> = {
  balanced: {
    "8x8": { least: 0, most: 10 },
    "10x10": { least: 0, most: 25 },
    "10x8": { least: 0, most: 20 },
    "8x8-all": { least: 0, most: 25 },
  },
  unbalanced: {
    "8x8": { least: 15, most: 42 },
    "10x10": { least: 35, most: 60 },
    "10x8": { least: 20, most: 50 },
    "8x8-all": { least: 10, most: 50 },
  },
};

async function generate(
  library: Library,
  setup: Setup,
  band: Band,
  count: number,
  seed: number,
): Promise<string[]> {
  const random = seededRandom(seed);
  const engine = await library.createEngine({ hashMb: 1, worker: false });
  const fens = new Set<string>();
  while (fens.size < count) fens.add(await makeOpening(library, engine, setup, band, random, fens));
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
    ? generate(library, game, kind[VARIANT_ROWS[game.variant].board], count, seed)
    : draw(await readOpenings(source, library, game, ballots), count, seed);
}
