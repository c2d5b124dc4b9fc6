// The variant of games that name none.

import { VARIANTS } from "../../notation/squares.js";
import type { Variant } from "../../types.js";
import type { Reading } from "./read-game.js";

/** The earlier wins a tie. Those left out play as one of these does, or nearly. */
const LIKELY_VARIANTS: Variant[] = [
  "international",
  "english",
  "russian",
  "italian",
  "czech",
  "frisian",
  "spanish",
  "pool",
  "thai",
  "brazilian",
  "frysk",
];

/** What counts against a variant, where a move that cannot be played counts 1. */
const BORROWED_NAMES = 0.5;
const UNUSED_BOARD = 0.25;
const SMALL_BOARD = VARIANTS.english.squares.length;

/** A position with no moves, all on squares that the small board has too. */
function leavesBoardUnused({ game: { setup, moves } }: Reading): boolean {
  if (VARIANTS[setup.variant].squares.length <= SMALL_BOARD || moves.length || !setup.fen)
    return false;
  return (setup.fen.match(/\d+/g) ?? []).every((square) => Number(square) <= SMALL_BOARD);
}

/** Reads the games as the variant under which most of them is legal. */
export async function readByGuess<T>(
  games: readonly T[],
  read: (game: T, variant: Variant) => Promise<Reading>,
): Promise<Reading[]> {
  let best = { cost: Infinity, readings: [] as Reading[] };
  for (const variant of LIKELY_VARIANTS) {
    const readings: Reading[] = [];
    let [faults, borrowed] = [0, 0];
    for (const game of games) {
      if (faults + borrowed >= best.cost) break;
      const reading = await read(game, variant);
      readings.push(reading);
      faults += reading.faults + (leavesBoardUnused(reading) ? UNUSED_BOARD : 0);
      // A file that says `c3-d4` is English only if no algebraic variant reads as much of it.
      if (reading.borrowsNames) borrowed = BORROWED_NAMES;
    }
    if (faults + borrowed < best.cost) best = { cost: faults + borrowed, readings };
  }
  return best.readings;
}
