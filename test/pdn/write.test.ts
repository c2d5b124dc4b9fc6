import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createGame, VARIANTS } from "dama-engine";
import { readPdn, writePdn } from "dama-engine/pdn";
import fc from "fast-check";
import { expect, test } from "vitest";
import { essence } from "../fuzz/run.js";
import { open, refusal, ROOT } from "../helpers.js";

const reread = (games) => readPdn(writePdn(games), { strict: true });

// Releases have written this syntax. The file may gain games, but none of them may change.
test("what earlier releases wrote opens whole", async () => {
  const text = readFileSync(`${ROOT}test/fixtures/written.pdn`, "utf8");
  const games = await readPdn(text);
  expect(games.flatMap((game) => game.problems)).toEqual([]);
  expect(games.map((game) => game.setup)).toEqual([
    { variant: "international", moves: ["32-28", "18-23", "37-32"], ended: { resigned: "black" } },
    {
      variant: "english",
      rules: { capture: "optional", flyingKings: true, equalPiecesDraw: 3 },
      fen: "W:W22,K32:B1,18",
      moves: ["32-28", "18x25"],
    },
    { variant: "poddavki", moves: ["c3-d4", "f6-e5", "d4:f6"], ended: { agreedDraw: true } },
  ]);
  expect(games[0]).toMatchObject({
    tags: { Event: 'Quotes " and [brackets], C:\\games\\', Site: "Two\nlines" },
    comments: ["Before"],
    moves: [
      { glyphs: [1, 14], comments: [" spaced "] },
      {},
      {
        glyphs: [4],
        comments: ["[%eval -1.84]"],
        variations: [
          [{ commentsBefore: ["Or"], variations: [[{ move: { to: 29 } }]] }, { fen: "W:WK46:B5" }],
        ],
      },
    ],
  });
  expect(writePdn(games).split(/\s+/)).toEqual(text.split(/\s+/));
});

// The fixture has every variant, as release 0.1.0 wrote it, and the JSON is what that read back.
test("what the first release wrote opens as it did, and can be written again", async () => {
  const fixture = (kind) => readFileSync(`${ROOT}test/fixtures/written-v1.${kind}`);
  const games = await readPdn(fixture("pdn"));
  expect(games.map(({ tags, setup }) => ({ tags, setup }))).toEqual(JSON.parse(fixture("json")));
  expect(games.flatMap((game) => game.problems)).toEqual([]);
  expect(new Set(games.map((game) => game.setup.variant)).size).toBe(16);
  expect(games.at(-1).moves[1].comments).toEqual(["с3-d4* (1.45)", "one\r\ntwo"]);
  expect(essence(await reread(games))).toEqual(essence(games));
});

test.each([
  ["breakthrough", "20", "96"],
  ["frysk", "40", "97"],
  ["antidraughts", "20", "98"],
])("%s is written with the GameType that lidraughts imports", async (variant, old, GameType) => {
  const [earlier] = await readPdn(`[P1 "A"][GameType "${old}"][Variant "${variant}"] *`);
  for (const game of [await open(variant), earlier]) {
    const [{ tags, setup }] = await reread([game]);
    expect([tags.GameType, tags.Variant, setup]).toEqual([
      GameType,
      variant,
      { variant, moves: [] },
    ]);
  }
  expect(writePdn([earlier])).toMatch(/^\[GameType/);
});

test("a loss on time and a claim survive, from a game and from its set-up", async () => {
  const shuffle = ["1-5", "32-28", "5-1", "28-32"];
  const repeated = (fen, rules?) => open("english", fen, rules, [...shuffle, ...shuffle]);
  const games = [await open("english"), await open("russian"), await repeated("B:WK32:BK1")];
  games[0].timeOut("black");
  games[1].timeOut("black");
  games[2].claim();
  for (const given of [games, games.map((game) => ({ setup: game.toJSON() }))]) {
    const read = await reread(given);
    expect(read.map(({ setup }) => setup)).toEqual(games.map((game) => game.toJSON()));
    expect(read.map(({ tags }) => `${tags.Termination} ${tags.Result}`)).toEqual([
      "time forfeit 0-1",
      "time forfeit 1-0",
      "claim 1/2-1/2",
    ]);
  }

  const won = await repeated("B:WK32:BK1,20", { gridlock: "space" });
  won.claim();
  const [{ tags, setup }] = await reread([won]);
  expect([tags.Result, setup]).toEqual([
    won.outcome().winner === "black" ? "1-0" : "0-1",
    won.toJSON(),
  ]);
});

test("an ending that the rules do not allow stays only a tag", async () => {
  const games = await readPdn(
    '[Termination "claim"] 11-15 1/2-1/2 [Termination "Time forfeit"][FEN "B:W18:B14"] 14x23 1-0',
  );
  expect(games.map(({ setup }) => setup.ended)).toEqual([undefined, undefined]);
});

test("a Frisian count of king moves is obeyed in a file, and written back", async () => {
  const games = await readPdn('[GameType "40"][FEN "W:WK27,46:B5,16:H0:F40:+0+327"] 1. 27-32 *');
  expect(games[0].problems[0].message).toContain("three plain moves");
  expect((await reread(games))[0].setup.fen).toBe("W:WK27,46:B5,16:+0+327");
});

test("the first release's counts of king moves open, and are written beside a standard FEN", async () => {
  const old = readFileSync(`${ROOT}test/fixtures/king-counts-v1.pdn`);
  for (const strict of [false, true]) {
    const games = await readPdn(old, { strict });
    expect(games.flatMap((game) => game.problems)).toEqual([]);
    expect([
      games[0].setup.fen,
      games[1].setup.fen,
      games[1].moves[0].variations[0][0].fen,
    ]).toEqual(["W:WK27,46:B5,16:+0+327", "B:WK27,46:BK5,16:+205+127", "W:WK27,46:B5,16:+0+327"]);
    const text = writePdn(games);
    expect(text.match(/(?<=FEN ")[^"]*/g)).toEqual([
      "W:WK27,46:B5,16",
      "B:WK27,46:BK5,16",
      "W:WK27,46:B5,16",
    ]);
    expect(text).toContain('[KingMoves "+0+327"]');
    expect(text).toContain('"/ {[%kingmoves +0+327]}');
    expect(await readPdn(text, { strict })).toEqual(games);
  }
});

test("a result gives the first mover's score first", async () => {
  const won = [
    await open("english", "W:W:B1"),
    await open("international", "W:W:B1"),
    await open("pool"),
  ];
  expect((await reread(won)).map((game) => game.tags.Result)).toEqual(["1-0", "0-2", "*"]);
});

test("an ambiguous capture is written in full, and a Thai one within the grammar", async () => {
  const written = async (variant, fen) => {
    const game = await open(variant, fen);
    game.play(game.moves().at(-1));
    expect((await reread([game]))[0].setup).toEqual(game.toJSON());
    return writePdn([game]);
  };
  expect(await written("english", "B:W6,7,14,15:B2")).toMatch(/ 2x(9|11)x18 /);
  expect(await written("thai", "B:W17,18,25,26:B30")).toMatch(/ 30x(21|23)x14 /);
});

test("the set-up overrules tags that say otherwise", async () => {
  const tags = { GameType: "20", Variant: "frysk", fen: "W:W1:B2", HouseRules: "giveaway=true" };
  const setup = { variant: "english", moves: ["11-15"] };
  expect((await reread([{ tags, setup, comments: [], moves: [], problems: [] }]))[0].setup).toEqual(
    setup,
  );
});

test("what cannot be written is refused", async () => {
  const [game] = await readPdn("32-28");
  const withNode = (fields) => [{ ...game, moves: [{ ...game.moves[0], ...fields }] }];
  const circular = withNode({});
  circular[0].moves[0].variations = [circular[0].moves];
  for (const [games, code] of [
    [game, "INVALID_OPTION"],
    [[null], "INVALID_OPTION"],
    [[{ ...game, tags: { 'A "b"] [C': "" } }], "INVALID_OPTION"],
    [[{ ...game, tags: { Round: 1 } }], "INVALID_OPTION"],
    [withNode({ glyphs: [-1] }), "INVALID_OPTION"],
    [withNode({ move: { notation: "32-28 * {" } }), "ILLEGAL_MOVE"],
    [circular, "LIMIT_EXCEEDED"],
  ]) {
    expect((await refusal(() => writePdn(games))).code).toBe(code);
  }
});

const hostile = fc.string({
  unit: fc.oneof(
    fc.constantFrom(...'"\\[]{}()%* \n\r\t\0', '"]', '\n\n[Event "x"]\n', "\r\n", "1-0", "32-28"),
    fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
  ),
});
const houseRules = fc.record(
  {
    capture: fc.constant("optional"),
    flyingKings: fc.boolean(),
    majorityCapture: fc.boolean(),
    equalPiecesDraw: fc.integer({ min: 1, max: 5 }),
  },
  { requiredKeys: [], noNullPrototype: true },
);

/** Plays a random line, and leaves the game at its end. */
function randomLine(game, gen, plies, depth) {
  const some = (arbitrary) => (gen(fc.nat, 5) ? [] : gen(fc.array, arbitrary, { maxLength: 3 }));
  const nodes = [];
  while (nodes.length < plies && game.moves().length) {
    const variations = some(fc.integer({ min: 1, max: 3 }))
      .slice(0, 2 - depth)
      .map((length) => {
        const variation = randomLine(game, gen, length, depth + 1);
        variation.forEach(() => game.undo());
        if (gen(fc.boolean)) variation[0].commentsBefore = [gen(() => hostile)];
        return variation;
      });
    const move = game.play(game.moves()[gen(fc.nat, game.moves().length - 1)]);
    nodes.push({ move, comments: some(hostile), glyphs: some(fc.nat(20)), variations });
  }
  return nodes;
}

test("random games with hostile tags and comments read back the same, the brace aside", async () => {
  const property = fc.asyncProperty(
    fc.constantFrom(...Object.keys(VARIANTS)),
    fc.option(houseRules, { nil: undefined, freq: 2 }),
    fc.record(
      { Event: hostile, White: hostile, Result: hostile, X_1: hostile },
      { noNullPrototype: true },
    ),
    fc.array(hostile, { maxLength: 2 }),
    fc.gen(),
    async (variant, rules, tags, comments, gen) => {
      const game = await createGame({ variant, rules });
      const moves = randomLine(game, gen, gen(fc.nat, 90), 0);
      const pdn = { tags, setup: game.toJSON(), comments, moves, problems: [] };
      const unbraced = (key, value) =>
        key.startsWith("comments") ? value.map((text) => text.replaceAll("}", ")")) : value;
      const expected = JSON.parse(JSON.stringify(pdn, unbraced));
      if (game.moves().length) game.resign(gen(fc.constantFrom, "white", "black"));

      const text = writePdn([pdn, game]);
      for (const strict of [true, false]) {
        const [first, second, ...more] = await readPdn(Buffer.from(text), { strict });
        expect(first).toEqual({ ...expected, tags: expect.objectContaining(tags) });
        expect([second.setup, more]).toEqual([game.toJSON(), []]);
        expect(writePdn([first, second])).toBe(text);
      }
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60, endOnFailure: true });
});

test("a page that only plays loads no PDN code", () => {
  const read = (name) => readFileSync(`${ROOT}build/checked/${name}`, "utf8");
  const loadsPdn = (entry) => {
    const files = new Set([entry]);
    for (const name of files)
      for (const [imported] of read(name).matchAll(/(?<="\.\/)browser[\w-]*\.js/g))
        files.add(imported);
    return [...files].some((name) => read(name).includes("GameType"));
  };
  const entries = ["browser.js", "browser-board.js", "browser-pdn.js"];
  expect(entries.filter(loadsPdn)).toEqual(["browser-pdn.js"]);
});

test("a page loads the detector of encodings only on demand, and has its licence", () => {
  const read = (name) => readFileSync(`${ROOT}build/checked/${name}`, "utf8");
  const holders = readdirSync(`${ROOT}build/checked`, { recursive: true }).filter(
    (name) => /\.(c?js|wasm)$/.test(name) && read(name).includes("encoding_rs"),
  );
  expect(holders).toEqual([join("assets", "chardetng.wasm")]);
  expect(read("assets/index.js")).toContain('() => import("./chardetng-wasm.js")');
  expect(read("NOTICE.txt")).toMatch(/chardetng-wasm [^]*LICENSE-chardetng\.txt/);
  expect(read("LICENSE-chardetng.txt")).toContain("Apache License");
});
