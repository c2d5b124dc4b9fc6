// Tests of the boards that are not square, or that use every square. board.spec.ts runs them on its page.

import { expect, onTestFinished, test } from "vitest";
import { createGame, VARIANTS } from "../../dist/node.js";
import { violations } from "./hands.js";

/** Squares by their names, as "a1 a4". */
const squaresIn = (variant) => (names) =>
  names.split(" ").map((name) => VARIANTS[variant].squares.find((at) => at.name === name).number);
const at = squaresIn("dameo");
const sorted = (names) => at(names).sort((a, b) => a - b);

/** Gives a way to read what has been animated: where each piece went, or how it faded. */
async function watchAnimations(on) {
  await on.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.animations = [];
    window.stopWatching = () => void (Element.prototype.animate = animate);
    Element.prototype.animate = function (frames, duration) {
      const kind = this.getAttribute("part") ?? "crown";
      const way = frames.opacity ?? frames.map(({ translate }) => translate);
      window.animations.push(`${kind}: ${way.join(", ")}`);
      return animate.call(this, frames, duration);
    };
  });
  onTestFinished(() => on.page.evaluate(() => window.stopWatching()));
  return () => on.page.evaluate(() => window.animations.splice(0));
}

/** For a short game, White offers as few pieces as it can, and Black as many. */
function hastyMove(game) {
  const offers = game.moves().map((move) => {
    const next = game.clone();
    next.play(move);
    return next.moves()[0]?.captured.length ?? 0;
  });
  return game.moves()[
    game.turn === "white"
      ? offers.indexOf(Math.min(...offers))
      : offers.lastIndexOf(Math.max(...offers))
  ];
}

function checkGames(on) {
  test.each(["turkish", "dameo", "spantsiretti"])(
    "a whole game of %s is clicked, with each line of men dragged",
    async (variant) => {
      const game = await createGame({ variant });
      await on.show({ variant });
      let lines = 0;
      while (!game.outcome()) {
        const { from, to, path, captured } = hastyMove(game);
        const isPlain = variant === "dameo" && !captured.length && !game.pieceAt(from).king;
        const isLine = isPlain && Math.abs(to - from) > 9;
        game.play(path.join("-"));
        await (isLine ? on.drag(...path) : on.click(...path));
        lines += Number(isLine);
      }
      const { reason, winner } = game.outcome();
      expect(await on.log()).toEqual([...game.history().map((move) => move.notation), reason]);
      expect([winner, lines > 0]).toEqual(["white", variant === "dameo"]);
      expect(await on.text(".message")).toMatch(/^White wins/);
    },
  );
}

function checkAllSquares(on) {
  test("each man of a line steps once, and only its head is crowned, by click, drag or premove", async () => {
    const animations = await watchAnimations(on);
    const premove = async () => {
      await on.run((board) => void Object.assign(board, { opponent: "remote", premoves: true }));
      await on.run((board) => void board.game.undo());
      await on.click(...at("a5 d8"));
      await on.run((board) => void board.game.play("h8-h7"));
    };
    for (const enter of [() => on.click(...at("a5 d8")), () => on.drag(...at("a5 d8")), premove]) {
      await on.show({ variant: "dameo", fen: "B:Wa5,b6,c7:Bh8" });
      await on.run((board) => void board.game.play("h8-h7"));
      await enter();
      expect((await animations()).slice(-4)).toEqual([
        "piece white man: 0% 300%, 100% 200%",
        "piece white man: 100% 200%, 200% 100%",
        "piece white king: 200% 100%, 300% 0%",
        "crown: 0, 0",
      ]);
      expect([await on.log(), await on.marked("last")]).toEqual([["a5-d8"], sorted("a5 b6 c7 d8")]);
    }
  });

  test("a victim that leaves at once is gone in mid-capture, and a king may end on its square", async () => {
    const animations = await watchAnimations(on);
    await on.show({ variant: "turkish", fen: "W:WKa3:Bc3,e4,d5,c4,h7,h8" });
    await on.click(...at("a3 e3"));
    expect(await animations()).toEqual([
      "piece white king: 0% 500%, 400% 500%",
      "piece black man: 1, 1, 0, 0, 0",
    ]);
    await on.click(...at("e5 c5"));
    expect(await on.marked("occupied")).toEqual(sorted("c5 c4 h7 h8"));
    await on.page.getByRole("button", { name: "c3, empty, can land here" }).click();
    expect(await on.text("[role=status]")).toBe("White played a3xc3, taking c3, e4, d5, c4");
    expect(await on.marked("occupied")).toEqual(sorted("c3 h7 h8"));
  });

  test("the arrow keys reach every square of a board that uses them all", async () => {
    await on.show({ variant: "turkish" });
    await on.run((board) => board.shadowRoot.querySelector("[tabindex='0']").focus());
    await on.keys("ArrowLeft", "ArrowUp", "ArrowUp", "Enter", "ArrowUp", "Enter");
    expect(await on.log()).toEqual(["g3-g4"]);
  });

  test.each([
    ["turkish", "W:Wd4:Bh7", "d4 e5", "A piece moves along a rank or a file"],
    ["turkish", "W:Wd4:Bh7", "d4 d3", "A man moves forward or sideways, never back"],
    ["dameo", "W:Wd4,d5:Bh7", "d4 d7", "A man passes only over an unbroken line of its own men"],
    ["dameo", "W:Wd4:Be5", "d4 f6", "A capture runs along a rank or a file"],
  ])("in %s %s, a drag by %s is refused with its rule", async (variant, fen, names, rule) => {
    await on.show({ variant, fen });
    await on.drag(...at(names));
    expect(await on.log()).toEqual([rule]);
  });

  test.each([
    ["turkish", "rgb(143, 97, 64)", expect.stringContaining("inset")],
    ["dameo", "rgb(240, 223, 191)", "none"],
  ])("on the board of %s, a1 is dark and b1 is %s", async (variant, color, lines) => {
    await on.show({ variant });
    const lookOf = (name) =>
      on.page.getByRole("button", { name }).evaluate((square) => {
        const { backgroundColor, boxShadow } = getComputedStyle(square);
        return [backgroundColor, boxShadow];
      });
    expect(await lookOf("a1,")).toEqual(["rgb(143, 97, 64)", lines]);
    expect(await lookOf("b1,")).toEqual([color, lines]);
    expect(await violations(on.page)).toEqual([]);
  });
}

function checkShapes(on) {
  const box = (selector) => on.page.locator(selector).boundingBox();

  test("a board of ten files and eight ranks fits its box, with its clocks beside it", async () => {
    await on.show({ variant: "spantsiretti", flipped: true });
    expect(await box(".board")).toEqual({ ...(await box("dama-board")), width: 480, height: 384 });
    await on.drag(...squaresIn("spantsiretti")("i3 j4"));
    await on.drag(...squaresIn("spantsiretti")("b6 a5"));
    expect(await on.log()).toEqual(["i3-j4", "b6-a5"]);

    await on.run((board) => void (board.clock = "60"));
    await on.run((board) => void (board.style.height = "272px"));
    const [board, clock] = [await box(".board"), await box(".near")];
    expect([board.width, board.height]).toEqual([250, 200]);
    expect(clock.x + clock.width).toBeCloseTo(board.x + board.width, 0);
    expect(clock.y - board.y).toBeCloseTo(205, 0);
  });

  test.each([
    ["jamaican", "a1, black man"],
    ["filipino", "h1, white man"],
    ["checkers", "1, black man"],
    ["American", "1, black man"],
  ])("in %s, the near right square that is played on is %s", async (variant, label) => {
    await on.show({ variant });
    const last = (board) => [...board.shadowRoot.querySelectorAll(".square")].pop().ariaLabel;
    expect(await on.run(last)).toBe(label);
  });
}

export function checkOtherBoards(on) {
  for (const check of [checkGames, checkAllSquares, checkShapes]) check(on);
}
