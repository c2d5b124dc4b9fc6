import { VARIANTS } from "dama-engine";
import { expect, test } from "vitest";
import { readFen } from "../../src/notation/fen.js";
import { fenReader } from "../../src/notation/plain-fen.js";
import { Numbering } from "../../src/notation/squares.js";
import { open, refusal } from "../helpers.js";

test.each([
  ["spantsiretti", ["i3-j4", "I3 J4", "i3j4", "ij4", "i-j4", "1. і3–ј4!", "İ3-J4", "30-25"]],
  ["turkish", ["e3-e4", "E3E4", "ee4", "e3xe4", "45-37"]],
  ["dameo", ["a1-d4", "a1d4", "ad4", "57-36"]],
  ["filipino", ["b3-a4", "ba4", "21-17"]],
  ["jamaican", ["a3-b4", "ab4", "9-13"]],
])("in %s, each of %j is the same move", async (variant, texts) => {
  const game = await open(variant);
  expect(texts.map((text) => game.clone().play(text).notation)).toEqual(texts.map(() => texts[0]));
});

test("a Dameo line is moved from its rear man, so a file alone may fit several moves", async () => {
  const game = await open("dameo");
  const { code, moves } = await refusal(() => game.play("dd4"));
  expect([code, moves.map(({ notation }) => notation).sort()]).toEqual([
    "AMBIGUOUS_MOVE",
    ["d1-d4", "d2-d4", "d3-d4"],
  ]);
  game.play("d1-d4");
  expect(["d1", "d2", "d3", "d4"].map((name) => !!game.pieceAt(name))).toEqual([
    false,
    true,
    true,
    true,
  ]);
});

test.each(["d1xd3", "d1xd5xf5xf3xd3", "d1:f5:d3", "dd3", { from: "d1", to: "d3" }])(
  "a Turkish king lands on its first victim's square, given as %j",
  async (move) => {
    const game = await open("turkish", "W:WKd1:Bd3,e5,f4,e3,a8");
    expect(game.play(move)).toMatchObject({ to: 44, captured: [44, 29, 38, 45] });
    expect(game.fen()).toBe("B:WKd3:Ba8");
  },
);

test.each(Object.keys(VARIANTS).filter((name) => /\D/.test(VARIANTS[name].squares[0].name)))(
  "in %s, the example in a refusal is a legal move",
  async (variant) => {
    const game = await open(variant);
    const example = (await refusal(() => game.play("go"))).message.split(" ").at(-1);
    expect(game.play(example).notation).toBe(example);
  },
);

test.each([
  ["spantsiretti", "i3-k4", "k4 is not a square", "the dark ones from a1 to j8"],
  ["turkish", "h3-i3", "i3 is not a square", "has a1 to h8"],
  ["filipino", "a1-b2", "a1 is not a square", "the dark ones from b1 to g8"],
])("in %s, %s is refused with the board's squares", async (variant, move, ...parts) => {
  const game = await open(variant);
  const { message } = await refusal(() => game.play(move));
  for (const part of parts) expect(message).toContain(part);
});

test.each([
  ["spantsiretti", "W:Wj2,Ki1:Bj8", ["w: wJ2, kI1 : bј8.", "W:B5:W35,K40"]],
  ["dameo", "B:Wb2,Kb1:BKh8,b7", ["B:Wb1.k,b2:Bb7,h8.k:H0:F1", "B:WK58,50:BK8,10"]],
  ["turkish", "W:Wa2,b2,c2:BKa8", ["W:W49-51:BK1"]],
])("both readers of FEN take %s's %s in every form", async (variant, fen, others) => {
  const numbering = new Numbering(variant);
  for (const text of [fen, ...others]) {
    expect((await open(variant, text)).fen()).toBe(fen);
    expect(fenReader(numbering)(text)).toEqual(readFen(text, numbering));
  }
});
