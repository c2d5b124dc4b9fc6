// The variant of games that name none.

import { plainText } from "../../notation/plain-text.js";
import { VARIANTS } from "../../notation/squares.js";
import type { Variant } from "../../types.js";
import type { RawGame } from "../syntax/raw-game.js";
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
  if (VARIANTS[setup.variant].rows <= VARIANTS.english.rows || moves.length || !setup.fen)
    return false;
  return (setup.fen.match(/\d+/g) ?? []).every((square) => Number(square) <= SMALL_BOARD);
}

/** The other boards' variants that the games show a sign of. A slip in one square's name is none. */
function suggestedBy(raws: readonly RawGame[]): Variant[] {
  const texts = raws.flatMap(({ tags, body }) => [
    tags.get("FEN")?.text.replace(/: ?[WBHF]/gi, ",") ?? "",
    ...body.items.flatMap((item) => (item.kind === "move" ? item.text : [])),
  ]);
  const names = plainText(texts.join().toUpperCase()).match(/[A-J][1-8](?!\d)/g) ?? [];
  const light = names.filter((name) => (name.charCodeAt(0) + name.charCodeAt(1)) % 2).length;
  if (4 * Math.min(light, names.length - light) > names.length) return ["turkish", "dameo"];
  return names.some((name) => name >= "I") ? ["spantsiretti"] : [];
}

/** Reads the games as the variant under which most of them is legal. */
export async function readByGuess<T extends { raw: RawGame }>(
  games: readonly T[],
  read: (game: T, variant: Variant) => Promise<Reading>,
): Promise<Reading[]> {
  let best = { cost: Infinity, readings: [] as Reading[] };
  const attempt = async (variant: Variant): Promise<void> => {
    const readings: Reading[] = [];
    let [faults, borrowed] = [0, 0];
    for (const game of games) {
      if (faults + borrowed >= best.cost) return;
      const reading = await read(game, variant);
      readings.push(reading);
      faults += reading.faults + (leavesBoardUnused(reading) ? UNUSED_BOARD : 0);
      // A file that says `c3-d4` is English only if no algebraic variant reads as much of it.
      if (reading.borrowsNames) borrowed = BORROWED_NAMES;
    }
    if (faults + borrowed < best.cost) best = { cost: faults + borrowed, readings };
  };
  for (const variant of LIKELY_VARIANTS) await attempt(variant);
  if (best.readings.some(({ faults }) => faults))
    for (const variant of suggestedBy(games.map(({ raw }) => raw))) await attempt(variant);
  return best.readings;
}
