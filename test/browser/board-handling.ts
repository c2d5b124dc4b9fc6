// Tests of the board that turn on a browser's events and layout. board.spec.ts runs them in each.

import { expect, test } from "vitest";
import { FORK } from "./hands.js";

export function checkHandling(on) {
  test.each([
    "rotate: 90deg",
    "rotate: 180deg",
    "scale: -0.8 0.8",
    "transform: perspective(900px) rotateX(30deg)",
    "zoom: 0.7",
  ])("under %s, clicks and drags land on their squares", async (style) => {
    await on.show({});
    await on.run(`(board) => void (board.style.cssText = "${style}")`);
    await on.click(32, 28);
    await on.drag(20, 25);
    expect(await on.log()).toEqual(["32-28", "20-25"]);
  });

  test("on a board that CSS has turned, the arrow keys go the way that they point", async () => {
    await on.show({});
    await on.run((board) => {
      board.style.rotate = "180deg";
      board.shadowRoot.querySelector("[data-square='28']").focus();
    });
    await on.keys("ArrowUp", "ArrowUp", "ArrowLeft");
    expect(await on.run((board) => board.shadowRoot.activeElement.dataset.square)).toBe("39");
  });

  test.each([
    ["display: grid; grid-template-columns: 1fr 100px; width: 300px", 200],
    ["display: flex; width: 300px; align-items: start", 200],
    ["display: inline-block", 480],
  ])("in %s, it is as wide as there is room for, even in a wrapper", async (style, width) => {
    await on.show({});
    const sizes = await on.page.evaluate((style) => {
      const { board } = window;
      const [main, wrapper, side] = ["main", "div", "div"].map((tag) =>
        document.createElement(tag),
      );
      main.style.cssText = style;
      side.style.cssText = "width: 100px; flex: none";
      document.body.append(main);
      const sizes = [board, wrapper].flatMap((child) => {
        wrapper.append(board);
        main.replaceChildren(child, side);
        const { offsetWidth } = board.shadowRoot.querySelector(".board");
        return [board.offsetWidth, board.offsetHeight, offsetWidth];
      });
      main.remove();
      return sizes;
    }, style);
    expect(sizes).toEqual(Array(6).fill(width));
  });

  test("with a height of the page's choosing, nothing of it spills over", async () => {
    await on.show({ clock: "60" });
    const spill = await on.run((board) => {
      board.style.height = "200px";
      const { x, bottom } = board.getBoundingClientRect();
      const { scrollHeight, clientHeight } = board.parentNode;
      return [scrollHeight - clientHeight, document.elementFromPoint(x + 9, bottom + 9) === board];
    });
    expect(spill).toEqual([0, false]);
  });

  test("it follows the language of an element whose shadow root it is in", async () => {
    await on.show({ fen: "W:W:B1" });
    await on.run((board) => {
      const host = document.body.appendChild(document.createElement("div"));
      host.attachShadow({ mode: "open" }).append(board);
    });
    await on.run((board) => void (board.getRootNode().host.lang = "nl"));
    await expect.poll(() => on.text(".message")).toBe("Zwart wint: Wit heeft geen stukken meer");
  });

  test("it keeps its style and its game in an iframe, and on its return", async () => {
    await on.show({});
    const seen = await on.run(async (board) => {
      const frame = document.body.appendChild(document.createElement("iframe"));
      await new Promise((resolve) => setTimeout(resolve, 100));
      const seen = [];
      for (const place of [frame.contentDocument.body, document.querySelector("main")]) {
        place.append(board);
        await board.ready;
        const square = board.shadowRoot.querySelector(".square");
        seen.push(getComputedStyle(square).backgroundColor, board.game?.turn);
      }
      frame.remove();
      return seen;
    });
    expect(seen).toEqual(["rgb(143, 97, 64)", "white", "rgb(143, 97, 64)", "white"]);
  });

  test("Escape and a right click cancel a drag", async () => {
    const right = { button: "right" };
    const rightClick = () => on.page.mouse.down(right).then(() => on.page.mouse.up(right));
    for (const cancel of [() => on.keys("Escape"), rightClick]) {
      await on.show({});
      await on.hold(32, 28);
      expect(await on.count(".held")).toBe(1);
      await cancel();
      expect(await on.count(".held")).toBe(0);
      await on.drop(27);
      expect([await on.log(), await on.marked("chosen")]).toEqual([[], []]);
    }
  });

  test("a begun move outlasts a double click, a flip, and a tug at another piece", async () => {
    await on.show({ variant: "english", fen: FORK });
    await on.doubleClick(9);
    await on.doubleClick(18);
    await on.click(18);
    await on.run((board) => void (board.flipped = true));
    await on.drag(1, 6);
    expect([await on.marked("chosen"), await on.count(".jumped")]).toEqual([[9, 18], 1]);
    await on.doubleClick(27);
    expect(await on.log()).toEqual([expect.stringContaining("land on 25 / 27"), "9x27"]);
  });

  test("the right button draws arrows and rings, and rubs them out", async () => {
    await on.show({ drawable: true });
    await on.rightDrag(32, 28);
    await on.rightDrag(19);
    expect([await on.count(".sketch polyline"), await on.count(".sketch circle")]).toEqual([1, 1]);
    await on.rightDrag(32, 28);
    await on.click(25);
    const [arrows, rings] = [[{ from: 32, to: 28 }], [{ square: 19 }]];
    expect(await on.log()).toEqual([
      { arrows, rings: [] },
      { arrows, rings },
      { arrows: [], rings },
      { arrows: [], rings: [] },
    ]);
  });
}
