// Checks that the books vary a game's opening, and that a long search finds no fault with them.

import { wholeFlags } from "../scripts/lib/numbers.js";
import { loadPackage } from "../scripts/lib/package-copy.js";
import { MAIN_VARIANTS } from "../scripts/lib/main-variants.js";
import { variantsFrom } from "../scripts/lib/self-play.js";
import { table } from "../src/cli/terminal/display.js";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { type Mover, playOut } from "../src/play/loop.js";
import type { Move } from "../src/types.js";
import { VARIANT_ROWS } from "../src/variants.js";

const NUMBERS = {
  games: { usual: 100, least: 1 },
  nodes: { usual: 10_000_000, least: 1 },
};
const PLIES = 8;
/** For a move that the book does not have. */
const MOVE_NODES = 100_000;
const FEWEST_POSITIONS = 20;
/** A position is bad for a side from the lead at which a match calls an opening unbalanced. */
const BAD_SCORE = { "8x8": 15, "10x10": 35, "10x8": 25, "8x8-all": 35 };

const HELP = `Usage: npx tsx bench/book.ts [options]

Plays ${PLIES} plies from the book with each seed, and searches the positions that they reach. It fails
on fewer than ${FEWEST_POSITIONS} different ones, or on a lead of over ${BAD_SCORE["10x10"]} hundredths of a man (${BAD_SCORE["8x8"]} on 8x8).

  --variant V,V   ${MAIN_VARIANTS.join(",")} by default
  --games N       ${NUMBERS.games.usual} by default
  --nodes N       for each position; ${NUMBERS.nodes.usual} by default`;

await runMain("book", async () => {
  const options = { variant: STRING, games: STRING, nodes: STRING };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const { games, nodes } = wholeFlags(flags, NUMBERS);
  const dama = await loadPackage();
  const engine = await dama.createEngine({ worker: false });
  const rows = [["", "positions", "moves from the book", "largest lead"]];
  let passes = true;
  for (const variant of variantsFrom(flags.variant, MAIN_VARIANTS)) {
    const leads = new Map<string, number>();
    let fromBook = 0;
    for (let seed = 1; seed <= games; seed++) {
      const game = await dama.createGame({ variant });
      const choose: Mover<Move> = async () => {
        const { move, book } = await engine.search(game, { book: true, seed, nodes: MOVE_NODES });
        fromBook += Number(book);
        return move;
      };
      await playOut(game, [choose], { plies: PLIES });
      if (!leads.has(game.key()))
        leads.set(game.key(), Math.abs((await engine.search(game, { nodes })).score));
    }
    const largest = Math.max(...leads.values());
    passes &&= leads.size >= FEWEST_POSITIONS && largest <= BAD_SCORE[VARIANT_ROWS[variant].board];
    const share = `${((100 * fromBook) / games / PLIES).toFixed(0)}%`;
    rows.push([variant, String(leads.size), share, String(largest)]);
  }
  await engine.dispose();
  console.log(table(rows));
  return passes ? EXIT.ok : EXIT.failedCheck;
});
