import * as api from "dama-engine";
import { describe, expect, test } from "vitest";
import { open, refusal } from "../helpers.js";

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
    ["international", '[FEN "W:W28,33,K47:B12,19"]', "W:W28,33,K47:B12,19"],
    ["international", "FEN: “W:W28,33:B12.”\r\n", "W:W28,33:B12"],
    ["international", "\ufeffW:W31\u201133,:B1\u00a0,2", "W:W31,32,33:B1,2"],
    ["russian", "В:WКс3,а1:Ве5", "B:WKc3,a1:Be5"],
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
    [{ variant, ended: {} }, "INVALID_OPTION", /one of resigned, agreedDraw, timedOut and claimed/],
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

  test("has no FEN when it is given null", async () => {
    expect((await open("english", null)).toJSON()).toEqual({ variant: "english", moves: [] });
  });

  test("finds a piece by its square's number or name", async () => {
    const game = await open("russian", "W:WKc3:Bb8");
    const king = { square: 22, color: "white", king: true };
    expect([22, "22", "c3", " C3", "d4"].map((at) => game.pieceAt(at))).toEqual([
      ...Array(4).fill(king),
      null,
    ]);
    for (const square of [0, 33, 1.5, "c4", "", null]) {
      expect((await refusal(() => game.pieceAt(square))).code).toBe("INVALID_OPTION");
    }
  });

  test("has a key that depends on the pieces and the side to move alone", async () => {
    const one = await open("english", "W:WK29,21:BK4");
    const other = await open("english", "W:WK25,21:BK8", { blocked: "draws" }, ["25-29", "8-4"]);
    // Callers store keys, so this text must never change.
    expect([one.key(), other.key()]).toEqual(["W:W21,K29:BK4", "W:W21,K29:BK4"]);
    expect((await open("english", "B:WK29,21:BK4")).key()).not.toBe(one.key());
  });

  test("is cloned whole, or as it stood after some plies", async () => {
    const game = await open("english", undefined, { blocked: "draws" }, ["11-15", "22-18"]);
    game.timeOut("black");
    const saved = game.toJSON();
    const [whole, unended, early] = [game.clone(), game.clone(2), game.clone(1)];
    expect(whole.toJSON()).toEqual(saved);
    expect(unended.toJSON()).toEqual({ ...saved, ended: undefined });
    expect(game.clone(0).history()).toEqual([]);
    whole.undo();
    early.play("23-19");
    expect([game.toJSON(), early.toJSON().moves]).toEqual([saved, ["11-15", "23-19"]]);
    for (const plies of [-1, 3, 0.5, "1", null]) {
      expect((await refusal(() => game.clone(plies))).message).toMatch(/from 0 to 2/);
    }
  });

  test("is lost on time, until that is taken back", async () => {
    const game = await open("poddavki");
    game.timeOut("white");
    const copy = await createGame(JSON.parse(JSON.stringify(game)));
    expect(copy.toJSON().ended).toEqual({ timedOut: "white" });
    expect(copy.outcome()).toEqual({ winner: "black", reason: "time", final: true });
    expect((await refusal(() => copy.timeOut("black"))).reason).toBe("game-over");
    expect([copy.undo(), copy.outcome()]).toEqual([null, null]);
  });

  test.each([
    [undefined, { winner: null, reason: "repetition" }],
    [{ gridlock: "space" }, { winner: "white", reason: "gridlock" }],
  ])("under %j, ends on a claim only while one stands", async (rules, claim) => {
    const cycle = ["18-22", "4-8", "22-18", "8-4"];
    const game = await open("english", "W:WK18:BK4", rules, cycle);
    expect(await refusal(() => game.claim())).toMatchObject({
      code: "ILLEGAL_MOVE",
      reason: "no-claim",
    });
    for (const move of cycle) game.play(move);
    game.claim();
    const copy = await createGame(JSON.parse(JSON.stringify(game)));
    expect(copy.toJSON().ended).toEqual({ claimed: true });
    expect([copy.outcome(), copy.moves()]).toEqual([{ ...claim, final: true }, []]);
    expect([copy.undo(), copy.outcome()]).toEqual([null, { ...claim, final: false }]);
  });

  test("counts no occurrence in a line that was taken back, or in another game", async () => {
    const cycle = ["29-25", "4-8", "25-29", "8-4"];
    const game = await open("english", "W:WK29:BK4", undefined, [...cycle, ...cycle]);
    const twin = game.clone();
    expect(game.outcome().reason).toBe("repetition");
    while (game.undo());
    for (const move of ["29-25", "4-8", "25-22", "8-11", "22-25", "11-8", "25-29", "8-4"]) {
      game.play(move);
      expect([twin.outcome().reason, game.outcome()]).toEqual(["repetition", null]);
    }
  });
});

describe("a game in a proxy", () => {
  /** Wraps every object that it reaches, as Vue does, and logs the keys that are read and set. */
  function watched(target, log = { read: new Set(), set: [] }) {
    return new Proxy(target, {
      get(object, key, receiver) {
        log.read.add(key);
        const value = Reflect.get(object, key, receiver);
        return typeof value === "object" && value ? watched(value, log) : value;
      },
      set(object, key, value, receiver) {
        if (object[key] !== value) log.set.push(key);
        return Reflect.set(object, key, value, receiver);
      },
    });
  }

  test.each([
    ["wraps all that it reaches", (game) => watched({ game }).game],
    ["does nothing", (game) => new Proxy(game, {})],
    ["holds a frozen game", (game) => watched(Object.freeze(game))],
  ])("that %s is played, saved and searched", async (_, wrap) => {
    const bare = await open("international", "W:W23,46:B28,5");
    const game = wrap(bare);
    game.play(watched(game.moves()[0]));
    expect([game.turn, game.outcome(), game.clone(0).turn]).toEqual(["black", null, "white"]);
    expect([JSON.stringify(game), bare.history().length]).toEqual([JSON.stringify(bare), 1]);
    const engine = await api.createEngine({ worker: false, hashMb: 1 });
    expect((await engine.search(game, { depth: 2 })).move.notation).toBe("5-10");
    await engine.dispose();
  });

  test("tells the proxy of each change to what was read", async () => {
    const log = { read: new Set(), set: [] };
    const game = watched(await open("english"), log);
    game.fen();
    const read = [...log.read];
    game.play("11-15");
    game.resign("white");
    game.undo();
    expect(log.set.filter((key) => read.includes(key))).toHaveLength(3);
  });
});

describe("a Frisian FEN's count of king moves", () => {
  test.each([
    ["W:WK27,46:B5,16:H0:F40:+0+327", "W:WK27,46:B5,16:+0+327", false],
    ["W:WK27,46:B5,16:+0+3", "W:WK27,46:B5,16:+0+327", false],
    ["B:W36,46:BK4,16:+304+0", "B:W36,46:BK4,16:+304+0", false],
    ["W:WK27,46:BK5,16:+305+227", "W:WK27,46:BK5,16:+305+227", true],
    ["W:WK27,46:B5,16:+327+0", "W:WK27,46:B5,16", true],
    ["W:WK27,46:B5,16:+0+346", "W:WK27,46:B5,16", true],
  ])("in %s is saved as %s, and a king may move: %s", async (fen, saved, mayMove) => {
    const game = await createGame((await open("frisian", fen)).toJSON());
    expect([game.toJSON().fen, game.fen()]).toEqual([saved, saved.replace(/:\+.*/, "")]);
    expect(game.moves().some((move) => game.pieceAt(move.from).king)).toBe(mayMove);
  });

  test("runs on with the game's own moves", async () => {
    const game = await open("frysk", "W:WK49,46:B5,1:+0+249", undefined, ["49-44", "5-10"]);
    expect((await refusal(() => game.play("44-50"))).reason).toBe("king-limit");
  });

  test("means nothing in other variants", async () => {
    const game = await open("international", "W:WK27,46:B5,16:+0+327");
    expect([game.toJSON().fen, game.play("27-22").to]).toEqual(["W:WK27,46:B5,16", 22]);
  });
});
