// A player's hands on a <dama-board>, for a page of either Playwright or Puppeteer.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const AXE = readFileSync(
  createRequire(import.meta.url).resolve("axe-core/axe.min.js"),
  "utf8",
);

/** What axe finds wrong with a page, of any gravity. */
export async function violations(page) {
  await page.evaluate(AXE);
  const found = await page.evaluate(() => window.axe.run());
  if (!found.passes.length) throw new Error("axe checked nothing");
  return found.violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(" ")}`,
  );
}

/** Playwright's touch screen can only tap. */
async function fingerOf(page) {
  if (page.touchscreen.touchStart) return page.touchscreen;
  const session = await page.context().newCDPSession(page);
  const send = (type) => (x, y) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] });
  return {
    touchStart: send("touchStart"),
    touchMove: send("touchMove"),
    touchEnd: send("touchEnd"),
  };
}

export function handsOn(page, board = "dama-board") {
  /** The middle of each square. `-n` is the light square to the right of n. */
  const points = (squares) =>
    page.evaluate(
      ([board, squares]) =>
        squares.map((square) => {
          const { x, y, width } = document
            .querySelector(board)
            .shadowRoot.querySelector(`[data-square="${Math.abs(square)}"]`)
            .getBoundingClientRect();
          return [Math.round(x + width * (square < 0 ? 1.5 : 0.5)), Math.round(y + width / 2)];
        }),
      [board, squares],
    );

  async function hold(squares, options?) {
    const [start, ...way] = await points(squares);
    await page.mouse.move(...start);
    await page.mouse.down(options);
    for (const point of way) await page.mouse.move(...point);
  }

  return {
    async click(...squares) {
      for (const point of await points(squares)) await page.mouse.click(...point);
    },
    async doubleClick(square) {
      // Playwright and Puppeteer each have a name for it.
      const count = page.touchscreen.touchStart ? { count: 2 } : { clickCount: 2 };
      await page.mouse.click(...(await points([square]))[0], count);
    },
    /** Begins a drag. */
    hold: (...squares) => hold(squares),
    /** Ends it. */
    async drop(square) {
      await page.mouse.move(...(await points([square]))[0]);
      await page.mouse.up();
    },
    async drag(...squares) {
      await hold(squares);
      await page.mouse.up();
    },
    async rightDrag(...squares) {
      await hold(squares, { button: "right" });
      await page.mouse.up({ button: "right" });
    },
    async tap(...squares) {
      for (const point of await points(squares)) await page.touchscreen.tap(...point);
    },
    async swipe(...squares) {
      const finger = await fingerOf(page);
      const [start, ...way] = await points(squares);
      await finger.touchStart(...start);
      for (const point of way) await finger.touchMove(...point);
      await finger.touchEnd();
    },
    async keys(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The numbers of the squares with that mark. */
    marked: (kind) =>
      page.evaluate(
        ([board, kind]) =>
          [...document.querySelector(board).shadowRoot.querySelectorAll(`.square.${kind}`)]
            .map((square) => Number(square.dataset.square))
            .sort((a, b) => a - b),
        [board, kind],
      ),
  };
}

/** English. Black must take 14 and then either 22 or 23. */
export const FORK = "B:W14,22,23,32:B1,9";
/** International. White's man on 38 takes four men and ends where it began. */
export const CIRCLE = "W:W38:B1,22,23,32,33";
