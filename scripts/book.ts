// `npm run book`: grows an opening book from the built engine's own searches.

import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { EXIT, readFlags, runMain, STRING } from "../src/cli/flags/flags.js";
import { bar, Progress } from "../src/cli/terminal/progress.js";
import { bookKey } from "../src/data/book-format.js";
import { withHeader } from "../src/data/format.js";
import type { Engine, Game, Move, Variant } from "../src/entries/node.js";
import { DamaError } from "../src/errors.js";
import { checkVariant } from "../src/game/setup.js";
import { VARIANT_ROWS } from "../src/variants.js";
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
/** The frontier is worked out again after this many searches. */
const ROUND = 10;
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

function after(game: Game, move: Move): Game {
  const next = game.clone();
  next.play(move);
  return next;
}

function keysWithin(game: Game, plies: number): string[] {
  const below = plies
    ? game.moves().flatMap((move) => keysWithin(after(game, move), plies - 1))
    : [];
  return [game.key(), ...below];
}

async function searchOne(engine: Engine, game: Game, nodes: number): Promise<Searched> {
  await engine.clear();
  const legal = game.moves();
  const { lines } = await engine.search(game, { nodes, multiPv: LINES });
  const moves = lines.flatMap(({ score, pv: [move] }) =>
    move ? [{ from: move.from, to: move.to, score, after: after(game, move).key() }] : [],
  );
  // A book names a move by its ends, so it leaves out a position in which they are not enough.
  const isClear = new Set(legal.map(({ from, to }) => `${from} ${to}`)).size === legal.length;
  return { fen: game.key(), moves: isClear ? moves : [] };
}

function bookOf(tree: Tree, variant: Variant): Uint8Array {
  const { board, rules } = VARIANT_ROWS[variant];
  const rater = new Rater(tree, board);
  const bytes = [...tree.keys()].flatMap((fen) => {
    const moves = rater
      .soundMovesOf(fen)
      .map(({ from, to, score }) => [from, to, Math.max(-127, Math.min(score, 127))]);
    return moves.length ? [...bookKey(fen), moves.length, ...moves.flat()] : [];
  });
  return withHeader({ kind: "book", board, rules }, Uint8Array.from(bytes));
}

async function grow(
  dama: Package,
  variant: Variant,
  file: string,
  { positions, nodes, plies, confirm }: Record<keyof typeof NUMBERS, number>,
): Promise<Tree> {
  // An interrupted run may have left half a line.
  const lines = (existsSync(file) ? readFileSync(file, "utf8") : "").match(/^\{.*\}\r?\n/gm) ?? [];
  writeWhole(file, lines.join(""));
  const tree: Tree = new Map(
    lines.map((line) => JSON.parse(line) as Searched).map((searched) => [searched.fen, searched]),
  );
  const roots = keysWithin(await dama.createGame({ variant }), plies);
  const engine = await dama.createEngine({ worker: false });
  const progress = new Progress();
  const rater = (): Rater => new Rater(tree, VARIANT_ROWS[variant].board);
  const keep = (searched: Searched): void => {
    appendFileSync(file, `${JSON.stringify(searched)}\n`);
    tree.set(searched.fen, searched);
  };
  while (tree.size < positions) {
    const wanted = rater().frontier(roots);
    if (!wanted.length) break;
    for (const fen of wanted.slice(0, Math.min(ROUND, positions - tree.size))) {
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
  const tree = await grow(await loadPackage(flags.build), variant, `${stem}.jsonl`, plan);
  const book = bookOf(tree, variant);
  const length = downloadBytes("book", book);
  if (length > MOST_BYTES) {
    const message = `the book would take ${length} bytes, and the limit is ${MOST_BYTES}: cut the last lines of ${stem}.jsonl`;
    throw new DamaError("LIMIT_EXCEEDED", message);
  }
  writeWhole(`${stem}.book`, book);
  console.log(`wrote ${stem}.book: ${tree.size} positions, ${length} bytes gzipped`);
  return EXIT.ok;
});
