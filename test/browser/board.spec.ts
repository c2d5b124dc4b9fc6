// <dama-board>, from the packed package.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as esbuild from "esbuild";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serveFolder } from "../../scripts/lib/browser.js";
import { VARIANT_NAMES } from "../../src/variants.js";
import { closing, serve, sharedChromium, STRICT_POLICY } from "./browser.js";
import { checkFeatures } from "./board-features.js";
import { checkHandling } from "./board-handling.js";
import { checkOtherBoards } from "./board-shapes.js";
import { launchFirefox } from "./firefox.js";
import { CIRCLE, FORK, handsOn, violations } from "./hands.js";
import { app, PROJECT, recipe, ROOT, startServer } from "./project.js";

const chromium = sharedChromium();
const MANUAL = "docs/board.md";
const [TWO_LINES, IMPORT_MAP] = readFileSync(join(ROOT, MANUAL), "utf8")
  .split("```html\n")
  .slice(1)
  .map((block) => block.split("```")[0]);
const HEAD = `<!doctype html><html lang="en"><title>Board</title><link rel="icon" href="data:,">`;

app("board", {
  "index.html": `${HEAD}<script type="module" src="main.js"></script><main><h1>Board</h1></main>`,
  "main.js": `import "/node_modules/dama-engine/dist/browser-board.js";
    window.dama = await import("/node_modules/dama-engine/dist/browser.js");
    for (const type of ["move", "refused", "end", "failed"]) {
      addEventListener(type, ({ detail }) => log.push(detail.notation ?? detail.message ?? detail.reason));
    }
    addEventListener("draw", ({ detail }) => log.push(detail));
    window.show = (properties) => {
      window.log = [];
      document.querySelector("main").style.cssText = "";
      window.board?.remove();
      window.board = Object.assign(document.createElement("dama-board"), properties);
      document.querySelector("main").append(board);
      return board.ready;
    };`,
});

let site;
beforeAll(async () => {
  const policy = `${STRICT_POLICY["Content-Security-Policy"]}; style-src 'self'`;
  site = await serveFolder(PROJECT, { "Content-Security-Policy": policy });
});
afterAll(() => site?.close());

/** One page for many tests, each of which puts a new board on it. */
function sharedPage(newPage) {
  const on = {
    page: undefined,
    show: (properties) => on.page.evaluate((given) => window.show(given), properties),
    /** What the board has fired. */
    log: () => on.page.evaluate(() => window.log),
    /** Runs a function on the board, and waits for the board to follow. */
    run: (action) =>
      on.page.evaluate(
        `(async () => { const value = await (${action})(board); await board.ready; return value; })()`,
      ),
    count: (selector) =>
      on.run(`(board) => board.shadowRoot.querySelectorAll("${selector}").length`),
    text: (selector) =>
      on.page.evaluate(
        (within) => window.board.shadowRoot.querySelector(within).textContent,
        selector,
      ),
  };
  beforeAll(async () => {
    on.page = await newPage();
    await on.page.goto(`${site.url}board/`);
    await on.page.waitForFunction(() => !!window.show);
    Object.assign(on, handsOn(on.page));
  });
  return on;
}

const inChromium = () => chromium.browser().newPage({ hasTouch: true });
let firefox;
afterAll(() => firefox?.close());
const inFirefox = async () => (firefox = await launchFirefox()).newPage();

describe.each([
  ["Chromium", inChromium],
  ["Firefox", inFirefox],
])("in %s", (_name, newPage) => {
  const on = sharedPage(newPage);

  test("a capture is clicked one landing at a time", async () => {
    await on.show({ variant: "english", fen: FORK });
    expect(await on.marked("urgent")).toEqual([9]);
    await on.click(9, 18);
    expect([await on.marked("target"), await on.log()]).toEqual([[25, 27], []]);
    await on.click(27);
    expect([await on.marked("last"), await on.log()]).toEqual([[9, 18, 27], ["9x27"]]);
  });

  test("a piece is dragged, landing by landing or straight to the end", async () => {
    await on.show({ variant: "english", fen: FORK });
    await on.drag(9, 18);
    await on.drag(18, 25);
    await on.page.evaluate(() => void window.board.game.undo());
    await on.drag(9, 27);
    expect(await on.log()).toEqual(["9x25", "9x27"]);
  });

  test("one drag goes round a circular capture, and a piece that is put back stays", async () => {
    await on.show({ fen: CIRCLE });
    await on.drag(38, 32, 38);
    expect([await on.marked("chosen"), await on.log()]).toEqual([[38], []]);
    await on.drag(38, 27, 18, 29, 38);
    expect(await on.log()).toEqual(["38x38"]);
  });

  test("the keyboard moves a piece, on squares that say what they hold", async () => {
    await on.show({});
    await on.page.evaluate(() => window.board.shadowRoot.querySelector("[tabindex='0']").focus());
    await on.keys("ArrowUp", "ArrowUp", "ArrowUp", "Enter");
    expect(await on.marked("chosen")).toEqual([35]);
    await on.keys("Escape");
    expect(await on.marked("chosen")).toEqual([]);
    await on.keys("ArrowLeft", "Enter", "ArrowUp");
    const label = () => window.board.shadowRoot.activeElement.getAttribute("aria-label");
    expect(await on.page.evaluate(label)).toBe("29, empty, can land here");
    await on.keys(" ");
    expect(await on.text("[role=status]")).toBe("White played 34-29");
  });

  test("a finger taps and drags", async () => {
    await on.show({});
    await on.tap(32, 28);
    await expect.poll(on.log).toEqual(["32-28"]);
    await on.swipe(19, 23, 23);
    await expect.poll(on.log).toEqual(["32-28", "19-23"]);
  });

  test("Dama replies, and the board says who has won and why", async () => {
    await on.show({ variant: "english", fen: "B:W22:B14", opponent: 5 });
    await on.click(14, 18);
    await expect.poll(on.log).toEqual(["14-18", "22x15", "no-pieces"]);
    expect(await on.text(".message")).toBe("Dama wins: Black has no pieces left");
  });

  checkHandling(on);
});

describe("the element", () => {
  const on = sharedPage(inChromium);
  const english = (fen, rules?) => ({ variant: "english", fen, rules });

  test("without an opponent, it downloads no engine", async () => {
    site.sent.length = 0;
    await on.page.reload();
    await on.page.waitForFunction(() => !!window.show);
    await on.show({});
    await on.click(32, 28);
    expect(await on.log()).toEqual(["32-28"]);
    expect(site.sent.join().match(/\w+-(wasm|net|worker)/g)).toEqual(["international-wasm"]);
    expect(on.page.workers()).toEqual([]);
  });

  test("it frees its engine when it is removed, and plays on when it is put back", async () => {
    await on.show({ opponent: 1, side: "black" });
    await expect.poll(on.log).toHaveLength(1);
    await on.page.evaluate(() => window.board.remove());
    await expect.poll(() => on.page.workers()).toEqual([]);
    await on.page.evaluate(() => document.querySelector("main").append(window.board));
    await on.click(16, 21);
    await expect.poll(on.log).toHaveLength(3);
  });

  test.each([
    ["onto a light square", {}, [32, -27], /dark squares/],
    ["of the other side's piece", {}, [19, 23], /Black's, and it is White's turn/],
    ["on the opponent's turn", { opponent: "remote", side: "black" }, [19, 23], /opponent's move/],
    ["after the end", english("W:W29:B22,25"), [29, 25], /over. Black wins: White has no move/],
    ["of a man backward", english("B:W32:B14"), [14, 9], /forward/],
    ["of a man over a piece behind it", english("B:W14:B18"), [18, 9], /captur.*forward|backward/],
    ["of a short king, far", english("B:W32:BK5"), [5, 14], /one square/],
    ["that takes too few", { fen: "W:W32,35:B27,30,19" }, [32, 21], /most.*35x13/],
    ["that takes nothing", english(FORK), [1, 6], /compulsory: 9x2/],
    [
      "between two captures with the same ends",
      english("B:W6,7,14,15:B2"),
      [2, 18],
      /each landing/,
    ],
  ])("a drag %s is refused, with the reason", async (_what, setup, squares, reason) => {
    await on.show(setup);
    await on.drag(...squares);
    expect(await on.log()).toEqual([expect.stringMatching(reason)]);
    expect(await on.text(".message:not([hidden])")).toMatch(reason);
  });

  test("a wrong landing in mid-capture names the right ones, and the capture goes on", async () => {
    await on.show(english(FORK));
    await on.click(9, 18, 26, 1, 15, 27);
    const goesOn = expect.stringMatching(/^(?!.*compulsory).*land on 25 \/ 27$/);
    expect(await on.log()).toEqual([goesOn, goesOn, goesOn, "9x27"]);
  });

  test("a drag along one of two captures with the same ends picks it", async () => {
    await on.show(english("B:W6,7,14,15,32:B2"));
    await on.drag(2, 11, 18);
    expect(await on.log()).toEqual(["2x11x18"]);
  });

  test("it plays every variant, and house rules", async () => {
    const setups = VARIANT_NAMES.map((variant) => ({ variant }));
    for (const setup of [...setups, english("B:W32:BK5", { flyingKings: true })]) {
      await on.show(setup);
      const longest = () => window.board.game.moves().sort((a, b) => b.to - a.to)[0];
      const { path, notation } = await on.page.evaluate(longest);
      await on.click(...path);
      expect(await on.log()).toEqual([notation]);
    }
    expect(await on.log()).toEqual(["5-27"]);
  });

  test("a game that is a move further on is animated, and fires nothing", async () => {
    await on.show(english(FORK));
    const animated = await on.page.evaluate(async () => {
      const game = window.board.game.clone();
      game.play("9x27");
      window.board.game = game;
      await window.board.ready;
      return window.board.shadowRoot.getAnimations().map(({ effect }) => effect.target.className);
    });
    expect(animated.map((names) => names.split(/ +/).at(-1))).toEqual(["moving", "taken", "taken"]);
    expect(await on.text("[role=status]")).toBe("Black played 9x27, taking 14, 23");
    expect(await on.log()).toEqual([]);
  });

  test("against a level a repetition ends the game, and between people it is a claim", async () => {
    for (const [opponent, final] of [
      [null, false],
      [1, true],
    ]) {
      await on.show({ opponent, side: "white" });
      await on.page.evaluate(async () => {
        const moves = ["1-5", "32-28", "5-1", "28-32", "1-5", "32-28", "5-1"];
        window.board.game = await window.dama.createGame({
          variant: "english",
          fen: "B:WK32:BK1",
          moves,
        });
      });
      await on.click(28, 32);
      expect(await on.log()).toEqual(["28-32", "repetition"]);
      expect(await on.page.evaluate(() => window.board.game.outcome().final)).toBe(final);
    }
  });

  test("its box is the board, with the site's colours, arrows and words, which stay text", async () => {
    const words = { "men-move-forward": "<b>Vooruit</b>", "black-man": "zwarte schijf" };
    await on.show({ ...english("B:W32:B14"), words, arrows: [{ from: 14, to: "18" }] });
    await on.page.evaluate(() => (window.board.style.cssText = "width: 320px; --dama-dark: red"));
    await on.click(14, 9);
    expect(await on.text(".message")).toBe("<b>Vooruit</b>");
    const boxes = ["dama-board", ".board"].map((part) => on.page.locator(part).boundingBox());
    const [host, board] = await Promise.all(boxes);
    expect([board, board.width, board.height]).toEqual([host, 320, 320]);
    const square = on.page.getByRole("button", { name: "14, zwarte schijf" });
    expect(await square.evaluate((it) => getComputedStyle(it).backgroundColor)).toBe(
      "rgb(255, 0, 0)",
    );
    expect(await on.page.locator("polyline").count()).toBe(1);
    expect(await violations(on.page)).toEqual([]);
  });

  test("a diagram takes no input, and is described", async () => {
    await on.show({ ...english("B:W32:BK14"), readonly: true });
    await on.drag(14, 18);
    await on.click(14, 18);
    expect([await on.log(), await on.page.getByRole("button").count()]).toEqual([[], 0]);
    expect(await on.text("#keys")).toBe("Black to move. black king: 14; white man: 32");
    expect(await violations(on.page)).toEqual([]);
  });

  test.each([
    [{ variant: "chess" }, '"chess"'],
    [{ fen: "W:W99:B1" }, "99 is not a square"],
    [{ opponent: 11 }, "1 to 10"],
    [{ clock: "5 min" }, "300+3"],
  ])("%j is reported once and shown, until it is put right", async (wrong, cause) => {
    await on.show(wrong);
    await on.run((board) => void board.game?.play("32-28"));
    await on.run((board) => void (board.flipped = true));
    expect(await on.log()).toEqual([expect.stringContaining(cause)]);
    expect(await on.text(".message")).toContain(cause);
    await on.page.evaluate((name) => {
      window.board.removeAttribute(name);
      return window.board.ready;
    }, Object.keys(wrong)[0]);
    expect([await on.text(".message"), await on.marked("occupied")]).toMatchObject([
      "",
      { length: 40 },
    ]);
  });

  checkFeatures(on);
  checkOtherBoards(on);

  test("a failed download is shown, and tried again on request", async () => {
    await on.page.route("**/thai-net.js", (route) => route.abort());
    await on.show({ variant: "thai", opponent: 1, side: "white" });
    await expect.poll(on.log).toEqual([expect.stringContaining("cannot load")]);
    expect(await on.text(".message")).toBe(
      "Dama could not go on: a part of it did not loadTry again",
    );
    await on.page.unroute("**/thai-net.js");
    await on.page.getByRole("button", { name: "Try again" }).click();
    await expect.poll(async () => (await on.log())[1]).toMatch(/^\d+-\d+$/);
  });
});

async function expectReply(page, board = "dama-board") {
  await page.waitForSelector(`${board} .movable`);
  await page.locator(board).scrollIntoViewIfNeeded();
  await handsOn(page, board).click(11, 15);
  await page.waitForFunction((at) => document.querySelector(at).game.history().length === 2, board);
}

test("the manual's two lines are a game against Dama, with no bundler", async () => {
  app("two-lines", { "index.html": HEAD + IMPORT_MAP + TWO_LINES });
  await expectReply(await chromium.open(`${(await serve(PROJECT)).url}two-lines/`));
});

test("and under Vite, served and built", async () => {
  const { build, createServer } = await import("vite8");
  const root = app("two-lines-vite", { "index.html": HEAD + TWO_LINES });
  const config = {
    root,
    cacheDir: join(root, "node_modules/.vite"),
    configFile: false,
    logLevel: "error",
  };
  const server = closing(await createServer({ ...config, server: { host: "127.0.0.1" } }));
  await expectReply(await chromium.open((await server.listen()).resolvedUrls.local[0]));
  await build(config);
  await expectReply(await chromium.open((await serve(join(root, "dist"))).url));
});

test("the manual's site for two has clocks, premoves, and a draw by agreement", async () => {
  const { build } = await import("vite8");
  const root = app("two-players", {
    "index.html": HEAD + recipe("html", "docs/bots.md"),
    "server.mjs": recipe("mjs", "docs/bots.md"),
  });
  await build({ root, configFile: false, logLevel: "error" });
  const { url } = closing(await startServer(["server.mjs"], root, /:(\d+)/));
  const [black, white] = [await chromium.open(`${url}#black`), await chromium.open(`${url}#white`)];
  const moves = (page) => () =>
    page.evaluate(() => document.querySelector("dama-board").game?.toJSON().moves);
  await black.waitForSelector(".movable");
  await white.waitForFunction(() => document.querySelector("dama-board").game?.turn === "black");
  await handsOn(white).click(23, 19);
  await handsOn(black).click(11, 15);
  await expect.poll(moves(black)).toEqual(["11-15", "23-19"]);

  // A page that is opened again has the game and the server's clocks.
  await expect.poll(() => black.textContent(".near")).toMatch(/^4:5/);
  await white.reload();
  await expect.poll(moves(white)).toEqual(["11-15", "23-19"]);
  await expect.poll(() => white.textContent(".far[part~=running]")).toMatch(/^4:5/);

  await black.getByRole("button", { name: "Offer a draw" }).click();
  await white.getByRole("button", { name: "Accept the draw" }).click();
  for (const page of [black, white]) {
    await expect.poll(() => page.textContent(".message")).toBe("Drawn: both sides agreed");
  }
});

test("the manual's React, Vue and Svelte boards play on one page", async () => {
  const { compile } = await import("svelte/compiler");
  const svelte = `<script>let { level, arrows, onMove } = $props();</script>${recipe("svelte", MANUAL)}`;
  const root = app("frameworks", {
    "dist/index.html": `${HEAD}<div id="react"></div><div id="vue"></div><div id="svelte"></div><script type="module" src="main.js"></script>`,
    "react.jsx": recipe("jsx", MANUAL),
    "svelte.js": compile(svelte, {}).js.code,
    "main.js": `import { createElement } from "react";
      import { createRoot } from "react-dom/client";
      import { createApp } from "vue/dist/vue.esm-bundler.js";
      import { mount } from "svelte";
      import { Play } from "./react.jsx";
      import Svelte from "./svelte.js";
      const props = (id) => ({ level: 1, arrows: [{ from: 9, to: 13 }],
        onMove: ({ detail }) => (document.getElementById(id).title += detail.notation + " ") });
      createRoot(document.getElementById("react")).render(createElement(Play, props("react")));
      const vue = createApp({ data: () => props("vue"), template: ${JSON.stringify(recipe("vue", MANUAL))} });
      vue.config.compilerOptions.isCustomElement = (tag) => tag === "dama-board";
      vue.mount("#vue");
      mount(Svelte, { target: document.getElementById("svelte"), props: props("svelte") });`,
  });
  const options = {
    bundle: true,
    splitting: true,
    format: "esm",
    outdir: "dist",
    jsx: "automatic",
  };
  const define = { "process.env.NODE_ENV": '"production"' };
  await esbuild.build({ absWorkingDir: root, entryPoints: ["main.js"], define, ...options });
  const page = await chromium.open((await serve(join(root, "dist"))).url);
  for (const id of ["#react", "#vue", "#svelte"]) {
    await expectReply(page, `${id} dama-board`);
    expect(await page.getAttribute(id, "title")).toMatch(/^11-15 2\d-\d\d $/);
    expect(await page.locator(`${id} polyline`).count()).toBe(1);
  }
});
