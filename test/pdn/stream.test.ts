import { createReadStream, readFileSync } from "node:fs";
import { DamaError } from "dama-engine";
import { readPdn, readPdnGames } from "dama-engine/pdn";
import { expect, test } from "vitest";
import { checkEveryCut, collect, inChunks } from "../fuzz/stream.js";
import { refusal, ROOT } from "../helpers.js";

const GAME = '[Event "a"]\n[GameType "20"]\n\n1. 32-28 19-23 *\n\n';
const MB = 2 ** 20;

test("a file's stream, Node's or the web's, gives the games that its bytes do", async () => {
  const file = `${ROOT}test/fixtures/written-v1.pdn`;
  const bytes = readFileSync(file);
  const games = await readPdn(bytes);
  expect(games.length).toBeGreaterThan(20);
  for (const source of [
    createReadStream(file, { highWaterMark: 100 }),
    createReadStream(file, "utf8"),
    new Blob([bytes]).stream(),
  ])
    expect(await collect(readPdnGames(source))).toEqual(games);
});

test("a game comes once the next has begun, and leaving the loop closes the source", async () => {
  const state = { given: 0, isClosed: false };
  async function* endless() {
    try {
      for (;;) yield (state.given++, Buffer.from(GAME));
    } finally {
      state.isClosed = true;
    }
  }
  for await (const game of readPdnGames(endless())) if (game.moves.length) break;
  expect(state).toEqual({ given: 2, isClosed: true });
});

test.each([
  '32-28 {a\n[Event "b"]\n still a comment} 19-23',
  '32-28 {a\n[Event "b"]\n{c}%\n19-23',
  '32-28* {a\n[Event "b"]\n} 19-23 2-0 {c\n[Event "d"]\n}',
  '[Event "a"]\r[Site "s"]\r[Event "b"]\r[Round "1"]\r[Site "t"]\r32-28 {é\r} 1-0\r36x27',
  '1) 32-28, 19-23\n[Result "2-0"]\n[Site "s"]\n\n[Event "b"]\nW:W46:B5\nB:W46:B5 5-10 *\n[Round "1"]',
  '[Event "a"] 32-28 *\n[Site "s"]\n[Round "1"]\n33-28\n[Date "d"]\n2-0',
  '[Event "a"] 32-28 *\nNotes\n\n[Site "s"]\n\n[Event "b"]\n[Round "1"]\n33-28',
])("%j is read the same wherever it is cut", async (text) => {
  for (const input of [text, Buffer.from(text), Buffer.from(text, "utf16le")]) {
    const dama = { readPdn, readPdnGames, DamaError };
    expect(await checkEveryCut(dama, input, { variant: "international" })).toBe(true);
  }
});

test("the variant that a file's start shows holds for the rest of it", async () => {
  const text = `1. 11-15 22-18 {${"x".repeat(2000)}} *\n`.repeat(200) + "1. 32-28 *";
  const games = await collect(readPdnGames(inChunks(text, 5000)));
  expect(new Set(games.map((game) => game.setup.variant))).toEqual(new Set(["english"]));
  expect(games.at(-1).problems.map(({ line }) => line)).toEqual([201, 201]);
  expect(games).toEqual(await readPdn(text));
});

test("an encoding is found however late its first letter comes", async () => {
  const text = `{${"x".repeat(MB)}}\n${GAME}[White "\xc8\xe2\xe0\xed\xee\xe2"]\n${GAME}`;
  const games = await collect(readPdnGames(inChunks(Buffer.from(text, "latin1"), 9999)));
  expect(games.map(({ tags, problems }) => [tags.White, problems])).toEqual([
    [undefined, []],
    ["Иванов", [{ line: 7, kind: "guess", message: expect.stringContaining("windows-1251") }]],
  ]);
});

test("the limit on a file's size is each game's", async () => {
  const large = `[GameType "20"]\n{${"x".repeat(9 * MB)}} *\n`;
  expect(await collect(readPdnGames([large, large, large]))).toHaveLength(3);
  for (const filler of [" ", "{x}".padEnd(9999, " ")]) {
    const seen = [];
    function* endless() {
      yield GAME + GAME.replace("*", "");
      for (const piece = filler.repeat(MB / filler.length); ;) yield piece;
    }
    const error = await refusal(async () => {
      for await (const game of readPdnGames(endless())) seen.push(game);
    });
    expect([seen.length, error.code]).toEqual([1, "LIMIT_EXCEEDED"]);
  }
});

test("a comment that is never closed takes no later game with it", async () => {
  const text = GAME.replace("*", "{open") + GAME.repeat(500);
  expect(await collect(readPdnGames(inChunks(text, 777)))).toHaveLength(501);
});

test("a source's own error is passed on, and what is no source is refused", async () => {
  const lost = new Error("the line dropped");
  async function* failing() {
    yield GAME;
    throw lost;
  }
  await expect(collect(readPdnGames(failing()))).rejects.toBe(lost);
  for (const args of [[null], [{}], [[1]], [["a", Buffer.from("b")]], [[], { encoding: "runes" }]])
    expect((await refusal(() => collect(readPdnGames(...args)))).code).toBe("INVALID_OPTION");
});
