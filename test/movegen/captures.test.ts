import { describe, expect, test } from "vitest";
import { notations, open, refusal, sharedEngine } from "../helpers.js";

const shared = sharedEngine();

describe("capturing", () => {
  test("a man crowned in mid-capture must land where it can go on", async () => {
    const game = await open("russian", "W:Wh6:Bg7,c5,d2");
    expect(game.moves()).toEqual([
      {
        from: 12,
        to: 31,
        path: [12, 3, 17, 31],
        captured: [8, 14, 26],
        crowns: true,
        notation: "h6:e1",
      },
    ]);
  });

  test("in Russian draughts the new king goes on capturing", async () => {
    const game = await open("russian", "W:Wb6:Bc7,f6");
    expect(notations(game)).toEqual(["b6:g5", "b6:h4"]);
    game.play("b6:h4");
    expect(game.fen()).toBe("B:WKh4:B");
  });

  test("in English draughts crowning ends the move", async () => {
    expect(notations(await open("english", "B:W26,27:B22"))).toEqual(["22x31"]);
  });

  test("in International draughts a man that passes the far row stays a man", async () => {
    expect((await open("international", "W:W14:B8,9")).moves()).toMatchObject([
      { path: [14, 3, 12], crowns: false },
    ]);
  });

  test("a piece is never jumped twice", async () => {
    expect(notations(await open("russian", "W:WKd4:Bf6,b2"))).toEqual(["d4:a1", "d4:g7", "d4:h8"]);
  });

  test("a circular capture is one move with two routes", async () => {
    const game = await open("international", "W:W38:B22,23,32,33");
    expect(notations(game)).toEqual(["38x38"]);
    const kept = await shared.engine.perft(game, 1, { duplicates: "kept", divide: true });
    expect(kept.divide.map((row) => row.move.notation).sort()).toEqual([
      "38x27x18x29x38",
      "38x29x18x27x38",
    ]);
    expect((await shared.engine.perft(game, 1)).nodes).toBe(1);
  });

  test("between two jumps on one line, the path names the square behind the first victim", async () => {
    const game = await open("international", "W:WK46:B37,10");
    expect(game.moves()).toMatchObject([{ path: [46, 32, 5], captured: [37, 10] }]);
    expect(game.continuations([46]).next).toEqual([14, 19, 23, 28, 32]);
    expect(game.play("46x23x5").path).toEqual([46, 32, 5]);
  });
});

describe("extremes", () => {
  const longest = (moves) => Math.max(...moves.map((move) => move.captured.length));
  const count = (moves) => moves.length;

  test.each([
    ["international", count, 124, "W:WK1-6,K15,K16,K25,K26,K35,K36,K41,K45,K47-50:BK46"],
    [
      "international",
      count,
      407,
      "W:WK4,K5,K15,K16,K26,K36,K46:BK2,K7,K8,K11,K13,K19,K20,K21,K29,K30,K31,K33,K38,K41,K42",
    ],
    ["international", longest, 19, "W:WK44:B7-10,17-21,28-32,39-43"],
    ["russian", count, 66, "W:WKb8,Kd8,Kh8,Kh6,Ka5,Kc5,Kh4,Kh2,Ka1,Kc1,Ke1,Kg1:BKa7"],
    ["russian", count, 68, "W:WKb8,Kd8,Kh8,Ka3,Kh2,Ka1:BKc7,Ke7,Kg7,Kc5,Ke5,Kg5,Kb2,Kd2,Kf2"],
    ["thai", count, 79, "W:WK1-4,K12,K20,K25,K28:BK9-11,K17-19,K26,K27"],
    ["russian", longest, 10, "W:WKf4:Be7,g7,b6,f6,c5,e5,g5,c3,e3,g3,b2"],
    ["english", longest, 9, "W:WK4:B6-8,14-16,22-24"],
    ["frisian", count, 6, "W:W50:B18,22,23,24,27,29,32,33,34,38,40,42,43,44,K49"],
  ])("%s: no list overflows (%#)", async (variant, measure, figure, fen) => {
    const game = await open(variant, fen);
    const moves = game.moves();
    expect(measure(moves)).toBe(figure);
    expect(new Set(notations(game)).size).toBe(moves.length);
    expect((await shared.engine.perft(game, 1)).nodes).toBe(moves.length);
    expect(moves).toContainEqual((await shared.engine.search(game, { depth: 5 })).move);
  });

  test("a Frisian position with more routes than can be counted can still be searched", async () => {
    const kings = "2,4,9,10,11,13,17,18,22,24,27,31,33,34,35,36,38,41,44,47".replace(/\d+/g, "K$&");
    const game = await open("frisian", `W:WK1:B${kings}`);
    expect((await shared.engine.search(game, { depth: 1 })).move.from).toBe(1);
    const error = await refusal(() => shared.engine.perft(game, 1, { duplicates: "kept" }));
    expect(error.code).toBe("LIMIT_EXCEEDED");
    expect((await shared.engine.perft({ variant: "frisian" }, 4)).nodes).toBe(3874);
  });

  test("Frisian routes are counted without being listed as moves", async () => {
    const fen = "W:W50:B18,22,23,24,27,29,32,33,34,38,40,42,43,44,K49";
    const kept = await shared.engine.perft({ variant: "frisian", fen }, 1, {
      duplicates: "kept",
      divide: true,
    });
    expect([kept.nodes, kept.divide.length]).toEqual([5696, 5696]);
    expect(new Set(kept.divide.map((row) => row.move.notation)).size).toBe(5696);
  });
});

describe("entering a move", () => {
  test("a short form that fits two moves is ambiguous, and lists both", async () => {
    const game = await open("international", "W:WK4:B13,20,32,37");
    const error = await refusal(() => game.play("4x15"));
    expect(error.code).toBe("AMBIGUOUS_MOVE");
    expect(error.moves.map((move) => move.notation).sort()).toEqual(["4x27x38x15", "4x31x42x15"]);
    expect(error.message).toMatch(/4x27x38x15.*4x31x42x15|4x31x42x15.*4x27x38x15/);
    expect(game.play("4x42x15").captured).toEqual([13, 37, 20]);
  });

  test.each([
    [25, [14, 22]],
    [27, [14, 23]],
  ])("a double jump is entered one landing at a time, to %i", async (last, all) => {
    const [first, soFar] = [18, [14]];
    const game = await open("english", "B:W14,22,23:B1,9");
    expect(game.continuations([])).toEqual({ next: [9], captured: [], move: null });
    expect(game.continuations([9]).next).toEqual([first]);
    expect(game.continuations([9, first])).toEqual({ next: [25, 27], captured: soFar, move: null });
    const { next, captured, move } = game.continuations([9, first, last]);
    expect([next, captured]).toEqual([[], all]);
    expect(game.play(move).path).toEqual([9, first, last]);
  });

  test.each([[[1]], [[9, 25]], [[9, 18, 25, 30]], [[99]], [["9"]], [[NaN]], [Array(99).fill(9)]])(
    "the impossible path %j leads nowhere",
    async (path) => {
      const game = await open("english", "B:W14,22,23:B1,9");
      expect(game.continuations(path)).toEqual({ next: [], captured: [], move: null });
    },
  );

  test.each(["c3-d4", "C3xD4", "c3:d4", "c3d4", " c3 - d4 ", "c3 d4", "22-18", "022-018", "c3–d4"])(
    "%j is read as c3-d4",
    async (text) => {
      expect((await open("russian")).play(text).notation).toBe("c3-d4");
    },
  );

  test.each([
    ["russian", "c3-d4", ["cd4", "C-D4", "с3-d4", "1. c3-d4!?", { from: "c3", to: 18 }]],
    ["russian", "e3-f4", ["е3\u2011f4", "еf4", "Е3хF4", { from: "е3", to: "F4" }]],
    [
      "international",
      "32-28",
      [
        "3228",
        "32\u221228",
        "32-28*",
        "1...32-28",
        "３２-２８",
        "32-28\u200b\r\n",
        { from: 32, to: "28" },
      ],
    ],
  ])("in %s, %s is read as people write it", async (variant, notation, forms) => {
    const game = await open(variant);
    expect(forms.map((form) => game.clone().play(form).notation)).toEqual(
      forms.map(() => notation),
    );
  });

  test("a file alone names the start only where one move fits", async () => {
    const game = await open("russian", "W:Wc3,c7:Bd4,d6");
    const error = await refusal(() => game.play("c:e5"));
    expect([error.code, error.moves.length]).toEqual(["AMBIGUOUS_MOVE", 2]);
    expect((await refusal(() => game.play("ab4"))).reason).toBe("no-piece");
    expect((await refusal(() => game.play("cb4"))).reason).toBe("must-capture");
    expect((await refusal(() => game.play("cb5"))).reason).toBe("unreadable");
  });

  test("two ends play a whole capture, unless they fit several", async () => {
    const game = await open("international", "W:WK4:B13,20,32,37");
    expect((await refusal(() => game.play({ from: 4, to: 15 }))).code).toBe("AMBIGUOUS_MOVE");
    const circle = await open("international", "W:W38:B22,23,32,33");
    expect(circle.play({ from: 38, to: 38 }).captured).toHaveLength(4);
  });

  test("a whole route beats another move's short form", async () => {
    const game = await open("russian", "W:WKc1:Bd2,f4,f6,d6,b4", { capture: "optional" });
    expect(notations(game)).toEqual(expect.arrayContaining(["c1-a3", "c1:e3:g5:e7:c5:a3"]));
    expect(game.play("c1:a3").captured).toEqual([]);
  });

  test("a capture is compulsory, and a refusal changes nothing", async () => {
    const game = await open("international", "W:W23:B28");
    const before = game.toJSON();
    expect(await refusal(() => game.play("23-18"))).toMatchObject({
      code: "ILLEGAL_MOVE",
      reason: "must-capture",
      message: "a capture is compulsory: 23x32",
      moves: game.moves(),
    });
    expect([game.toJSON(), game.fen()]).toEqual([before, "W:W23:B28"]);
  });

  test.each([
    ["no-piece", "international", undefined, "28-22"],
    ["wrong-turn", "international", undefined, "19-23"],
    ["no-such-move", "international", undefined, "32-22"],
    ["no-such-move", "international", undefined, "32-28-22"],
    ["unfinished-capture", "english", "B:W14,22,23:B1,9", "9x18"],
    ["capture-precedence", "international", "W:W32,35:B27,30,19", "32x21"],
    ["game-over", "english", "W:W5:B1", "5-1"],
    ["unreadable", "international", undefined, "32-51"],
    ["unreadable", "international", undefined, "c3-d4"],
    ["unreadable", "russian", undefined, "c3-c4"],
    ["unreadable", "international", undefined, "32"],
    ["unreadable", "international", undefined, "32--28"],
    ["unreadable", "international", undefined, ""],
    ["unreadable", "international", undefined, null],
    ["unreadable", "international", undefined, { from: 32, to: 28.5, captured: [] }],
    ["no-such-move", "international", undefined, { from: 32, to: 28, captured: [19] }],
  ])("the reason is %s in %s %s for %j", async (reason, variant, fen, move) => {
    const game = await open(variant, fen);
    expect(await refusal(() => game.play(move))).toMatchObject({ code: "ILLEGAL_MOVE", reason });
    expect(game.history()).toEqual([]);
  });

  test("a Move is matched by its ends and victims, never trusted", async () => {
    const game = await open("international", "W:W23:B28");
    const forged = { from: 23, to: 32, captured: [28], path: [1, 2], crowns: true, notation: "?" };
    expect(game.play(forged)).toMatchObject({ path: [23, 32], crowns: false, notation: "23x32" });
  });

  test("a Frisian king may not make a fourth plain move in a row while its owner has a man", async () => {
    const moves = ["50-44", "5-10", "44-49", "10-15", "49-43", "1-6"];
    const game = await open("frisian", "W:WK50,46:B1,5", undefined, moves);
    expect(notations(game)).toEqual(["46-41"]);
    expect((await refusal(() => game.play("43-48"))).reason).toBe("king-limit");
    expect((await shared.engine.search(game, { depth: 3 })).move.notation).toBe("46-41");
    expect((await shared.engine.perft(game, 1, { divide: true })).divide.length).toBeGreaterThan(1);
    expect(notations(await open("frisian", "W:WK50:B1,5", undefined, moves))).toContain("43-48");
  });
});
