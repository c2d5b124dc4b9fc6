import { VARIANTS } from "dama-engine";
import { readPdn, writePdn } from "dama-engine/pdn";
import { describe, expect, test } from "vitest";
import { pick, seededRandom } from "../../src/match/random.js";
import { open } from "../helpers.js";

async function randomGame(variant, plies, fen?) {
  const game = await open(variant, fen);
  const random = seededRandom(1);
  while (plies-- && !game.outcome()) game.play(pick(game.moves(), random));
  return game;
}

const readOne = async (text, options?) => (await readPdn(text, options))[0];

test.each(Object.keys(VARIANTS))("a whole game of %s reads back the same", async (variant) => {
  const middle = (await randomGame(variant, 12)).fen();
  const games = [await randomGame(variant, 400), await randomGame(variant, 400, middle)];
  const text = writePdn(games);
  const read = await readPdn(text, { strict: true });
  expect(read.flatMap(({ problems }) => problems)).toEqual([]);
  expect(read.map(({ setup }) => setup)).toEqual(games.map((game) => game.toJSON()));
  expect(writePdn(read)).toBe(text);
});

test.each([
  ["turkish", { GameType: "30,W,8,8,A0,0", Result: "1-0" }, /\dx[a-h]/],
  ["dameo", { Variant: "dameo", Result: "1-0" }, /\dx[a-h]/],
  ["spantsiretti", { GameType: "41,W,10,8,A0,0", Result: "1-0" }, /\d:[a-j]/],
  ["german", { GameType: "23", Variant: "german", Result: "0-1" }, /\dx\d/],
  ["filipino", { GameType: "26,W,8,8,A0,1", Variant: "filipino", Result: "1-0" }, /\dx[a-h]/],
  ["nigerian", { GameType: "20,W,10,10,N2,1", Variant: "nigerian", Result: "2-0" }, /\dx\d/],
  ["tanzanian", { GameType: "29", Variant: "tanzanian", Result: "1-0" }, /\dx[a-h]/],
  ["jamaican", { GameType: "23,B,8,8,A1,1", Result: "0-1" }, /\dx[a-h]/],
])("White's win at %s is written with %j", async (variant, tags, capture) => {
  const game = await randomGame(variant, 30);
  game.resign("black");
  const text = writePdn([game]);
  expect((await readOne(text)).tags).toEqual({ ...tags, Termination: "resignation" });
  expect(text).toMatch(capture);
});

test.each([
  ["dameo", { GameType: "30", Variant: "turkish" }, { Variant: "dameo" }],
  ["pool", { GameType: "23,B,8,8,A1,1" }, { GameType: "23" }],
  ["jamaican", { GameType: "23" }, { GameType: "23,B,8,8,A1,1" }],
  [
    "filipino",
    { GameType: "26", Variant: "Filipino" },
    { GameType: "26,W,8,8,A0,1", Variant: "Filipino" },
  ],
])("a game of %s is not written with the tags %j", async (variant, tags, written) => {
  expect((await readOne(writePdn([{ tags, setup: { variant } }]))).tags).toEqual(written);
});

test.each([
  ['[GameType "30"] 1. a3-a4 b6-b5', "turkish", ["a3-a4", "b6-b5"]],
  ['[GameType "30,W,8,8,A0,1"] 1. a3-a4', "turkish", ["a3-a4"]],
  ['[GameType "30,W,8,8,N2,0"] 1. 41-33', "turkish", ["a3-a4"]],
  ['[GameType "30,W,8,8,N0,0"] 1. 17-25', "turkish", ["a3-a4"]],
  ['[GameType "30,W,8,8,A3,0"] 1. h6-h5', "turkish", ["a3-a4"]],
  ['[Variant "Turkish Dama"] 1. a3a4', "turkish", ["a3-a4"]],
  ['[Variant "Türk Daması"] 1. A3-A4', "turkish", ["a3-a4"]],
  ['[Variant "Turkish"][FEN "W:WKd1:Bd3,e5,f4,e3,a8"] d1xd5 d5xf5xf3 f3xd3', "turkish", ["d1xd3"]],
  ['[Variant "Dameo"][FEN "W:Wb1,b2,a7.k:Bh8:H0:F1"] 1. b1-b3', "dameo", ["b1-b3"]],
  ['[GameType "41"] 1.ij4 H6-I5 2. j4xh6', "spantsiretti", ["i3-j4", "h6-i5", "j4:h6"]],
  ['[GameType "41,W,10,8,N2,0"][FEN "W:Wi3:B5"] 1. 30-25', "spantsiretti", ["i3-j4"]],
  ['[Variant "Spancirety"] 1. і3-ј4', "spantsiretti", ["i3-j4"]],
  ['[GameType "23,b,8,8,a1,1"] 1. a3-b4', "jamaican", ["a3-b4"]],
  ['[GameType "23,B,8,8,A1,1"][Variant "pool"] 1. a3-b4', "pool", ["12-16"]],
  ['[GameType "26,W,8,8,A0,0"][Variant "Filipino dama"] 1. g3-h4', "filipino", ["b3-a4"]],
  ['[GameType "20,W,10,10,N2,0"][Variant "Nigerian"] 1. 35-30', "nigerian", ["31-26"]],
])("%s is read as %s", async (text, variant, moves) => {
  const { setup, problems } = await readOne(text);
  expect([setup.variant, setup.moves, problems]).toEqual([variant, moves, []]);
});

test.each(["checkers", "american"])("%s means English to the reader", async (variant) => {
  expect((await readOne("1. 11-15", { variant })).setup.variant).toBe("english");
  expect(writePdn([{ setup: { variant } }])).toContain('[GameType "21"]');
});

describe("a file that names no variant", () => {
  test.each(["turkish", "dameo", "spantsiretti"])("is known as %s", async (variant) => {
    const middle = (await randomGame(variant, 12)).fen();
    for (const game of [await randomGame(variant, 40), await randomGame(variant, 20, middle)]) {
      const text = writePdn([game]).replace(/\[(GameType|Variant) .*/g, "");
      expect((await readOne(text)).setup).toEqual(game.toJSON());
    }
  });

  test.each([
    ['[Variant "Dama"] 1. c3-d4 f6-e5 2. d4:f6', "russian"],
    ["1. c3-d4 f6-g5 2. d4-d5 g5-h4", "russian"],
    ['[FEN "W:Wa1,c1,b3:Bh8,f8"] *', "international"],
    ['[FEN "W:W60:B1"] 1. 60-52', "international"],
  ])("such as %s is not taken for a game on another board", async (text, variant) => {
    expect((await readOne(text)).setup.variant).toBe(variant);
  });
});
