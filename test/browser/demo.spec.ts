// The demo page, built as static files and served under a path and a strict policy.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { createGame } from "../../dist/node.js";
import { demoOptions } from "../../scripts/lib/demo.js";
import { serve, sharedChromium, STRICT_POLICY } from "./browser.js";
import { PROJECT } from "./project.js";

const chromium = sharedChromium();
const MARKUP = `<img src=x onerror="alert(1)"><b>x</b>`;
/** Black must take 14 and then either 22 or 23. */
const FORK = "B:W14,22,23,32:B1,9";

beforeAll(() => build(demoOptions(join(PROJECT, "demo"))));

async function openDemo({ variant, side, fen, ...options } = {}) {
  const site = await serve(PROJECT, STRICT_POLICY);
  const page = await chromium.open(`${site.url}demo/`, { reducedMotion: "reduce", ...options });
  const demo = {
    page,
    site,
    square: (number) => page.locator(`[data-square="${number}"]`),
    press: (name) => page.getByRole("button", { name, exact: true }).click(),
    shows: (id, text) => expect.poll(() => page.textContent(id)).toMatch(text),
    moves: () => page.locator("#moves button").allTextContents(),
    marked: (kind) =>
      page.$$eval(`.square.${kind}`, (all) =>
        all.map((one) => +one.dataset.square).sort((a, b) => a - b),
      ),
    async click(...squares) {
      for (const number of squares) await demo.square(number).click();
    },
    async submit(field, text) {
      await page.$eval(field, (input) => input.closest("details")?.setAttribute("open", ""));
      await page.fill(field, text);
      await page.locator(`form:has(${field}) button`).first().click();
    },
    async start(name, rules = {}) {
      await demo.press("New game");
      await page.selectOption("#variant", name);
      await page.$eval("#house", (details) => (details.open = true));
      for (const [label, choice] of Object.entries(rules)) {
        await page.getByLabel(label).selectOption({ label: choice });
      }
      await demo.press("Start");
    },
  };
  await demo.shows("#status", "Your move");
  if (side) {
    await page.uncheck("#analyse");
    await page.selectOption("#side", side);
  }
  if (variant) {
    await demo.start(variant);
    await page.waitForSelector("#setup", { state: "hidden" });
  }
  if (fen) {
    await demo.submit("#fen", fen);
    await expect.poll(() => page.locator(".piece").count()).toBe(fen.match(/\d+/g).length);
  }
  return demo;
}

test("a whole game is played by clicks, with a multiple capture in it", async () => {
  const demo = await openDemo({ side: "both", variant: "english" });
  const game = await createGame({ variant: "english" });
  // The opening is played for both sides, so that the capture does not depend on Dama's choices.
  const opening = ["9-14", "24-19", "5-9", "28-24", "11-16", "19-15"];
  for (const text of opening) await demo.click(...game.play(text).path);
  await demo.page.selectOption("#level", "8");
  await demo.page.selectOption("#side", "black");

  while (!game.outcome()) {
    if (game.turn === "black") {
      const [move] = game.moves().sort((a, b) => b.captured.length - a.captured.length);
      await demo.click(...game.play(move).path);
    } else {
      const reply = `#moves [data-ply="${game.history().length + 1}"]`;
      game.play(await demo.page.textContent(reply));
    }
  }
  await demo.shows(
    "#status",
    { white: "White wins", black: "Black wins" }[game.outcome().winner] ?? "Drawn",
  );
  expect(await demo.moves()).toEqual(game.history().map((move) => move.notation));
  expect(await demo.page.inputValue("#fen")).toBe(game.fen());
  expect(game.history().some((move) => move.captured.length > 1)).toBe(true);
});

test("a capture is marked, taken one landing at a time and animated; a plain move is explained", async () => {
  const demo = await openDemo({
    side: "both",
    variant: "english",
    fen: FORK,
    reducedMotion: "no-preference",
  });
  await demo.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animated = [];
    Element.prototype.animate = function (...args) {
      window.animated.push(this.className);
      return animate.apply(this, args);
    };
  });
  expect(await demo.marked("movable")).toEqual([9]);
  await demo.click(9, 13);
  await demo.shows("#notice", /^A capture is compulsory: 9x2[57], 9x2[57]$/);
  await demo.click(9, 18);
  expect(await demo.marked("target")).toEqual([25, 27]);
  expect([await demo.moves(), await demo.page.locator(".jumped").count()]).toEqual([[], 1]);
  await demo.click(27);
  expect(await demo.moves()).toEqual(["9x27"]);
  const [mover, victim] = ["piece black moving", "piece white taken"];
  expect(await demo.page.evaluate(() => window.animated)).toEqual([mover, mover, victim, victim]);
});

test("a piece is dragged, landing by landing or straight to the end", async () => {
  const demo = await openDemo({ side: "both", variant: "english", fen: FORK });
  await demo.square(9).dragTo(demo.square(18));
  await demo.square(18).dragTo(demo.square(25));
  expect(await demo.moves()).toEqual(["9x25"]);
  await demo.press("Undo");
  await demo.square(9).dragTo(demo.square(27));
  expect(await demo.moves()).toEqual(["9x27"]);
});

test("on a phone the page fits, and takes taps and a finger's drag", async () => {
  const phone = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };
  const { page, square, moves } = await openDemo({ side: "both", ...phone });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await square(32).tap();
  await square(28).tap();
  const session = await page.context().newCDPSession(page);
  for (const [type, number] of [
    ["touchStart", 19],
    ["touchMove", 23],
    ["touchMove", 23],
    ["touchEnd"],
  ]) {
    const box = number && (await square(number).boundingBox());
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(moves).toEqual(["32-28", "19-23"]);
});

test("the keyboard moves a piece, on squares that say what they hold", async () => {
  const { page, square, moves, marked } = await openDemo({ side: "both" });
  await square(31).focus();
  for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
  expect(await marked("chosen")).toEqual([]);
  for (const key of ["ArrowRight", "Enter", "ArrowUp"]) await page.keyboard.press(key);
  expect(await page.getAttribute(":focus", "aria-label")).toBe("27, empty, can land here");
  await page.keyboard.press("Space");
  expect(await moves()).toEqual(["32-27"]);
});

test("hint, undo, flip and resign work, and the game survives a reload", async () => {
  const demo = await openDemo();
  const { page } = demo;
  await demo.shows("#effort", /^depth \d+ · [\d.]+ M nodes\/s$/);
  await demo.shows("#line", /^3\d-\d\d/);
  await demo.press("Hint");
  await demo.shows("#notice", /^Hint: 3\d-\d\d$/);
  await demo.submit("#move", "32-28");
  await demo.shows("#status", /^Dama played/);
  await demo.press("Undo");
  expect(await demo.moves()).toEqual([]);

  await demo.submit("#move", "31-26");
  await demo.shows("#status", /^Dama played/);
  await demo.press("Flip");
  await demo.press("Resign");
  const moves = await demo.moves();
  await page.reload();
  await demo.shows("#status", "Black wins by resignation");
  expect(await demo.moves()).toEqual(moves);
  expect(await page.locator(".square").first().textContent()).toBe("50");
  await demo.press("Undo");
  await demo.shows("#status", "Your move");
  expect(await demo.moves()).toEqual(moves);

  await page.evaluate(() => localStorage.setItem("dama-demo", "{"));
  await page.reload();
  await demo.shows("#notice", "could not be read");
  await demo.shows("#status", /^Your move$/);
});

test("house rules apply, and ones that contradict each other are explained", async () => {
  const demo = await openDemo({ side: "both" });
  await demo.start("english", { "A flying king lands": "Just behind" });
  await demo.shows("#setup-notice", "needs flying kings");
  await demo.press("Cancel");
  await demo.start("english", { "Capturing is": "Optional" });
  await demo.shows("#title", "English draughts · house rules");
  await demo.submit("#fen", FORK);
  await expect.poll(() => demo.marked("movable")).toEqual([1, 9]);
});

test("markup in the FEN field, the move field or a PDN game shows as text", async () => {
  const demo = await openDemo();
  await demo.submit("#fen", MARKUP);
  await demo.shows("#fen-notice", "<img src=x");
  await demo.submit("#move", MARKUP);
  await demo.shows("#notice", "<img src=x");
  await demo.submit("#pdn-text", `[White "<b>x</b>"]\n[GameType "20"]\n{${MARKUP}} 1. 32-28 *`);
  await demo.shows("#title", "<b>x</b>");
  await demo.shows("#comment", MARKUP);
  expect(await demo.page.locator("b, img[onerror]").count()).toBe(0);
});

test("a PDN file is opened, stepped through beside its graph, and exported", async () => {
  const demo = await openDemo();
  const { page, site } = demo;
  const loaded = (part) => site.sent.filter((path) => path.includes(part)).length;
  expect([loaded("pdn"), loaded("-core"), loaded("-net")]).toEqual([0, 1, 1]);

  const pdn = `[Event "First"]\n[GameType "21"]\n1. 11-15 22-18 2. 15x22 {A trade} 25x18? (2... 26x17) *\n
[Event "Second"]\n[GameType "25"]\n1. c3-d4 a1-h8 *`;
  await page.click("summary:has-text('PDN')");
  await page.setInputFiles("#pdn-file", {
    name: "games.pdn",
    mimeType: "text/plain",
    buffer: Buffer.from(pdn),
  });
  await demo.shows("#status", "At the start");
  expect(loaded("pdn")).toBe(1);
  expect(await demo.moves()).toEqual(["11-15", "22-18", "15x22", "25x18?"]);
  const corners = 4;
  await expect
    .poll(() => page.$eval("#graph-area", (area) => area.points.length))
    .toBe(5 + corners);
  await demo.press("Next move");
  await page.keyboard.press("ArrowRight");
  await demo.shows("#status", "After 1… 22-18");
  await demo.press("15x22");
  await demo.shows("#comment", "A trade");
  expect(await page.locator(".piece").count()).toBe(23);
  await demo.press("Last position");
  await demo.shows("#comment", "Instead: 26x17");

  const [download] = await Promise.all([page.waitForEvent("download"), demo.press("Export")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/"First"[^]*15x22\s+\{A trade\}/);

  await page.selectOption("#pdn-games", { index: 1 });
  await demo.shows("#pdn-notice", /^Line 7: /);
  await demo.press("Play from here");
  await demo.submit("#move", "a3-b4");
  await Promise.all([page.waitForEvent("download"), demo.press("Export")]);
  expect(await page.inputValue("#pdn-text")).toMatch(/GameType "25[^]*1\. a3-b4/);
});

test("the benchmark counts perft as published, and searches", async () => {
  const demo = await openDemo();
  await demo.page.click("summary:has-text('Speed')");
  await demo.press("Run perft and the benchmark");
  await demo.shows("#bench-results", /Perft 9: 41,022,423 leaves.*\nSearch: depth \d+ .* nodes\/s/);
});
