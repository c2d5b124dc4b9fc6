// `npm run book`: grows an opening book from the built engine's own searches.

import { join } from "node:path";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import type { Engine, Game, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { checkVariant } from "../src/game/setup.js";
import { VARIANT_ROWS } from "../src/variants.js";
import { bookFile } from "./book/file.js";
import { after, appendToLog, openLog, ratedMove } from "./book/log.js";
import { Rater, type Searched, type Tree } from "./book/tree.js";
import { downloadBytes } from "./lib/assets.js";
import { writeWhole } from "./lib/files.js";
import { wholeFlags } from "./lib/numbers.js";
import { loadPackage, type Package } from "./lib/package-copy.js";

const NUMBERS = {
  positions: { usual: 1000, least: 1 },
  nodes: { usual: 1_000_000, least: 1 },
  plies: { usual: 1, least: 0, most: 4 },
  confirm: { usual: 0, least: 0 },
};
/** The moves of a position that get a score. */
const LINES = 4;
/** The frontier is worked out again after this many searches, or this share of those so far. */
const LEAST_ROUND = 10;
const ROUND_SHARE = 0.005;
/** A search that confirms a position is this many times as long. */
const LONG_SEARCH = 10;
/** Gzipped, as the package ships it. */
const MOST_BYTES = 100_000;

const HELP = `Usage: npm run book -- --variant V [options]

Searches positions into V.jsonl, and writes V.book from them. Stop it at any time: the same
command resumes it, and a larger --positions grows the book further.

  --variant V
  --positions N    to have searched in all; default ${NUMBERS.positions.usual}
  --nodes N        for each; default ${NUMBERS.nodes.usual}
  --plies N        cover every position this near to the start, however bad; default ${NUMBERS.plies.usual}
  --confirm N      then search ${LONG_SEARCH} times as long wherever the book can be after N plies
  --dir DIR        default books
  --build DIR      another built checkout`;

function keysWithin(game: Game, plies: number): string[] {
  const below = plies
    ? game.moves().flatMap((move) => keysWithin(after(game, move), plies - 1))
    : [];
  return [game.key(), ...below];
}

async function searchOne(engine: Engine, game: Game, nodes: number): Promise<Searched> {
  await engine.clear();
  const { lines } = await engine.search(game, { nodes, multiPv: LINES });
  const moves = lines.flatMap(({ score, pv: [move] }) =>
    move ? [ratedMove(game, move.notation, score)] : [],
  );
  return { fen: game.key(), moves };
}

async function grow(
  dama: Package,
  variant: Variant,
  file: string,
  { positions, nodes, plies, confirm }: Record<keyof typeof NUMBERS, number>,
): Promise<Tree> {
  const tree = await openLog(dama, variant, file);
  const roots = keysWithin(await dama.createGame({ variant }), plies);
  const engine = await dama.createEngine({ worker: false });
  const progress = new Progress();
  const rater = (): Rater => new Rater(tree, VARIANT_ROWS[variant].board);
  const keep = (searched: Searched): void => {
    appendToLog(file, searched);
    tree.set(searched.fen, searched);
  };
  while (tree.size < positions) {
    const wanted = rater().frontier(roots);
    if (!wanted.length) break;
    const round = Math.max(LEAST_ROUND, ROUND_SHARE * tree.size);
    for (const fen of wanted.slice(0, Math.min(round, positions - tree.size))) {
      progress.show(`position ${tree.size + 1} of ${positions} ${bar(tree.size / positions)}`);
      keep(await searchOne(engine, await dama.createGame({ variant, fen }), nodes));
    }
  }
  while (confirm) {
    const [fen, ...others] = rater().unconfirmed(roots[0] ?? "", confirm);
    if (!fen) break;
    progress.show(`confirming a position, with ${others.length} more in sight`);
    const game = await dama.createGame({ variant, fen });
    const searched = tree.get(fen);
    // A new position may already drop out of the book, or lie short of the depth.
    if (!searched) keep(await searchOne(engine, game, nodes));
    else {
      await engine.clear();
      const { score } = await engine.search(game, { nodes: nodes * LONG_SEARCH });
      keep({ ...searched, confirmed: score });
    }
  }
  progress.clear();
  await engine.dispose();
  return tree;
}

await runMain("book", async () => {
  const numbers = { positions: STRING, nodes: STRING, plies: STRING, confirm: STRING };
  const options = { ...numbers, variant: STRING, dir: STRING, build: STRING };
  const flags = readFlags(process.argv.slice(2), options, HELP);
  if (!flags) return EXIT.ok;
  const variant = checkVariant(flags.variant, "--variant");
  const stem = join(flags.dir ?? "books", variant);
  const plan = wholeFlags(flags, NUMBERS);
  const dama = await loadPackage(flags.build);
  const tree = await grow(dama, variant, `${stem}.jsonl`, plan);
  const book = bookFile(tree, await dama.createGame({ variant }), variant);
  const length = downloadBytes("book", book);
  if (length > MOST_BYTES) {
    const message = `the book would take ${length} bytes, and the limit is ${MOST_BYTES}: cut the last lines of ${stem}.jsonl`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  writeWhole(`${stem}.book`, book);
  console.log(`wrote ${stem}.book: ${tree.size} positions, ${length} bytes gzipped`);
  return EXIT.ok;
});
