import { describe, expect, test } from "vitest";
import { rulesetOf } from "../../src/house-rules.js";
import { notations, open, refusal, sharedEngine } from "../helpers.js";

const shared = sharedEngine();

describe("a house rule changes the moves, the count and the search's choice", () => {
  test.each([
    ["international", { capture: "optional" }, "W:W23:B28", "23x32", "23-18 23-19 23x32"],
    ["english", { menCaptureBackward: true }, "W:W15:B18", "15-10 15-11", "15x22"],
    ["english", { menCaptureBackward: true }, "W:W9:B6,7", "9x2", "9x11"],
    ["russian", { menCaptureBackward: false }, "W:Wd4:Bc3", "d4:b2", "d4-c5 d4-e5"],
    ["english", { menCaptureKings: false }, "W:W22:BK18", "22x15", "22-17"],
    ["italian", { menCaptureKings: true }, "W:W30:BK26", "30-27", "30x21"],
    ["english", { flyingKings: true }, "W:WK29:B15", "29-25", "29x11 29x4 29x8"],
    ["international", { flyingKings: false }, "W:WK46:B14", "46x10 46x5", "46-41"],
    ["international", { kingLanding: "adjacent" }, "W:WK46:B14", "46x10 46x5", "46x10"],
    ["thai", { kingLanding: "anywhere" }, "B:W11:BK29", "29-8", "29-4 29-8"],
    ["killer", { kingLanding: "anywhere" }, "W:WK46:BK14", "46x10", "46x10 46x5"],
    ["english", { kingCapturesFirst: true }, "W:W21,K32:B17,27", "21x14 32x23", "32x23"],
    ["czech", { kingCapturesFirst: false }, "W:WKh6,a3:Bg7,b4", "h6xf8", "h6xf8"],
    ["czech", { majorityCapture: true }, "W:WKh6,a3:Bg7,b6,b4", "h6xf8", "a3xa7"],
    [
      "czech",
      { majorityCapture: true, kingCapturesFirst: true },
      "W:WKh6,a3:Bg7,b6,b4",
      "h6xf8",
      "h6xf8",
    ],
    ["frisian", { majorityCapture: true }, "W:W28,K50:B18,44", "50x33 50x39", "50x33 50x39"],
    ["russian", { majorityCapture: true }, "W:Wc3:Bf6,b4,d4", "c3:a5 c3:g7", "c3:g7"],
    ["brazilian", { majorityCapture: false }, "W:Wc3:Bf6,b4,d4", "c3xg7", "c3xa5 c3xg7"],
    ["spanish", { majorityCapture: false }, "W:W10:B13,K14", "10x19", "10x19"],
    ["turkish", { menCaptureBackward: true }, "W:Wa5:Ba4,h7,g7", "a5-a6 a5-b5", "a5xa3"],
    ["turkish", { menCaptureBackward: true }, "W:Wc5:Bc6,c4,h7", "c5xc7", "c5xc3 c5xc7"],
    ["turkish", { flyingKings: false }, "W:WKa1:Ba7,h7,g7", "a1xa8", "a1-a2 a1-b1"],
    ["turkish", { kingLanding: "adjacent" }, "W:WKa1:Ba6,h4,g4", "a1xa7 a1xa8", "a1xa7"],
    ["turkish", { majorityCapture: false }, "W:Wc3:Bb3,c4,c6,h6", "c3xc7", "c3xa3 c3xc7"],
    ["turkish", { capture: "optional" }, "W:Wa4:Ba5,h7,g7", "a4xa6", "a4-b4 a4xa6"],
    ["dameo", { menCaptureBackward: false }, "W:Wd4:Bd3,e4,d5", "d4xd2 d4xd6 d4xf4", "d4xd6 d4xf4"],
    ["dameo", { menCaptureBackward: false }, "W:Wc6:Bc7,d8,e7", "c6xe6", "c6xe8"],
    ["dameo", { flyingKings: false }, "W:WKa1:Ba7,h7", "a1xa8", "a1-a2 a1-b1 a1-b2"],
    ["dameo", { menCaptureKings: false }, "W:Wa4:BKa5,h7", "a4xa6", "a4-b5"],
    ["spantsiretti", { majorityCapture: true }, "W:Wh4:Bi3,g5,e7", "h4:d8 h4:j2", "h4:d8"],
    ["german", { kingLanding: "anywhere" }, "W:WK29:B11", "29x8", "29x4 29x8"],
  ])("%s with %j at %s", async (variant, rules, fen, usual, changed) => {
    expect(notations(await open(variant, fen)).join(" ")).toBe(usual);
    const game = await open(variant, fen, rules);
    expect(notations(game).join(" ")).toBe(changed);
    expect((await shared.engine.perft(game, 1)).nodes).toBe(game.moves().length);
    const { lines } = await shared.engine.search(game, { depth: 2, multiPv: 9 });
    expect(lines.map((line) => line.pv[0].notation).sort()).toEqual(notations(game));
  });
});

describe("who wins, in a game and in a search", () => {
  test.each([
    ["english", {}, "B:W5:BK6", "6-1", "black", "blocked"],
    ["english", { blocked: "loses" }, "B:W5:BK6", "6-1", "black", "blocked"],
    ["english", { blocked: "draws" }, "B:W5:BK6", "6-1", null, "blocked"],
    ["english", { blocked: "counts" }, "B:W5:BK6", "6-1", "black", "blocked"],
    ["english", { blocked: "counts" }, "B:W5:BK6,20", "6-1", "black", "blocked"],
    ["english", { blocked: "counts" }, "B:W5:BK6", "6-2", undefined, undefined],
    [
      "english",
      { blocked: "counts", capture: "optional" },
      "B:W5,6,9,13:B1,2,3,20",
      "20-24",
      null,
      "blocked",
    ],
    [
      "english",
      { blocked: "counts", menCaptureKings: false },
      "B:W5,9,13:BK1,K2",
      "2-6",
      "white",
      "blocked",
    ],
    ["english", { blocked: "draws" }, "W:W22:B18", "22x15", "white", "no-pieces"],
    ["english", { giveaway: true }, "W:W22:B18", "22x15", "black", "no-pieces"],
    ["english", { giveaway: true }, "B:W5:BK6", "6-1", "white", "blocked"],
    ["poddavki", {}, "W:Wc3:Bd4", "c3:e5", "black", "no-pieces"],
    ["poddavki", { giveaway: false }, "W:Wc3:Bd4", "c3:e5", "white", "no-pieces"],
    ["antidraughts", {}, "W:W23:B28", "23x32", "black", "no-pieces"],
    ["english", { kingLossEndsGame: true }, "W:W22:BK18,1,2,3", "22x15", "white", "king-lost"],
    ["english", { kingLossEndsGame: true }, "W:W22:B18,K1,2,3", "22x15", undefined, undefined],
    ["english", { kingLossEndsGame: false }, "W:W22:BK18,1,2,3", "22x15", undefined, undefined],
    ["breakthrough", {}, "W:W7:B20", "7-1", "white", "first-king"],
    ["breakthrough", {}, "W:W14:B8,9,20", "14x12", undefined, undefined],
  ])("%s with %j at %s after %s: %s", async (variant, rules, fen, move, winner, reason) => {
    const game = await open(variant, fen, rules);
    const winIn = winner ? (winner === game.turn ? 1 : -1) : null;
    const result = await shared.engine.search(game, { depth: 1, rootMoves: [move] });
    expect(Math.abs(result.winIn) === 1 ? result.winIn : null).toBe(winIn);
    if (winner === null) expect(result.score).toBe(0);
    game.play(move);
    expect(game.outcome()).toEqual(reason ? { winner, reason, final: true } : null);
    expect((await shared.engine.perft(game, 1)).nodes > 0).toBe(!reason);
  });
});

test.each([
  ["english", { giveaway: true, blocked: "draws" }, /contradicts giveaway/],
  ["poddavki", { blocked: "loses" }, /contradicts giveaway/],
  ["english", { kingLanding: "adjacent" }, /needs flying kings/],
  ["russian", { kingLanding: "anywhere", flyingKings: false }, /needs flying kings/],
  ["turkish", { gridlock: "space" }, /gridlock/],
  ["dameo", { gridlock: "space" }, /gridlock/],
  ["russian", { huffing: true }, /unknown option "huffing"/],
  ["russian", { capture: true }, /capture must be one of/],
  ["russian", { equalPiecesDraw: 0 }, /equalPiecesDraw/],
])("%s refuses %j, with the reason", async (variant, rules, message) => {
  const error = await refusal(() => open(variant, undefined, rules));
  expect(error.code).toBe("INVALID_OPTION");
  expect(error.message).toMatch(message);
});

test.each([
  ["english", { capture: "compulsory" }, "english", "english"],
  ["english", { capture: "optional" }, "8x8", "english"],
  ["english", { giveaway: true }, "8x8", "poddavki"],
  ["frisian", { giveaway: true }, "10x10", "antidraughts"],
  ["antidraughts", { giveaway: false }, "10x10", "international"],
])("%s with %j runs on the build %s and the net %s", (variant, rules, build, net) => {
  expect(rulesetOf(variant, rules)).toMatchObject({ build, net });
});
