import { describe, expect, test } from "vitest";
import { notations, open, sharedEngine } from "../helpers.js";
import { keyOfDama } from "../mailbox/compare.js";
import { choicesIn, keyOf } from "../mailbox/moves.js";
import { createPosition } from "../mailbox/position.js";
import { rulesOf } from "../mailbox/rules.js";

const shared = sharedEngine();

/** A game, a count and a search each have a path of their own to the moves. */
async function expectMoves(variant, fen, expected) {
  const game = await open(variant, fen);
  expect(notations(game).join(" ")).toBe(expected);
  expect((await shared.engine.perft(game, 1)).nodes).toBe(game.moves().length);
  const { lines } = await shared.engine.search(game, { depth: 2, multiPv: 30 });
  expect(lines.map((line) => line.pv[0].notation).sort()).toEqual(notations(game));
}

describe("in Turkish draughts", () => {
  test.each([
    ["a man steps forward or sideways", "B:Wa2,b2:Be4", "e4-d4 e4-e3 e4-f4"],
    ["the h-file has no neighbour on its right", "W:Wh4:Ba5,a4,a3", "h4-g4 h4-h5"],
    ["the a-file has no neighbour on its left", "W:Wa4:Bh5,h4,h3", "a4-a5 a4-b4"],
    ["a king moves as a rook", "W:WKh1,h3:BKe1,Kd1", "h1-f1 h1-g1 h1-h2 h3-g3 h3-h4"],
    ["men do not advance in lines", "W:Wa2,a3:Bg7,h7", "a2-b2 a3-a4 a3-b3"],
    ["a man jumps neither backward nor diagonally", "W:We5:Be4,f5,f6", "e5xg5"],
    ["the most pieces must be taken", "W:Wa3,Kh1:BKh7,a4,b5", "a3xc5"],
    ["a king lands anywhere behind its victim", "B:We8:BKh8,h7", "h8xa8 h8xb8 h8xc8 h8xd8"],
    ["a jump never reverses the one before", "W:WKc5:Bc7,c2", "c5xc1 c5xc8"],
    ["a victim leaves at once, and opens a way", "W:WKh4:Bf4,d5,e6,f2", "h4xf1"],
    ["a man jumps on along the far row", "W:Wb6:Bb7,c8,e8", "b6xf8"],
    ["a man on the far row does not fly in that move", "W:Wb6:Bb7,e8", "b6xb8"],
  ])("%s", (_, fen, moves) => expectMoves("turkish", fen, moves));

  test("a man is crowned where its capture ends on the far row", async () => {
    const game = await open("turkish", "B:Wg2,f1,a5:Bg3", undefined, ["g3xg1xe1"]);
    expect(game.fen()).toBe("W:Wa5:BKe1");
  });

  test("a man that can only retreat is blocked", async () => {
    expect((await open("turkish", "B:Wh4,h3,g5,f5:Bh5")).outcome()).toEqual({
      winner: "white",
      reason: "blocked",
      final: true,
    });
  });
});

describe("in Dameo", () => {
  test.each([
    ["a man steps forward, straight or diagonally", "W:Wg4:Ba8", "g4-f5 g4-g5 g4-h5"],
    ["a line advances along a file", "B:Wa1:Bf7,f6", "f6-e5 f6-f5 f6-g5 f7-e6 f7-f5 f7-g6"],
    ["a line advances along a diagonal", "W:Wa1,b2:Bh8", "a1-a2 a1-c3 b2-a3 b2-b3 b2-c3"],
    ["no line moves along a rank", "W:Wa4,b4:Bh8", "a4-a5 a4-b5 b4-a5 b4-b5 b4-c5"],
    ["a line stops at the edge", "W:Wg3,h4:Ba6", "g3-f4 g3-g4 h4-g5 h4-h5"],
    ["a line pushes no enemy", "W:Wa5,a6:Ba7,a8", "a5-b6 a6-b7"],
    [
      "a king is not the rear of a line",
      "W:WKa1,a2,b1,b2:Bh8",
      "a2-a3 a2-b3 b1-b3 b1-c2 b2-a3 b2-b3 b2-c3",
    ],
    ["a man jumps backward, but not diagonally", "W:We5:Be4,f6", "e5xe3"],
    ["a king captures as a rook", "W:WKb2:Bg2,e5", "b2xh2"],
    ["the most pieces must be taken", "W:Wa3,Kh1:BKh7,a4,b5", "a3xc5"],
    ["a victim stays, and bars the way", "W:WKh4:Bf4,d5,e6,f2", "h4xf6 h4xg6 h4xh6"],
    ["a king crosses the square that it left", "W:WKe4:Be5,f6,g5,b4", "e4xa4"],
  ])("%s", (_, fen, moves) => expectMoves("dameo", fen, moves));

  test("a king moves as a queen", async () => {
    expect((await open("dameo", "W:WKd4:Bb8")).moves()).toHaveLength(27);
  });

  test("a line's move runs from its rear man to the free square, and crowns only its head", async () => {
    const game = await open("dameo", "W:We5,e6,e7:Ba7");
    expect(game.play("e5-e8")).toEqual({
      from: 29,
      to: 5,
      path: [29, 5],
      captured: [],
      crowns: true,
      notation: "e5-e8",
    });
    expect(game.fen()).toBe("B:WKe8,e7,e6:Ba7");
  });

  test("a man that jumps on from the far row stays a man", async () => {
    const game = await open("dameo", "B:Wc2,b1,a2:Bc3", undefined, ["c3xc1xa1xa3"]);
    expect(game.fen()).toBe("W:W:Ba3");
  });
});

test.each([
  ["spantsiretti", "the board ends at the j-file", "W:Wj4:Ba5,a7", "j4-i5"],
  ["spantsiretti", "a man jumps backward, and chooses freely", "W:Wh4:Bi3,g5,e7", "h4:d8 h4:j2"],
  ["spantsiretti", "a man crowned in mid-capture flies on", "W:Wj6:Bi7,c3", "j6:a1 j6:b2"],
  ["german", "a man does not jump backward", "B:W14:B18", "18-22 18-23"],
  ["german", "a king flies, and lands directly behind", "W:WK29:B15", "29x11"],
  ["german", "the choice of capture is free", "W:W22:B17,18,11", "22x13 22x8"],
  ["filipino", "a man moves on the mirrored board", "W:Wh3,a2:Ba8", "a2-b3 h3-g4"],
  ["filipino", "the most pieces must be taken, backward too", "W:Wf5:Bg6,e4,c2", "f5xb1"],
  ["nigerian", "square 1 is a corner", "B:W50:B1", "1-6"],
  ["nigerian", "the choice of capture is free", "W:W33:B27,28,19", "33x15 33x22"],
  ["tanzanian", "a man does not jump backward", "W:Wd4:Bc3", "d4-c5 d4-e5"],
  ["tanzanian", "neither a king nor the most comes first", "W:WKh6,a3:Bg7,b6,b4", "a3xa7 h6xf8"],
  ["tanzanian", "a man's capture ends on the far row", "W:Wb6:Bc7,f6", "b6xd8"],
  ["jamaican", "Black starts from the first rank", "B:Wh8:Ba1", "a1-b2"],
  ["jamaican", "a man passes through the far row", "B:Wc7,e7:Bb6", "b6xf6"],
])("in %s, %s", (variant, _, fen, moves) => expectMoves(variant, fen, moves));

// The largest that a short search found, among kings.
test.each([
  ["turkish", 758, "moves", "W:Wh5,h4,h3,h2,h1:Bc8,g8,b7,e7,c6,d6,e6,f6,h6,a5,e5,e4,e3,e2,e1"],
  [
    "turkish",
    18,
    "victims",
    "W:Wa8,b8,e7,a6,g5,a4,a3,a2,b2,g2,h2,b1,d1,g1,h1:Bf8,c7,d7,h7,c6,e6,g6,b5,e5,c4,h4,b3,c3,d3,f3,g3,c2,e2",
  ],
  ["dameo", 249, "moves", "W:Wb8,f8,h8,a7,d7,a6,g6,a5,g5,e4,a3,c3,a2,h2,b1,d1,f1,g1:Ba1"],
  [
    "dameo",
    336,
    "moves",
    "W:Wb6,e6,g5,f4,h4,f3,g3,h3,f2,h2,f1,h1:Bb8,e8,b7,e7,c6,d6,f6,g6,a5,b5,e5,h5,e4,e3,e2,e1",
  ],
  [
    "dameo",
    18,
    "victims",
    "W:Wb8,b6,d6,e6,d5,b3,e2,g2,b1,d1:Bg8,b7,e7,a6,c6,f6,h6,g5,a4,e4,g4,c3,e3,h3,b2,d2,f2,g1",
  ],
  ["spantsiretti", 13, "victims", "W:Wg5,a1,c1,i1:Be7,i7,b6,f6,h6,b4,d4,f4,h4,a3,i3,b2,d2,f2,j2"],
])("in %s, no list overflows with %i %s", async (variant, figure, measure, squares) => {
  const game = await open(variant, squares.replace(/[a-j]\d/g, "K$&"));
  const moves = game.moves();
  const victims = Math.max(...moves.map((move) => move.captured.length));
  expect({ moves: moves.length, victims }[measure]).toBe(figure);

  const rules = rulesOf(variant);
  const position = createPosition(rules.board, "white", (cell) => game.pieceAt(cell.number));
  expect(moves.map(keyOfDama).sort()).toEqual(choicesIn(rules, position).moves.map(keyOf).sort());
  expect(moves).toContainEqual((await shared.engine.search(game, { depth: 3 })).move);
});
