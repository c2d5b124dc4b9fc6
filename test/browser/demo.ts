// The demo page, built as static files and served under a path and a strict policy.

import { join } from "node:path";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { serveFolder } from "../../scripts/lib/browser.js";
import { STRICT_POLICY } from "./browser.js";
import { handsOn } from "./hands.js";
import { PROJECT } from "./project.js";

/** What a user can do on a page that has the demo. */
export function demoOn(page) {
  const demo = {
    page,
    ...handsOn(page, "#board"),
    press: (name) => page.getByRole("button", { name, exact: true }).last().click(),
    pane: (name) => page.click(`#tabs [data-pane=${name}]`),
    shows: (id, text) => expect.poll(() => page.textContent(id)).toMatch(text),
    /** The main line. */
    moves: () => page.locator("#moves .list > .move").allTextContents(),
    variations: () => page.locator("#moves .variation > .move").allTextContents(),
    async type(...moves) {
      for (const move of moves) {
        await page.fill("#move", move);
        await page.press("#move", "Enter");
      }
    },
    /** Fills in the open form, by its labels. */
    async choose(choices) {
      await page.$eval("#house", (details) => (details.open = true));
      for (const [label, value] of Object.entries(choices)) {
        await page.locator(`#setup label:has-text("${label}") select`).selectOption(value);
      }
      await page.click("#setup .primary");
    },
    async start(choices) {
      await page.click("#new-game");
      await demo.choose(choices);
      await page.waitForSelector("#setup", { state: "hidden" });
    },
    async setUp(fen, variant?) {
      await demo.pane("position");
      await page.fill("#fen", fen);
      if (variant) await page.selectOption("#fen-variant", variant);
      await page.press("#fen", "Enter");
      await demo.shows("#title", "from a position");
      await demo.pane("moves");
    },
    async playFromHere(choices) {
      await page.click("#resume");
      await demo.choose(choices);
      await page.waitForSelector("#setup", { state: "hidden" });
    },
    async openFile(content, name = "games.pdn") {
      await demo.pane("games");
      await page.setInputFiles("#pdn-file", { name, mimeType: "", buffer: Buffer.from(content) });
      await page.waitForFunction(
        () => document.getElementById("pdn-notice").textContent !== "Reading…",
      );
    },
    async reload() {
      await page.reload();
      await page.waitForSelector("#players span");
    },
  };
  return demo;
}

/** One page for a file's tests, which each find it with nothing stored and the analysis off. */
export function sharedDemo(chromium) {
  const demo = {};
  const errors = [];
  beforeAll(async () => {
    demo.site = await serveFolder(PROJECT, STRICT_POLICY);
    demo.url = `${demo.site.url}demo/`;
    const context = await chromium
      .browser()
      .newContext({ reducedMotion: "reduce", locale: "en-GB" });
    context.setDefaultTimeout(60_000);
    context.on("weberror", (error) => errors.push(error.error().message));
    Object.assign(demo, demoOn(await context.newPage()));
    await demo.page.goto(demo.url);
  });
  beforeEach(async () => {
    await demo.page.setViewportSize({ width: 1280, height: 800 });
    await demo.page.evaluate(() => {
      sessionStorage.clear();
      localStorage.clear();
      localStorage.setItem("dama-preferences", '{ "analyse": false }');
      indexedDB.deleteDatabase("dama");
    });
    await demo.reload();
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => demo.site?.close());
  return demo;
}

export const DEMO_FOLDER = join(PROJECT, "demo");
