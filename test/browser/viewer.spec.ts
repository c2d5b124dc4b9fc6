// <dama-viewer>, from the packed package.

import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveFolder } from "../../scripts/lib/browser.js";
import { serve, sharedChromium, STRICT_POLICY } from "./browser.js";
import { violations } from "./hands.js";
import { app, PROJECT, recipe } from "./project.js";

const chromium = sharedChromium();
const ENTRY = "/node_modules/dama-engine/dist/browser-viewer.js";
const HEAD = `<!doctype html><html lang="en"><title>Viewer</title><link rel="icon" href="data:,">`;
const BLUNDER = `[GameType "21"] [FEN "B:W13:BK14"] 1. 14-9! 13x6 *`;
const FILE = `[White "Анна Иванова"] [Black "Борис Петров"] [GameType "25"]\r
1. c3-d4 {Самое распространённое начало партии} *\r\n\r
[Event "<b>Second</b>"] [GameType "20"]\r\n1. 32-28 {<img src=x>} 19-30 *`;

const texts = (page, selector) => page.locator(selector).allTextContents();
const current = (page) => texts(page, ".move[aria-current]");
const shows = (page, selector, text) =>
  expect.poll(async () => (await texts(page, selector)).join()).toMatch(text);

test("the manual's page shows its game, steps by clicks and keys, and fetches no engine", async () => {
  const map = `<script type="importmap">{ "imports": { "dama-engine/viewer": "${ENTRY}" } }</script>`;
  const body = recipe("html", "docs/viewer.md");
  app("viewer-manual", { "index.html": `${HEAD}${map}<main><h1>Club</h1>${body}</main>` });
  const site = await serve(PROJECT);
  const page = await chromium.open(`${site.url}viewer-manual/`);
  await shows(page, ".players", "Ada 1–0 Bea");
  expect(await texts(page, ".move")).toEqual(["11-15", "22-18", "15x22 4:58", "25x18", "2… 26x17"]);
  expect(await texts(page, ".comment")).toEqual(["The Single Corner", "Also good"]);

  await page.getByRole("button", { name: "Next move" }).click();
  expect(await current(page)).toEqual(["11-15"]);
  await page.click("dama-board");
  for (const key of ["End", "ArrowDown"]) await page.keyboard.press(key);
  expect(await current(page)).toEqual(["2… 26x17"]);
  await page.getByRole("button", { name: "22-18" }).click();
  await page.keyboard.press("ArrowRight");
  expect(await current(page)).toEqual(["15x22 4:58"]);
  expect(await page.locator("dama-board .piece:not(.taken)").count()).toBe(23);
  expect(await violations(page)).toEqual([]);

  expect(site.sent.filter((path) => /assets\/(?!index)/.test(path))).toEqual([
    expect.stringMatching(/english\W+wasm/),
  ]);
  expect(page.workers()).toEqual([]);
});

describe("under a strict policy", () => {
  let site, page;
  const show = (properties) => page.evaluate((given) => window.show(given), properties);
  const change = (properties) =>
    page.evaluate((given) => Object.assign(window.viewer, given).ready, properties);

  beforeAll(async () => {
    const cp1251 = [...FILE]
      .map((it) => it.charCodeAt(0))
      .map((code) => (code === 0x451 ? 0xb8 : code > 127 ? code - 0x350 : code));
    app("viewer", {
      "index.html": `${HEAD}<script type="module" src="main.js"></script><main><h1>Club</h1></main>`,
      "games.pdn": Buffer.from(cp1251),
      "main.js": `import "${ENTRY}";
        addEventListener("failed", ({ detail }) => (window.failure = detail.code));
        window.show = (properties) => {
          window.viewer?.remove();
          window.viewer = Object.assign(document.createElement("dama-viewer"), properties);
          document.querySelector("main").append(viewer);
          return viewer.ready;
        };`,
    });
    const policy = `${STRICT_POLICY["Content-Security-Policy"]}; style-src 'self'`;
    site = await serveFolder(PROJECT, { "Content-Security-Policy": policy });
    page = await chromium.browser().newPage();
    await page.goto(`${site.url}viewer/`);
  });
  afterAll(() => site?.close());

  test("a file's games show in their encoding, as text, and say where they are cut short", async () => {
    await show({ src: "games.pdn" });
    expect(await texts(page, ".player")).toEqual(["Анна Иванова", "Борис Петров"]);
    await change({ game: 2 });
    expect(await texts(page, ".about, .comment")).toEqual([
      "<b>Second</b>",
      "<img src=x>",
      expect.stringMatching(/^Not read/),
    ]);
    expect(await texts(page, ".problem")).toEqual([expect.stringMatching(/^Line 5: illegal move/)]);
    expect(await page.locator("b, img").count()).toBe(0);
  });

  test.each([
    [{ src: "none.pdn" }, "INVALID_OPTION", /404 for "none.pdn"/],
    [{ src: "games.pdn", game: 3 }, "INVALID_OPTION", /has only 2/],
    [{ pdn: BLUNDER, game: 0 }, "INVALID_OPTION", /a whole number from 1/],
    [{ pdn: "Dear members" }, "INVALID_PDN", /no game/],
  ])("%j fails with its cause, until it is put right", async (properties, code, cause) => {
    await show(properties);
    expect(await texts(page, ".fault:not(:empty)")).toEqual([expect.stringMatching(cause)]);
    expect(await page.evaluate(() => window.failure)).toBe(code);
    await change({ src: null, game: null, pdn: BLUNDER });
    expect(await texts(page, ".fault:not(:empty), .move")).toEqual(["14-9!", "13x6"]);
  });

  test("it takes checkers for a variant, and its board need not be square", async () => {
    await show({ variant: "Checkers", pdn: "1. 11-15 *" });
    expect(await texts(page, ".player, .move")).toEqual(["Black", "White", "11-15"]);
    await change({ variant: "spantsiretti", pdn: "1. c3-d4 *" });
    const frame = await page.locator(".square:has(dama-board)").boundingBox();
    expect(frame.width / frame.height).toBeCloseTo(1.25);
  });

  test("it follows its study, its own text, the page's language and a narrow column", async () => {
    await show({ textContent: "1. 32-28 *" });
    await page.evaluate(() => void window.viewer.study.play("31-26"));
    expect(await current(page)).toEqual(["1. 31-26"]);
    await change({ textContent: "1. c3-d4 *" });
    expect(await texts(page, ".move")).toEqual(["c3-d4"]);

    await page.evaluate(() => {
      const main = Object.assign(document.querySelector("main"), { lang: "nl" });
      main.style.width = "300px";
      return window.viewer.ready;
    });
    expect(await page.getAttribute(".controls button", "aria-label")).toBe("Beginstand");
    const [board, moves] = await Promise.all(
      ["dama-board", "dama-moves"].map((it) => page.locator(it).boundingBox()),
    );
    expect([board.width, board.height, moves.width, moves.y > board.y + 300]).toEqual([
      300,
      300,
      300,
      true,
    ]);
    await page.reload();
  });

  test("analyse gives a forecast until the game is over, and a review, and frees its engine", async () => {
    await show({ pdn: BLUNDER, analyse: true });
    await page.getByRole("button", { name: "Next move" }).click();
    await shows(page, ".forecast", /^Forecast White can win in 1$/);
    expect(await texts(page, ".best-line button")).toEqual(["1… 13x6"]);
    await page.getByRole("button", { name: "Review game" }).click();
    await shows(page, ".accuracy", /^Black · \d+% accurate · blunders: 1\nWhite · had no choice$/);
    expect(await current(page)).toEqual(["14-9! ??"]);
    expect(await violations(page)).toEqual([]);
    await page.getByRole("button", { name: "Last position" }).click();
    await shows(page, "dama-board .message", /^White wins/);
    expect(await texts(page, ".score")).toEqual([""]);
    await page.evaluate(() => window.viewer.remove());
    await expect.poll(() => page.workers()).toEqual([]);
  });
});
