import * as api from "dama-engine";
import { describe, expect, test } from "vitest";
import { open, refusal } from "./helpers.js";

const { createGame, VARIANTS } = api;

test("the package exports only its contract", () => {
  expect(Object.keys(api).sort()).toEqual(["DamaError", "VARIANTS", "createEngine", "createGame"]);
});

describe("VARIANTS", () => {
  test.each([
    ["english", "black", { name: "1", row: 7, column: 6 }],
    ["international", "white", { name: "1", row: 0, column: 1 }],
    ["russian", "white", { name: "b8", row: 0, column: 1 }],
    ["italian", "white", { name: "1", row: 0, column: 0 }],
    ["spanish", "white", { name: "1", row: 7, column: 7 }],
    ["thai", "black", { name: "1", row: 0, column: 1 }],
  ])("%s has its first mover and its square 1", async (variant, firstMover, square) => {
    expect(VARIANTS[variant].firstMover).toBe(firstMover);
    expect(VARIANTS[variant].squares[0]).toEqual({ number: 1, ...square });
    expect((await open(variant)).turn).toBe(firstMover);
  });

  test("cannot be changed", () => {
    expect(() => VARIANTS.english.squares.pop()).toThrow(TypeError);
  });
});

describe("FEN", () => {
  test.each([
    ["international", "W:B1-3:W31-33,K4.", "W:WK4,31,32,33:B1,2,3"],
    ["international", " b : w 050 , k 07 : b ", "B:WK7,50:B"],
    ["international", "W:W31:B20:H0:F1", "W:W31:B20"],
    ["frisian", "W:W31:B20:H0:F1:+0+0", "W:W31:B20"],
    ["international", "W:W3:B48", "W:WK3:BK48"],
    ["english", "B:W2:B30", "B:WK2:BK30"],
    ["russian", "W:W29,K22:B5", "W:WKc3,a1:Ba7"],
    ["russian", "W:WKA1,B2:BB8,b6", "W:Wb2,Ka1:Bb8,b6"],
  ])("%s %j is read as %s", async (variant, fen, written) => {
    expect((await open(variant, fen)).fen()).toBe(written);
  });

  test.each([
    ["international", "W:W51:B1", /51 is not a square/],
    ["international", "W:W0:B1", /0 is not a square/],
    ["english", "W:W33:B1", /33 is not a square/],
    ["russian", "W:Wa2:Bb8", /a2 is not a square/],
    ["international", "W:W31,31:B1", /31 is named twice/],
    ["international", "W:W31:B30-32", /31 is named twice/],
    ["english", "W:W20-32:B1", /too many pieces: white has 13/],
    ["international", "W:W50:B1-21", /too many pieces: black has 21/],
    ["international", "W:W1-99999999999:B", /99999999999 is not a square/],
    ["international", "W:W40-31:B1", /backward/],
    ["international", "X:W31:B1", /side to move/],
    ["international", "", /side to move/],
    ["international", "W:W31", /one list/],
    ["international", "W:W31:W32", /one list/],
    ["international", "W:W31:B1:B2", /one list/],
    ["international", "W:W31,,32:B1", /"" is not a square/],
  ])("%s %j is refused", async (variant, fen, message) => {
    const error = await refusal(() => open(variant, fen));
    expect(error.code).toBe("INVALID_FEN");
    expect(error.message).toMatch(message);
  });
});

describe("a set-up", () => {
  const variant = "english";
  test.each([
    [undefined, "INVALID_OPTION", /must be an object/],
    [{}, "INVALID_OPTION", /variant must be one of/],
    [{ variant: "chess" }, "INVALID_OPTION", /"chess"/],
    [{ variant: "constructor" }, "INVALID_OPTION", /"constructor"/],
    [{ variant, fenn: "" }, "INVALID_OPTION", /unknown option "fenn"/],
    [{ variant, fen: 5 }, "INVALID_OPTION", /fen must be a string, not 5/],
    [{ variant, moves: "11-15" }, "INVALID_OPTION", /moves must be an array/],
    [{ variant, moves: ["11-15", "11-15"] }, "ILLEGAL_MOVE", /moves\[1\]/],
    [{ variant, ended: {} }, "INVALID_OPTION", /either resigned or agreedDraw/],
    [{ variant, ended: { resigned: "red" } }, "INVALID_OPTION", /"red"/],
    [{ variant, fen: "W".repeat(1001) }, "LIMIT_EXCEEDED", /1001/],
    [{ variant, moves: ["1".repeat(201)] }, "LIMIT_EXCEEDED", /201/],
    [{ variant, moves: Array(10_001).fill("") }, "LIMIT_EXCEEDED", /10001/],
  ])("is refused by name (%#)", async (setup, code, message) => {
    const error = await refusal(() => createGame(setup));
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
  });

  test("may have 10,000 plies, and no more", async () => {
    const moves = Array(2500).fill(["29-25", "4-8", "25-29", "8-4"]).flat();
    const game = await open("english", "W:WK29:BK4", undefined, moves);
    expect(game.outcome().reason).toBe("repetition");
    expect((await refusal(() => game.play("29-25"))).code).toBe("LIMIT_EXCEEDED");
    const engine = await api.createEngine({ worker: false });
    expect((await engine.search(game, { depth: 6 })).move.notation).toBe("29-25");
  });
});

describe("a game", () => {
  test("shares no state with another", async () => {
    const [first, second, third] = [
      await open("english"),
      await open("english"),
      await open("russian"),
    ];
    const [moves, others] = [second.moves(), third.moves()];
    first.play("11-15");
    expect([second.moves(), second.history(), third.moves()]).toEqual([moves, [], others]);
    second.play("9-13");
    expect(first.history().map((move) => move.notation)).toEqual(["11-15"]);
  });

  test("is not changed by changing what it took or returned", async () => {
    const setup = {
      variant: "international",
      rules: { blocked: "draws" },
      moves: ["32-28", "19-23"],
    };
    const game = await createGame(setup);
    const played = game.play("28x19");
    const view = () => [
      game.toJSON(),
      game.history(),
      game.moves(),
      game.pieces(),
      game.continuations([]),
    ];
    const before = structuredClone(view());
    const wreck = (value) => {
      if (typeof value !== "object" || !value) return;
      for (const key of Object.keys(value)) {
        wreck(value[key]);
        value[key] = 0;
      }
    };
    wreck([setup, played, view()]);
    expect(view()).toEqual(before);
  });

  test("takes back a resignation before a move", async () => {
    const game = await open("english", undefined, undefined, ["11-15"]);
    game.resign("black");
    expect(game.outcome()).toEqual({ winner: "white", reason: "resignation", final: true });
    expect(game.moves()).toEqual([]);
    expect((await refusal(() => game.agreeDraw())).reason).toBe("game-over");
    expect([game.undo(), game.undo().notation, game.undo()]).toEqual([null, "11-15", null]);
  });

  // Saved games like these must open in every later release.
  test.each([
    [
      '{"variant":"english","moves":["11-15","22-18","15x22"]}',
      "W:W21,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,22",
      null,
    ],
    [
      '{"variant":"international","fen":"W:WK4:B13,20,32,37","moves":["4x31x42x15"],"ended":{"agreedDraw":true}}',
      "B:WK15:B32",
      "agreement",
    ],
    [
      '{"variant":"russian","rules":{"capture":"optional","equalPiecesDraw":2},"fen":"W:Wc3:Bd4","moves":["c3-b4"],"ended":{"resigned":"black"}}',
      "B:Wb4:Bd4",
      "resignation",
    ],
  ])("opens from %s, and saves the same", async (json, fen, reason) => {
    const game = await createGame(JSON.parse(json));
    expect([game.fen(), game.outcome()?.reason ?? null]).toEqual([fen, reason]);
    expect(JSON.stringify(game)).toBe(json);
  });
});
