import { createGame, VARIANTS } from "dama-engine";
import { describe, expect, test } from "vitest";
import { open, refusal, sharedEngine } from "../helpers.js";

const shared = sharedEngine();

test.each([
  ["turkish", "white", 8, 8, [1, "a8", 0, 0], [64, "h1", 7, 7]],
  ["dameo", "white", 8, 8, [1, "a8", 0, 0], [64, "h1", 7, 7]],
  ["spantsiretti", "white", 8, 10, [1, "b8", 0, 1], [40, "i1", 7, 8]],
  ["german", "black", 8, 8, [1, "1", 7, 6], [32, "32", 0, 1]],
  ["filipino", "white", 8, 8, [1, "a8", 0, 0], [32, "h1", 7, 7]],
  ["nigerian", "white", 10, 10, [1, "1", 0, 0], [50, "50", 9, 9]],
  ["tanzanian", "white", 8, 8, [1, "b8", 0, 1], [32, "g1", 7, 6]],
  ["jamaican", "black", 8, 8, [1, "a1", 7, 7], [32, "h8", 0, 0]],
])(
  "in %s, %s starts on %i rows of %i, numbered from %j to %j",
  (variant, firstMover, rows, columns, ...ends) => {
    const { squares } = VARIANTS[variant];
    expect(VARIANTS[variant]).toMatchObject({ firstMover, rows, columns, size: columns });
    expect([squares[0], squares.at(-1)]).toEqual(
      ends.map(([number, name, row, column]) => ({ number, name, row, column })),
    );
  },
);

test.each([
  ["turkish", "W:W41-56:B9-24", 8],
  ["dameo", "W:W43-46,50-55,57-64:B1-8,10-15,19-22", 52],
  ["spantsiretti", "W:W26-40:B1-15", 9],
])("%s starts from %s, with %i moves", async (variant, fen, moves) => {
  const game = await open(variant);
  expect([game.fen(), game.moves().length]).toEqual([(await open(variant, fen)).fen(), moves]);
});

describe("FEN", () => {
  test.each([
    ["turkish", "W:W64,K57:B1,K8", "W:WKa1,h1:Ba8,Kh8"],
    ["turkish", "b:wH8,B2:bA1", "B:WKh8,b2:BKa1"],
    ["dameo", "W:Wb1,b2:Bb7,b8", "W:Wb2,b1:Bb8,b7"],
    ["spantsiretti", "W:WKJ2,I1:B5", "W:WKj2,i1:Bj8"],
    ["jamaican", "B:W32:B1,2", "B:Wh8:Ba1,c1"],
  ])("%s %j is read as %s", async (variant, fen, written) => {
    expect((await open(variant, fen)).fen()).toBe(written);
  });

  test.each([
    ["turkish", "W:Wi1:Ba7", /i1 is not a square/],
    ["turkish", "W:W65:Ba7", /65 is not a square/],
    ["dameo", "W:W46-64:B1", /white has 19, and the limit is 18/],
    ["spantsiretti", "W:W40:B1-16", /black has 16, and the limit is 15/],
    ["spantsiretti", "W:Wj1:Bb8", /j1 is not a square/],
    ["spantsiretti", "W:Wa9:Bb8", /a9 is not a square/],
    ["filipino", "W:Wa1:Ba8", /a1 is not a square/],
  ])("%s %j is refused", async (variant, fen, message) => {
    const error = await refusal(() => open(variant, fen));
    expect([error.code, error.message]).toEqual(["INVALID_FEN", expect.stringMatching(message)]);
  });
});

test.each([
  ["turkish", "e3-e4", ["E3-E4", "e3e4", "45-37", { from: 45, to: "e4" }]],
  ["dameo", "a1-d4", ["a1d4", "57-36", { from: "a1", to: "d4" }]],
  ["spantsiretti", "i3-j4", ["I3-J4", "i3j4", "ij4", "30-25", { from: "i3", to: "j4" }]],
])("in %s, %s is read as people write it", async (variant, notation, forms) => {
  const game = await open(variant);
  expect(forms.map((form) => game.clone().play(form).notation)).toEqual(forms.map(() => notation));
});

describe("English draughts", () => {
  test("has checkers in its title", () => {
    expect(VARIANTS.english.title).toMatch(/checkers/i);
  });

  test.each(["checkers", "american"])("is played, saved and searched as %s", async (variant) => {
    const setup = { variant, moves: ["11-15"] };
    const game = await createGame(setup);
    expect([game.variant, game.toJSON()]).toEqual(["english", { ...setup, variant: "english" }]);
    expect((await shared.engine.perft({ variant }, 5)).nodes).toBe(7361);
    expect(game.moves()).toContainEqual((await shared.engine.search(setup, { depth: 2 })).move);
    expect(await shared.engine.evaluate([setup])).toEqual(await shared.engine.evaluate([game]));
  });
});
