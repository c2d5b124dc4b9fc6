import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { VARIANTS } from "dama-engine";
import { toSvg } from "dama-engine/board";
import { expect, test } from "vitest";
import { loadLanguage } from "../../src/board/languages.js";
import { Words } from "../../src/board/words.js";
import { open, refusal, ROOT } from "../helpers.js";

const cornersOfPieces = (svg) =>
  [...svg.matchAll(/<g transform="translate\((\d+) (\d+)\)">/g)].map(([, x, y]) => [
    x / 100,
    y / 100,
  ]);

test.each(["international", "english", "italian", "turkish", "spantsiretti", "jamaican"])(
  "a diagram of %s has each piece on its square, from either side",
  async (variant) => {
    const game = await open(variant);
    const { squares, rows, columns, firstMover } = VARIANTS[variant];
    const places = game
      .pieces()
      .map(({ square }) => [squares[square - 1].column, squares[square - 1].row]);
    expect(places.length).toBeGreaterThan(0);
    expect(cornersOfPieces(toSvg(game))).toEqual(places);
    const side = firstMover === "white" ? "black" : "white";
    const turned = places.map(([column, row]) => [columns - 1 - column, rows - 1 - row]);
    expect(cornersOfPieces(toSvg(game, { side }))).toEqual(turned);
  },
);

test("a diagram has a title, names, arrows, a size and colours, and needs no style sheet", async () => {
  const game = await open("russian", "W:Wc3,Kh2:Bd4");
  const arrows = [{ from: "c3", to: "E5", color: "red" }];
  const svg = toSvg(game, { size: 120, arrows, colors: { dark: "green" } });
  expect(svg).toContain(
    "<title>White to move. black man: d4; white man: c3; white king: h2</title>",
  );
  expect(svg).toMatch(
    /width="120" height="120".*fill="green".*>a1<.*points="250,550 .*stroke="red"/,
  );
  expect(svg).not.toMatch(/var\(|style|class/);
  expect(toSvg(game, { coordinates: false })).not.toContain("<text");
});

test("a diagram's size is its width, and its height follows the board", async () => {
  expect(toSvg(await open("spantsiretti"), { size: 200 })).toContain(
    'viewBox="0 0 1000 800" width="200" height="160"',
  );
});

/** The top left corners of the squares that have a colour. */
const squaresOf = (svg, fill) =>
  svg.match(`<path d="([^"]*)" fill="${fill}"`)[1].match(/M\d+ \d+/g);

test("Turkish is drawn on a plain board with lines, and Dameo on a chequered one", async () => {
  const colors = { dark: "teal", light: "ivory" };
  const turkish = toSvg(await open("turkish"), { colors });
  const dameo = toSvg(await open("dameo"), { colors });
  expect([squaresOf(turkish, "teal").length, squaresOf(dameo, "teal").length]).toEqual([64, 32]);
  expect(squaresOf(dameo, "teal")).toContain("M0 700");
  expect(turkish).toContain('fill="teal" stroke="ivory"');
  expect(dameo).not.toContain('fill="teal" stroke');
});

test.each([
  ["a1-a4", ["M0 700", "M0 600", "M0 500", "M0 400"]],
  ["a3-b4", ["M0 500", "M100 400"]],
  ["h1-h4", ["M700 700", "M700 400"]],
  ["h1-c1", ["M700 700", "M200 700"]],
])("in Dameo, %s marks a line's every square, and only a king's ends", async (move, marked) => {
  const game = await open("dameo", "W:Wa1,a2,a3,Kh1:Be8");
  game.play(move);
  expect(squaresOf(toSvg(game, { colors: { last: "gold" } }), "gold")).toEqual(marked);
});

test("a caller's words and colours stay text in a diagram", async () => {
  const markup = `"><script>&`;
  const options = { words: { white: markup }, colors: { light: markup } };
  const svg = toSvg(await open("english"), {
    ...options,
    arrows: [{ from: 9, to: 13, color: markup }],
  });
  expect(svg).toContain("&#34;&#62;&#60;script&#62;&#38;");
  expect(svg).not.toContain("<script");
});

test.each([
  [{ side: "red" }, "side"],
  [{ sise: 3 }, "sise"],
  [{ colors: { pink: "red" } }, "pink"],
  [{ highlights: [{ square: 33 }] }, "33"],
  [{ highlights: [{ at: 3 }] }, "square"],
  [{ arrows: [{ from: 9, to: 33 }] }, "33"],
  [{ arrows: [{ from: 9, to: 13, path: 9 }] }, "path"],
])("a diagram's options %j are refused by name", async (options, name) => {
  const game = await open("english");
  const error = await refusal(() => toSvg(game, options));
  expect([error.code, error.message]).toEqual(["INVALID_OPTION", expect.stringContaining(name)]);
});

test("a diagram is of a game, not of a set-up", async () => {
  expect((await refusal(() => toSvg({ variant: "english" }))).message).toContain("createGame");
});

test("a diagram's highlights lie under its pieces", async () => {
  const svg = toSvg(await open("russian"), { highlights: [{ square: "c3", color: "teal" }] });
  expect(svg).toMatch(/^(?:(?!<circle).)*<rect x="200" y="500"[^>]*fill="teal"/);
});

const placeholders = (phrases) =>
  Object.entries(phrases).map(([key, phrase]) => [key, phrase.match(/\{\w+\}/g)?.sort()]);

test.each(["ar", "de", "es", "fr", "it", "nl", "pt", "ru", "tr"])(
  "the language %s has every phrase, with the same values in each",
  async (code) => {
    expect(placeholders(await loadLanguage(code)).sort()).toEqual(
      placeholders(new Words().all).sort(),
    );
  },
);

test("a refusal is in the site's words before the language's, and lists the moves that are legal", async () => {
  const game = await open("international", "W:W32,35:B27,30,19");
  const error = await refusal(() => game.play("32x21"));
  const dutch = await loadLanguage("nl");
  const said = (given) => new Words(given, dutch).refusal(error);
  expect(said({})).toBe("Meerslag gaat voor. Hier mag: 35x13");
  expect(said({ "capture-precedence": "Nee: {moves}" })).toBe("Nee: 35x13");
  expect(said({ "take-most": "Meer" })).toBe("Meer");
});

/** The files that a page fetches before an entry point runs. */
function filesOf(entry) {
  const files = new Map([[entry, ""]]);
  for (const name of files.keys()) {
    const code = readFileSync(`${ROOT}build/checked/${name}`, "utf8");
    files.set(name, code);
    for (const [, next] of code.matchAll(/(?:from|import)"\.\/(browser[^"]+)"/g)) {
      if (!files.has(next)) files.set(next, "");
    }
  }
  return files;
}

test("the board adds at most 15 KB gzipped to the library", () => {
  const library = filesOf("browser.js");
  const own = [...filesOf("browser-board.js")].flatMap(([name, code]) =>
    library.has(name) ? [] : code,
  );
  expect(own.join()).toContain("dama-board");
  expect(own.reduce((sum, code) => sum + gzipSync(code).length, 0)).toBeLessThan(15_000);
});

test("the main entry point has nothing of the board, the referee or the bot", () => {
  const code = [...filesOf("browser.js").values()].join();
  expect(code).toContain("ILLEGAL_MOVE");
  expect(code).not.toMatch(/dama-board|offerDraw|leftMs|takeTurn/);
});
