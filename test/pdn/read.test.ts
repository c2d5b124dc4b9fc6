import { createGame } from "dama-engine";
import { readPdn } from "dama-engine/pdn";
import { describe, expect, test } from "vitest";
import { refusal } from "../helpers.js";

const read = (text, variant = "international") => readPdn(text, { variant });
const one = async (text, variant?) => {
  const games = await read(text, variant);
  expect(games).toHaveLength(1);
  return games[0];
};
const line = (nodes) => nodes.map((node) => node.move.notation).join(" ");
const kinds = (game) => game.problems.map(({ line, kind }) => `${line} ${kind}`);
const OPENING = "32-28 19-23 28x19 14x23";

describe("a game", () => {
  test("has tags, comments, glyphs and nested variations", async () => {
    const game = await one(
      '[Event "A \\"b\\""]\n{ First } 1. 32-28!? $14 {a} {b} 19-23 ({or} 1... 18-23 2. 38-32 (2. 37-32(?) 23-29)) 2. 28x19 2-0',
    );
    expect(game).toMatchObject({
      tags: { Event: 'A "b"', Result: "2-0" },
      setup: { variant: "international", moves: ["32-28", "19-23", "28x19"] },
      comments: ["First"],
      problems: [],
    });
    expect(game.moves[0]).toMatchObject({ glyphs: [5, 14], comments: ["a", "b"] });
    const [variation] = game.moves[1].variations;
    expect([line(variation), variation[0].commentsBefore]).toEqual(["18-23 38-32", ["or"]]);
    expect(variation[1].variations[0]).toMatchObject([{ glyphs: [2] }, { move: { to: 29 } }]);
    expect(game.moves.map((node) => node.move)).toEqual((await createGame(game.setup)).history());
  });

  test.each([
    "1. 32x28 19x23 2. 28-19 14-23",
    "01. 32 - 28 19-\n23 02.28X19 14:23",
    "1.32–28 1... 19-23\r2.28×19 2. ... 14x23 % the end",
    "1 32-28 19-23 2 28x19 14x23 3. 1-1",
    "1) 32-28 19-23 2) 28x19 14x23",
    "1.)32-28 1) ... 19-23 (18-23)\n2.) 28x19 14x23 3)",
    "32-28, 19-23, 28x19,14x23.",
    "1. 32-28, 19-23; 2. 28x19 ,\n14x23, 2-0.",
    "1) 3228, 1923, 2) 2819, 1423",
    "1. 32-28 19-23 2. 28x19 14x23 3. - *",
    "W:W31-50:B1-20\n1. 32-28 19-23 2. 28x19 14x23",
    "W:W31-50:B1-20, 1. 32-28 19-23 2. 28x19 14x23",
    "1. 3228 1923 2. 2819 1423",
    '[fen "w:w31-50:b01-20."]\r\n32-28 19-23 28x19 14x23 *\x1a',
    '/FEN "W:W31-50:B1-20"/ 32-28 19-23 28x19 14x23 3. ...',
  ])("may be written %j", async (text) => {
    const game = await one(text);
    expect([line(game.moves), game.problems]).toEqual([OPENING, []]);
  });

  test("may give its jumps one at a time", async () => {
    const game = await one('[FEN "B:W6,15,32:B1"] 1. 1x10 {one} 10x19 2. 32-28', "english");
    expect([line(game.moves), game.moves[0].comments, game.problems]).toEqual([
      "1x19 32-28",
      ["one"],
      [],
    ]);
  });

  test("settles a short capture by the moves that follow, or says that it has guessed", async () => {
    const captured = async (moves) => {
      const game = await one(`[FEN "B:W6,7,14,15:B2"] 2x18 ${moves}`, "english");
      return [game.moves[0].move.captured, game.moves.length, kinds(game)];
    };
    expect(await captured("6-1")).toEqual([[7, 15], 2, []]);
    expect(await captured("7-3")).toEqual([[6, 14], 2, []]);
    expect((await captured("")).slice(1)).toEqual([1, ["1 guess"]]);
  });

  test("ends at an illegal move, keeps the rest as text, and leaves other games whole", async () => {
    const [bad, good] = await read(`1. 32-28 19-23\r\n2. 37-32 {why} 14-19 *\r\n${OPENING} *`);
    expect(bad.setup.moves).toEqual(["32-28", "19-23"]);
    expect(bad.problems).toEqual([
      { line: 2, kind: "illegal-move", message: expect.stringMatching(/37-32.*compulsory: 28x19/) },
    ]);
    expect(bad.moves[1].comments).toEqual(["Not read: 2. 37-32 (why) 14-19"]);
    expect([line(good.moves), good.problems]).toEqual([OPENING, []]);
  });

  test("goes on past an illegal move in a variation", async () => {
    const game = await one("32-28 19-23 (18-23\n28-19) (1-2) 28x19 14x23");
    expect([line(game.moves), game.moves[1].variations.map(line)]).toEqual([OPENING, ["18-23"]]);
    expect(kinds(game)).toEqual(["2 illegal-move", "2 illegal-move"]);
  });

  test.each(["1. 32-28 - 2. 37-32", "1. 32-28 ... 2. 37-32", "1. 32-28 ... ... 19-23"])(
    "ends at a move that is not known: %s",
    async (text) => {
      const game = await one(text);
      expect([line(game.moves), kinds(game)]).toEqual(["32-28", ["1 unread"]]);
    },
  );

  test("keeps what follows a set-up in its main line as a variation", async () => {
    const game = await one('32-28 /FEN "W:WK46:B5"/ 46-41 5-10 /FEN "B::"/ 10-15');
    expect([game.setup.moves, kinds(game)]).toEqual([["32-28"], ["1 unread"]]);
    expect(game.moves[0].variations[0].map((node) => node.fen)).toEqual([
      "W:WK46:B5",
      undefined,
      "B:WK41:B10",
    ]);
  });

  test.each([
    ["?:W46:B5", "5-10", "B:W46:B5"],
    ["W:W3:B20", "", "W:WK3:B20"],
    ["W:W46,G28:BP7,5:H0:F1", "", "W:W46:B5"],
  ])("reports what it makes of the FEN %s", async (fen, moves, expected) => {
    const game = await one(`[FEN "${fen}"] ${moves} *`);
    expect([game.setup.fen, kinds(game)]).toEqual([expected, ["1 guess"]]);
  });

  test.each(['[FEN "W:W99:B1"]', '[GameType "27"]', '[HouseRules "huffing=true"]'])(
    "with %s is kept, but not played",
    async (tag) => {
      const game = await one(`${tag}\n{own} 1. 32-28 *`);
      expect([game.comments, kinds(game)]).toEqual([["own", "Not read: 1. 32-28"], ["1 unread"]]);
    },
  );
});

describe("a file", () => {
  test("needs no terminators, and its games need no moves", async () => {
    const games = await read(
      '[Event "a"]\n32-28\n[Event "b"]\n[Site "b"]\n\n[Round "c"]\n[Event "c"]\n1. 0-2\n[Event "d"][Result "4-6"] 32-28 4-6\n[Event "e"]',
    );
    expect(games.map((game) => [game.tags, game.moves.length, game.problems])).toEqual([
      [{ Event: "a" }, 1, []],
      [{ Event: "b", Site: "b" }, 0, []],
      [{ Round: "c", Event: "c", Result: "0-2" }, 0, []],
      [{ Event: "d", Result: "4-6" }, 1, []],
      [{ Event: "e" }, 0, []],
    ]);
  });

  test.each([
    "Club games (1994-95), rounds 1-5",
    "1. Openings",
    "10-12 May",
    "*** 25.12.2004 ***",
    "[draft]",
  ])("may have %j around its games", async (prose) => {
    const games = await read(
      `${prose}\n\n[Event "a"]\n${OPENING} *\n${prose}\n${OPENING} *\n${prose}`,
    );
    expect(games.map((game) => line(game.moves))).toEqual([OPENING, OPENING]);
    expect(games.flatMap(kinds)).toEqual(["1 syntax", "5 syntax", "7 syntax"]);
  });

  test("has no game in a stray move", async () => {
    expect(kinds(await one('[Event "a"] 32-28 1-0\n\n36x27 1-0'))).toEqual(["3 syntax"]);
  });

  test.each([
    ["1. 32-28Lost on time. 0-2", ["Lost on time."]],
    ["32-28 {a {b} c} *", ["a (b) c"]],
    ["32-28 {never closed", ["never closed"]],
  ])("keeps the words of %j", async (text, comments) => {
    const game = await one(text);
    expect([game.moves[0].comments, kinds(game)]).toEqual([comments, ["1 syntax"]]);
  });

  test("keeps a comment after a result with its game", async () => {
    const games = await read('32-28 2-0 {wins}\n{next}\n[Event "b"] 32-28 *\n{end}');
    expect(games.map((game) => [game.comments, game.moves[0].comments])).toEqual([
      [[], ["wins"]],
      [["next"], ["end"]],
    ]);
  });

  test.each([
    ['[Event "a {b"] 32-28 {open\n\n[Event "b"] 32-28 *'],
    ['[Event "a"] 32-28 {open\n\n[Event "b"]\n32-28 {closed} *'],
    ['[Event "a"] 32-28 (31-27\n\n[Event "b"] 32-28 *'],
  ])("loses no game to a bracket left open: %j", async (text) => {
    const games = await read(text);
    expect(games.map((game) => [game.setup.moves, kinds(game)])).toEqual([
      [["32-28"], ["1 syntax"]],
      [["32-28"], []],
    ]);
  });

  test.each([
    ['[Event "The "big" one"]', 'The "big" one'],
    ['[Event "open]', "open"],
    ['[Event "C:\\"]', "C:\\"],
    ["[Event “curly”]", "curly"],
    ["[Event bare]", "bare"],
  ])("mends the tag %s", async (tag, value) => {
    const game = await one(`${tag}\n[Site "s"]\n32-28`);
    expect([game.tags, kinds(game)]).toEqual([{ Event: value, Site: "s" }, ["1 syntax"]]);
  });

  test("may be empty, but not something else", async () => {
    expect(await readPdn(" \n")).toEqual([]);
    expect((await refusal(() => readPdn("<html>Not found</html>"))).code).toBe("INVALID_PDN");
    for (const args of [
      [null],
      ["", { variant: "chess" }],
      ["", { encoding: "runes" }],
      ["", { stirct: true }],
    ]) {
      expect((await refusal(() => readPdn(...args))).code).toBe("INVALID_OPTION");
    }
  });
});

describe("the variant", () => {
  test.each([
    ["international", OPENING],
    ["english", "11-15 22-18 15x22"],
    ["russian", "C3-D4 f6e5"],
    ["italian", "21-18 10-14"],
    ["czech", '[FEN "W:Wc3:Bb2,h8"] c3-d4 b2-a1 d4-e5 a1xf6'],
    ["frisian", '[FEN "W:W28:B18,1"] 28x8'],
  ])("%s is inferred, and the guess reported", async (variant, text) => {
    const [game] = await readPdn(text);
    expect([game.setup.variant, kinds(game)]).toEqual([variant, ["1 guess"]]);
    expect(game.problems[0].message).toContain(variant);
  });

  test("is inferred for the whole file, apart from games that name their own", async () => {
    const games = await readPdn(
      '[Event "a"] * 11-15 22-18 * 1. 32-28 * [GameType "20"] 32-28 19-23 28x19 *',
    );
    expect(games.map((game) => game.setup.variant)).toEqual([
      "english",
      "english",
      "english",
      "international",
    ]);
  });

  test.each([
    ['[GameType "98"] 32-28', "antidraughts", "32-28", []],
    ['[GameType "20"][Variant "Killer draughts"] 32-28', "killer", "32-28", []],
    ['[GameType "23,W,8,8,A0,0"] c3-d4', "pool", "11-15", []],
    ['[GameType "20,W,10,10,N1,0"] 19-23', "international", "32-28", []],
    ['[GameType "20,W,10,10,N1,0"] 32-28', "international", "32-28", ["1 guess"]],
    ['[Variant "American/English"] c3-d4', "english", "11-15", ["1 guess"]],
    ['[Variant "english"][FEN "W:Wc3:Bh8"] c3-d4', "english", "11-15", ["1 guess"]],
  ])("and the squares of %s come from its tags", async (text, variant, moves, problems) => {
    const game = await one(text, "thai");
    expect([game.setup.variant, line(game.moves), kinds(game)]).toEqual([variant, moves, problems]);
  });
});

describe("bytes", () => {
  const text = (name) => `[White "${name}"]\r\n32-28 {one\r\ntwo} *`;
  const inCodePage = (encoding, name) => {
    const page = new TextDecoder(encoding).decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    return Uint8Array.from(text(name), (letter) =>
      letter < "\x80" ? letter.charCodeAt(0) : page.indexOf(letter),
    );
  };
  const utf16 = (mark) => Buffer.from(mark + text("Белые"), "utf16le");

  test.each([
    ["UTF-8", Buffer.from(text("Белые")), "Белые", []],
    ["marked UTF-8", Buffer.from(`\uFEFF${text("Белые")}`), "Белые", []],
    ["UTF-16LE", utf16(""), "Белые", []],
    ["UTF-16BE", utf16("").swap16(), "Белые", []],
    ["marked UTF-16LE", utf16("\uFEFF"), "Белые", []],
    ["marked UTF-16BE", utf16("\uFEFF").swap16(), "Белые", []],
    [
      "Latin-1",
      Buffer.from(text("\x93Brancas, 1ª à côté\x94"), "latin1"),
      "“Brancas, 1ª à côté”",
      ["1 guess"],
    ],
    ["CP1251", inCodePage("cp1251", "Белые"), "Белые", ["1 guess"]],
    ["CP866", inCodePage("cp866", "Белые"), "Белые", ["1 guess"]],
  ])("in %s are read", async (_name, bytes, name, problems) => {
    const game = await one(bytes);
    expect([game.tags.White, game.moves[0].comments, kinds(game)]).toEqual([
      name,
      ["one\ntwo"],
      problems,
    ]);
  });

  test.each([
    ["windows-1252", "Città di Roma"],
    ["windows-1252", "Fryslân"],
    ["windows-1252", "é"],
    ["windows-1252", "Niño"],
    ["windows-1250", "Dvořák"],
    ["windows-1250", "Wałęsa"],
    ["windows-1254", "Yıldız"],
    ["windows-1257", "Domčevas"],
    ["cp1251", "ИВАНОВ"],
    ["cp866", "Иванов"],
  ])("in %s are known by one name, %s, among many moves", async (encoding, name) => {
    const moves = Buffer.from(
      '\r\n[Event "Match"]\r\n1. 32-28 19-23 *'.repeat(50) + "\x1a" + "\0".repeat(99),
    );
    const [game] = await read(Buffer.concat([inCodePage(encoding, name), moves]));
    expect(game.tags.White).toBe(name);
  });

  test("that are too few to tell are reported as a guess, which a named encoding overrules", async () => {
    // In Windows-1252 they are a quote, ä and a space.
    const bytes = inCodePage("cp866", "Уфа");
    expect(kinds(await one(bytes))).toEqual(["1 guess"]);
    expect((await readPdn(bytes, { encoding: "cp866" }))[0].tags.White).toBe("Уфа");
  });

  test.each([
    [
      "marked UTF-8 with a stray byte",
      Buffer.from(`\xef\xbb\xbf${text("a\xe9")}`, "latin1"),
      "a\uFFFD",
    ],
    ["UTF-16 with no letter", Buffer.from("32-28 *", "utf16le"), undefined],
    [
      "UTF-16 with a Cyrillic title",
      Buffer.from(`${"Шашки".repeat(9)}\n32-28`, "utf16le"),
      undefined,
    ],
    ["damaged UTF-16", Buffer.from(`\uFEFF${text("a\ud800")}`, "utf16le"), "a\uFFFD"],
    ["UTF-8 with zeros", Buffer.from(text("\0a\0Б")), "\0a\0Б"],
    ["UTF-8 cut in a letter", Buffer.from(`${text("Б")} {Б`).subarray(0, -1), "Б"],
  ])("of %s are read", async (_name, bytes, name) => {
    const game = await one(bytes);
    expect([game.tags.White, line(game.moves)]).toEqual([name, "32-28"]);
  });

  test("that are named UTF-16 may be in either order", async () => {
    for (const bytes of [utf16(""), utf16("").swap16(), utf16("\uFEFF").swap16()])
      expect((await readPdn(bytes, { encoding: "utf-16" }))[0].tags.White).toBe("Белые");
  });

  test("are read in the encoding that is named", async () => {
    const [game] = await readPdn(inCodePage("koi8-r", "Белые"), {
      encoding: "koi8-r",
      variant: "killer",
    });
    expect([game.tags.White, game.problems]).toEqual(["Белые", []]);
  });
});

describe("strict mode", () => {
  async function expectRefusal(text, strict) {
    const error = await refusal(() => readPdn(text, { strict }));
    expect([error.code, error.message]).toEqual([
      "INVALID_PDN",
      expect.stringMatching(/^line 2: /),
    ]);
  }

  test.each([
    '32-28\n[Event "b"]',
    "32-28\n2. 1-0",
    "32-28\n- *",
    "32-28\n{a {b} }",
    "32-28\n(31-27",
    "32-28\n()",
    "32-28\n. *",
    "32-28 *\n*",
    '\n[event "a"]',
    "\n3228",
    "\n32X28",
    "\n32-28-23",
    "\nTitle\n32-28",
    "{a}\n!",
    "\n1) 32-28",
    "\n32-28, 19-23",
    "\nW:W46:B5",
  ])("refuses %j, and names the line", async (text) => {
    for (const strict of [true, "reading"]) await expectRefusal(text, strict);
  });

  test.each([
    ..."2-0 0-2 1-1 1-0 0-1 1/2-1/2 0-0".split(" ").map((result) => `32-28\n${result}`),
    "\n32 - 28",
    "32-28\n01-07",
    "32-28\n!",
    "\n1. ... 19-23",
  ])("refuses %j, which only the reading grammar has", async (text) => {
    await expectRefusal(text, true);
    expect(await readPdn(text, { strict: "reading" })).toHaveLength(1);
  });

  test("takes what the grammar takes, and an illegal move is still only a problem", async () => {
    for (const [strict, moves] of [
      [true, "1. 32x28(?!) $1 1... 1-6"],
      ["reading", "1. 32 x 28 (?!) $1 1... 1- 06"],
    ]) {
      const games = await readPdn(`${moves} * {a} * [A ""]`, { strict, variant: "killer" });
      expect(games.map(kinds)).toEqual([["1 illegal-move"], [], []]);
    }
  });
});

test("input past a limit is refused", async () => {
  const nested = (depth) => `32-28 ${"(31-27 ".repeat(depth)}${")".repeat(depth)}`;
  expect((await one(nested(256))).problems).toEqual([]);
  const size = 24 * 2 ** 20;
  expect(await readPdn(" ".repeat(size))).toEqual([]);
  for (const input of [
    nested(257),
    "32-28" + "($1)".repeat(1_000_001),
    `32-28 ${"(".repeat(1e6)}`,
    " ".repeat(size + 1),
    new Uint8Array(size + 1),
  ]) {
    for (const strict of [false, true]) {
      expect((await refusal(() => readPdn(input, { strict }))).code).toBe("LIMIT_EXCEEDED");
    }
  }
});
