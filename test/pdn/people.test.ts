import { readFileSync } from "node:fs";
import { createGame } from "dama-engine";
import { readPdn, writePdn } from "dama-engine/pdn";
import { describe, expect, test } from "vitest";
import { essence } from "../fuzz/run.js";
import { notations, ROOT } from "../helpers.js";

const CASES = JSON.parse(readFileSync(`${ROOT}test/fixtures/as-people-write.json`, "utf8"));
const lines = (games) => games.map((game) => game.setup.moves.join(" "));
const kinds = (games) => games.flatMap((game) => game.problems.map(({ kind }) => kind));
const read = (text, variant = "international") => readPdn(text, { variant });

test("there are 22 cases of games as people write them", () => {
  expect(CASES).toHaveLength(22);
});

test.each(CASES.filter(({ pdn }) => pdn))("a file with $kind is read whole", async (given) => {
  const { games: count, variant, plies, fen, tags = {}, comment } = given.expect;
  const games = await readPdn(given.pdn);
  const [first] = games;
  expect([games.length, first.setup.variant, first.moves.length]).toEqual([count, variant, plies]);
  expect((await createGame(first.setup)).fen()).toBe(fen);
  expect(first.tags).toMatchObject(tags);
  if (comment) expect(first.moves[0].comments).toEqual([comment]);
  expect(kinds(games).filter((kind) => kind !== "guess" && kind !== "syntax")).toEqual([]);
  expect(essence(await readPdn(writePdn(games), { strict: true }))).toEqual(essence(games));
});

test.each(CASES.filter(({ setup }) => setup))("a game with $kind survives PDN", async (given) => {
  const written = await createGame(given.setup);
  if (given.play) written.play(given.play);
  const [{ setup }] = await readPdn(writePdn([written]));
  const game = await createGame(setup);
  expect([game.fen(), notations(game)]).toEqual([given.expect.fen, given.expect.moves]);
});

describe("a star", () => {
  test.each([
    "1. 32-28 19-23* 2. 28x19",
    "1. 32-28 19-23 * 2. 28x19",
    "1. 32-28*\n19-23!*\n2. 28x19*  *",
    "1. 32-28* {only} 1... 19-23*! (1... 18-23*) 2. 28x19* 2-0",
    "32-28* 19-23* forced 28x19",
  ])("marks a forced move where the game goes on: %j", async (text) => {
    const games = await read(text);
    expect(lines(games)).toEqual(["32-28 19-23 28x19"]);
    expect(games[0].moves[1].glyphs).toContain(7);
    expect(new Set(kinds(games))).toEqual(new Set(["syntax"]));
  });

  test.each([
    "1. 32-28* 1. 33-28*",
    "32-28*\n33-28*\n",
    '1. 32-28* {end}\n[Event "b"] 1. 33-28*',
    "1. 32-28 *\n\n2. Openings\n1. 33-28 *",
    "1. 32-28 * 33-28 *",
  ])("ends a game anywhere else: %j", async (text) => {
    const games = await read(text);
    expect(lines(games)).toEqual(["32-28", "33-28"]);
    expect(games.flatMap((game) => game.moves[0].glyphs)).toEqual([]);
  });
});

test.each([
  ["32-28 1/2-1/2 1/2-1/2", "1/2-1/2"],
  ["32-28 * 2-0", "2-0"],
  ["32-28 2-0 *", "2-0"],
  ["32-28 2-0 {wins}\n2-0", "2-0"],
  ["32-28 0,5 – 0,5", "1/2-1/2"],
  ["32-28 ½:½", "1/2-1/2"],
  ["32-28 0‑2", "0-2"],
  ['[Result "?-?"] 32-28 1-1', "1-1"],
  ['[Result "0.5-0.5"] 32-28 1-1', "0.5-0.5"],
])("%j is one game with the result %s", async (text, result) => {
  const games = await read(text);
  expect([lines(games), games[0].tags.Result, kinds(games)]).toEqual([["32-28"], result, []]);
});

test("results that disagree are reported", async () => {
  const games = await read("32-28 2-0 0-2");
  expect([games.length, games[0].tags.Result, kinds(games)]).toEqual([1, "2-0", ["guess"]]);
});

test.each([
  ["1. 32-28 1.45 19-23 x 2-0", ["1.45", "x"]],
  ["1. 32-28 (0.05) 19-23 (+1.20)", ["0.05", "+1.20"]],
])("times, scores and signs in %j are comments", async (text, comments) => {
  const [{ moves }] = await read(text);
  expect(moves.flatMap((node) => node.comments)).toEqual(comments);
});

test("a repeated tag starts another game only if a second one repeats, or after a position or a comment", async () => {
  const tags = async (text) => (await read(text)).map((game) => Object.values(game.tags).join());
  expect(await tags('[Event "a"][Site "s"][Event "b"][Round "1"] 32-28')).toEqual(["a,s,1"]);
  expect(await tags('[Event "a"][Site "s"][Event "b"][Round "1"][Site "t"] 32-28')).toEqual([
    "a,s",
    "b,1,t",
  ]);
  expect(await tags('[Event "a"][Site "s"] {off} [Event "b"] 32-28')).toEqual(["a,s", "b"]);
  expect(await tags('[Event "a"][FEN "W:W46:B5"][Event "b"] 32-28')).toEqual(["a,W:W46:B5", "b"]);
});

test.each(["1. 33-28 1. -- 18-23", "1. 33-28 1. .. .. 18-23", "1. 33−28 18‐23", "33-28 (18-23)"])(
  "%j is a move and its reply",
  async (text) => {
    expect(lines(await read(text))).toEqual(["33-28 18-23"]);
  },
);

test("brackets stay variations unless the game is more legal without them", async () => {
  const games = await read(
    "32-28 (33-28) 19-23 * 32-28 (19-23) 18-23 * 32-28 (19-23) 28x19 (14x23)",
  );
  expect(lines(games)).toEqual(["32-28 19-23", "32-28 18-23", "32-28 19-23 28x19 14x23"]);
  expect(kinds(games)).toEqual(["illegal-move", "guess"]);
});

test("a short Russian move is settled by the moves that follow, or reported", async () => {
  const after = async (moves) => {
    const games = await read(`[FEN "W:Wa1,c3,Kc5:Bb8,h6"] ${moves}`, "russian");
    return [lines(games)[0], kinds(games)];
  };
  expect(await after("сd4 hg5 c3-b4")).toEqual(["c5-d4 h6-g5 c3-b4", []]);
  expect(await after("CD4 hg5 c5-в6")).toEqual(["c3-d4 h6-g5 c5-b6", []]);
  expect((await after("cd4"))[1]).toEqual(["guess"]);
  expect(await after("ed4")).toEqual(["", ["illegal-move"]]);
});

test("the players change colours with the pieces, and only then", async () => {
  const players = '[White "A"][WhiteElo "1"][Black "B"]';
  const games = await readPdn(
    `${players}[GameType "21,W,8,8,A0,0"] c3-d4 * ${players}[GameType "21"] c3-d4 *`,
  );
  expect(games.map(({ tags }) => tags)).toEqual([
    { Black: "A", BlackElo: "1", White: "B", GameType: "21" },
    { White: "A", WhiteElo: "1", Black: "B", GameType: "21" },
  ]);
});

test.each([
  ["international", '[FEN "W:W28:B12"] * [FEN "W:W46:B5"] *'],
  ["english", `${'[FEN "W:W28:B12"] * '.repeat(5)}[FEN "W:W33:B5"] *`],
  ["russian", '[FEN "W:Wc3,e3:Bh8"] *'],
  ["frysk", "1. 46-41 1-6"],
])("a book that is %s is inferred to be", async (variant, text) => {
  expect((await readPdn(text))[0].setup.variant).toBe(variant);
});

describe("tags after the moves", () => {
  const told = async (text) => {
    const games = await read(text);
    expect(kinds(games)).toEqual([]);
    return games.map(({ tags, moves }) => `${Object.values(tags).join()} ${moves.length}`);
  };

  test.each([
    ['1. 32-28 19-23 [Result "2-0"]', ["2-0 2"]],
    ['[Event "a"]\n1. 32-28 *\n\n[Result "2-0"]\n[Site "s"] {end}\n', ["a,2-0,s 1"]],
    ['[Result "*"] 1. 32-28 [Result "2-0"]', ["2-0 1"]],
    ['1. 32-28 2-0 [Result "1-0"]', ["2-0 1"]],
    ['1. 32-28 [Site "s"] 2-0 1. 33-28 *', ["s,2-0 1", " 1"]],
    ['1. 32-28 19-23 [Site "s"] 2. 28x19', ["s 3"]],
    ['[Event "a"]\n32-28\n[Site "s"]\n\n[Event "b"]\n33-28\n[Site "t"]', ["a,s 1", "b,t 1"]],
    ['[Event "a"]\n\n32-28 *\n\n[Site "s"]\n\n[Event "b"]\n\n33-28 *', ["a,s 1", "b 1"]],
    ['[Event "a"] 32-28 [Result "2-0"] [Event "b"] 33-28', ["a,2-0 1", "b 1"]],
    ['1. 32-28\n[Result "2-0"]\n\n1. 33-28\n[Result "0-2"]', ["2-0 1", "0-2 1"]],
  ])("are the game's own in %j", async (text, expected) => {
    expect(await told(text)).toEqual(expected);
  });

  test.each([
    ['[Event "a"] 32-28 * [Event "b"]', ["a 1", "b 0"]],
    ['32-28 * [Event "b"] *', [" 1", "b 0"]],
    ['32-28 * [FEN "W:W46:B5"]', [" 1", "W:W46:B5 0"]],
    ['1. 32-28\n[Event "b"]\n\n1. 33-28', [" 1", "b 1"]],
    ['[Event "a"] 32-28\n[Site "s"][Event "b"] 33-28', ["a 1", "s,b 1"]],
    ['[Result "2-0"]\n\n32-28\n[Result "0-2"]\n\n33-28', ["2-0 1", "0-2 1"]],
  ])("start another game in %j", async (text, expected) => {
    expect(await told(text)).toEqual(expected);
  });

  test("can name the variant", async () => {
    expect((await readPdn('11-15 *\n[GameType "23"]'))[0].setup.variant).toBe("pool");
  });
});

test.each(["-", "--", "–", "?", "+/-", "4-6", "draw", "no result"])(
  "a last %s that repeats the Result tag ends the game",
  async (result) => {
    const games = await read(`[Result "${result}"]\n1. 32-28 ${result}\n\n`.repeat(2));
    const game = { moves: [{ comments: [], glyphs: [] }], problems: [] };
    expect(games).toMatchObject([game, game]);
  },
);

test("a bracket after a number still closes a variation", async () => {
  const [{ moves }] = await read("1) 32-28 (33-28 see 12) 19-23 good 2) 28x19");
  expect([moves.length, moves[0].variations[0][0].comments, moves[1].comments]).toEqual([
    3,
    ["see 12"],
    ["good"],
  ]);
});

describe("a bare FEN", () => {
  test.each([
    "W:WK46,28:B5",
    " w:w28,k46:b5.\r\n",
    'FEN: "W:WK46,28:B5"',
    "W: W K46, 28 : B 5",
    "W:WK46,28:B5:H0:F1 *",
    '[Event "a"]\n\nW:WK46,28:B5',
  ])("is a game: %j", async (text) => {
    expect(await read(text)).toMatchObject([{ setup: { fen: "W:W28,K46:B5" }, problems: [] }]);
  });

  test("is a game on each line, as a FEN tag is", async () => {
    for (const text of ["W:Wa1:Bh8\nB:Wc1:Bh8 hg7", '[FEN "W:Wa1:Bh8"]\n[FEN "B:Wc1:Bh8"] hg7']) {
      expect((await readPdn(text)).map(({ setup }) => setup)).toEqual([
        { variant: "russian", fen: "W:Wa1:Bh8", moves: [] },
        { variant: "russian", fen: "B:Wc1:Bh8", moves: ["h8-g7"] },
      ]);
    }
  });

  test("that is wrong is told why, and players' names are none", async () => {
    expect((await read("W:W46:B5,zz"))[0].problems[0].message).toMatch(/"ZZ" is not a square/);
    expect(lines(await read("W: Brown, B: Wilson\n1. 32-28"))).toEqual(["32-28"]);
  });
});
