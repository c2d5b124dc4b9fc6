import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { VARIANTS } from "dama-engine";
import { toSvg } from "dama-engine/board";
import { expect, test } from "vitest";
import { open, refusal, ROOT } from "./helpers.js";

const cornersOfPieces = (svg) =>
  [...svg.matchAll(/<g transform="translate\((\d+) (\d+)\)">/g)].map(([, x, y]) => [
    x / 100,
    y / 100,
  ]);

test.each(["international", "english", "russian", "italian"])(
  "a diagram of %s has each piece on its square, from either side",
  async (variant) => {
    const game = await open(variant);
    const { squares, size, firstMover } = VARIANTS[variant];
    const places = game
      .pieces()
      .map(({ square }) => [squares[square - 1].column, squares[square - 1].row]);
    expect(places.length).toBeGreaterThan(0);
    expect(cornersOfPieces(toSvg(game))).toEqual(places);
    const side = firstMover === "white" ? "black" : "white";
    const turned = places.map((place) => place.map((at) => size - 1 - at));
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

test("the board adds at most 15 KB gzipped to the library", async () => {
  const code = readFileSync(`${ROOT}build/checked/browser-board.js`, "utf8");
  expect(code).toContain("dama-board");
  expect(gzipSync(code).length).toBeLessThan(15_000);
});
