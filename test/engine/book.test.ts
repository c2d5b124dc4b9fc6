import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { createGame } from "dama-engine";
import { describe, expect, test } from "vitest";
import { readLog } from "../../scripts/book/log.js";
import { Rater } from "../../scripts/book/tree.js";
import { VARIANT_ROWS } from "../../src/variants.js";
import { dama, open, refusal, ROOT, script, sharedEngine } from "../helpers.js";

const BOOKS = ["english", "international", "russian"];
const held = sharedEngine({ worker: false });
const ask = (game, options = {}) => held.engine.search(game, { book: true, depth: 3, ...options });

describe.each(BOOKS)("the %s book", (variant) => {
  test("answers the start with no search, and only when it is asked", async () => {
    const game = await open(variant);
    const result = await ask(game);
    expect(result).toMatchObject({ book: true, nodes: 0, depth: 0, proven: null });
    expect(result.pv).toEqual([result.move]);
    expect(game.moves()).toContainEqual(result.move);
    expect(await held.engine.search(game, { depth: 3 })).toMatchObject({ book: false, depth: 3 });
  });

  test("gives a hundred seeds twenty positions after eight plies, and a seed the same again", async () => {
    const opening = async (seed) => {
      const game = await open(variant);
      // A line may leave the book, and only a fresh search is independent of those before it.
      for (let ply = 0; ply < 8; ply++) game.play((await ask(game, { seed, fresh: true })).move);
      return game.key();
    };
    const keys = [];
    for (let seed = 0; seed < 100; seed++) keys.push(await opening(seed));
    expect(new Set(keys).size).toBeGreaterThanOrEqual(20);
    expect(await opening(7)).toBe(keys[7]);
  });

  // A book names moves by their order in the core's list, so it must be written again if that changes.
  test("gives the sound moves and scores of its searches, to positions that have no history", async () => {
    const tree = await readLog({ createGame }, variant, `${ROOT}books/${variant}.jsonl`);
    const rater = new Rater(tree, VARIANT_ROWS[variant].board);
    for (const fen of [...tree.keys()].filter((_, nth) => nth % 11 === 0)) {
      const { book, lines } = await ask({ variant, fen }, { multiPv: 4 });
      expect(book).toBe(true);
      expect(lines.map(({ pv, score }) => [pv[0].notation, score])).toEqual(
        rater
          .soundMovesOf(fen)
          .map(({ notation, score }) => [notation, Math.max(-127, Math.min(score, 127))]),
      );
    }
  });

  test("takes at most 100 KB gzipped", () => {
    const asset = readFileSync(`${ROOT}dist/assets/${variant}-book.js`);
    expect(gzipSync(asset).length).toBeLessThanOrEqual(100_000);
  });
});

test("English's book has every position of up to three plies, and so every ballot", async () => {
  let games = [await open("english")];
  for (let ply = 0; ply < 3; ply++) {
    games = games.flatMap((game) =>
      game.moves().map((move) => {
        const next = game.clone();
        next.play(move);
        return next;
      }),
    );
  }
  expect(games).toHaveLength(302);
  for (const game of games)
    expect((await ask({ variant: "english", fen: game.fen() })).book).toBe(true);
});

test("a book keeps to rootMoves, and gives its sound moves as lines", async () => {
  const game = await open("international");
  const { lines } = await ask(game, { multiPv: 9 });
  const moves = lines.map(({ pv }) => pv[0].notation);
  expect(moves.length).toBeGreaterThan(1);
  expect(await ask(game, { rootMoves: [moves[1]] })).toMatchObject({
    book: true,
    move: { notation: moves[1] },
  });
  const other = game.moves().find(({ notation }) => !moves.includes(notation)).notation;
  expect(await ask(game, { rootMoves: [other] })).toMatchObject({
    book: false,
    move: { notation: other },
  });
});

test("other positions, variants and house rules are searched", async () => {
  for (const setup of [
    { variant: "english", fen: "B:W25-32:B1-8" },
    { variant: "brazilian" },
    { variant: "killer" },
    { variant: "english", rules: { capture: "optional" } },
  ])
    expect(await ask(setup)).toMatchObject({ book: false, depth: 3 });
  expect((await refusal(() => ask({ variant: "english" }, { book: "yes" }))).message).toMatch(
    /book/,
  );
});

test("the command and Hub play from the book, but Hub's analysis searches", async () => {
  const { stdout } = await dama(["search", "--variant", "russian", "--book"]);
  expect(stdout).toMatch(/from the opening book/);
  const lines = ["hub", "set-param name=book value=true", "init"];
  const go = (how) => ["pos start", "level depth=1", `go ${how}`];
  const input = [...lines, ...go("think"), ...go("analyze"), ""].join("\n");
  const said = (await dama(["hub"], { input })).stdout;
  expect(said).toMatch(/param name=book value=false type=bool/);
  expect(said).toMatch(/ready\ninfo depth=0 .*\ndone move=.*\ninfo depth=1 /);
});

test("a refuted move drops out of a book, and the best line is grown first", () => {
  const move = (after, score) => ({ notation: "1-2", score, after });
  const tree = new Map([
    ["start", { fen: "start", moves: [move("trap", 9), move("good", 5), move("fair", 1)] }],
    ["trap", { fen: "trap", moves: [move("refuted", 50)] }],
  ]);
  const rater = new Rater(tree, "10x10");
  expect(rater.soundMovesOf("start").map(({ after }) => after)).toEqual(["good", "fair"]);
  expect(rater.frontier(["start"])).toEqual(["good", "fair", "refuted"]);
});

test("a long search overrules the moves below its position", () => {
  const move = (after, score) => ({ notation: "1-2", score, after });
  const trap = { fen: "trap", moves: [move("end", -9)] };
  const tree = new Map([
    ["start", { fen: "start", moves: [move("trap", 9), move("good", 5)] }],
    ["trap", trap],
  ]);
  expect(new Rater(tree, "10x10").unconfirmed("start", 1)).toEqual(["trap", "good"]);
  expect(new Rater(tree, "10x10").unconfirmed("start", 2)).toEqual(["end", "good"]);
  tree.set("trap", { ...trap, confirmed: 30 });
  const rater = new Rater(tree, "10x10");
  expect(rater.soundMovesOf("start").map(({ after }) => after)).toEqual(["good"]);
  expect(rater.unconfirmed("start", 1)).toEqual(["good"]);
});

test("a book's growth goes on from a run that was cut in mid-line", async () => {
  const dir = mkdtempSync(join(tmpdir(), "dama-test-"));
  const flags = "--variant russian --nodes 1000 --positions 8".split(" ");
  const grow = () => script("scripts/book.ts", [...flags, "--dir", dir]);
  const read = (kind) => readFileSync(join(dir, `russian.${kind}`));
  await grow();
  const [searches, book] = [read("jsonl"), read("book")];
  writeFileSync(join(dir, "russian.jsonl"), searches.subarray(0, -30));
  expect((await grow()).stdout).toMatch(/8 positions/);
  expect([read("jsonl"), read("book")]).toEqual([searches, book]);
  rmSync(dir, { recursive: true });
});
