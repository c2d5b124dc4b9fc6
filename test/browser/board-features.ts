// Tests of the board's clocks, premoves, languages and messages. board.spec.ts runs them on its page.

import { expect, onTestFinished, test } from "vitest";
import { CIRCLE, violations } from "./hands.js";

function checkClocks(on) {
  /** Stops the page's time, and gives a way to move it on. */
  async function stopTime() {
    await on.run(() => {
      window.trueNow = Date.now;
      window.time = 0;
      Date.now = () => window.time;
    });
    onTestFinished(() => on.run(() => void (Date.now = window.trueNow)));
    return (ms) => on.run(`() => void (window.time += ${ms})`);
  }
  const remaining = () => on.run((board) => board.remaining);

  test("clocks start with the first move, go back with a take-back, and end the game", async () => {
    const pass = await stopTime();
    await on.show({ clock: "3600+2" });
    await pass(9000);
    expect([await on.text(".far"), await on.text(".near")]).toEqual(["1:00:00", "1:00:00"]);
    await on.click(32, 28);
    await pass(5000);
    await on.click(19, 23);
    expect(await remaining()).toEqual({ white: 3_602_000, black: 3_597_000 });
    await on.run((board) => board.takeBack());
    await pass(3_590_500);
    await expect
      .poll(() => on.text(".far[part='clock black running low']").catch(String))
      .toBe("0:09.5");
    await pass(9500);
    await expect.poll(on.log).toEqual(["32-28", "19-23", "time"]);
    expect(await on.text(".message")).toBe("White wins: Black ran out of time");
    await on.run((board) => void (board.fen = "W:W31-50:B1-20"));
    expect(await remaining()).toEqual({ white: 3_600_000, black: 3_600_000 });
  });

  test("the page can set the clocks, which stop when its code ends the game", async () => {
    const pass = await stopTime();
    await on.show({ clock: "60", remaining: { white: 20_000, black: 90_000 } });
    await pass(1000);
    await on.run((board) => void board.game.play("32-28"));
    await pass(1000);
    await on.run((board) => board.game.resign("white"));
    await pass(1000);
    expect(await remaining()).toEqual({ white: 20_000, black: 89_000 });
  });

  test("a take-back goes to the person's last turn, if there was one", async () => {
    await on.show({ opponent: 1, side: "black", clock: "600" });
    const plies = () => on.run((board) => board.game.history().length);
    const takeBack = () => on.run((board) => [board.takeBack(), board.game.history().length]);
    await expect.poll(plies).toBe(1);
    expect(await takeBack()).toEqual([false, 1]);
    await on.click(16, 21);
    await expect.poll(plies).toBe(3);
    expect(await takeBack()).toEqual([true, 1]);
    await on.run((board) => void board.game.play("16-21"));
    await on.run((board) => board.game.resign("black"));
    expect(await takeBack()).toEqual([true, 1]);
    expect(await on.text(".message")).toBe("");
  });
}

function checkPremoves(on) {
  const WAITING = { opponent: "remote", side: "black", premoves: true };
  const reply = () => on.run((board) => void board.game.play("32-28"));

  test("a premove is played if it is then legal, and not if it is cancelled", async () => {
    for (const [enter, marked, played] of [
      [() => on.click(19, 23), [19, 23], ["19-23"]],
      [() => on.drag(19, 28), [19, 28], []],
      [() => on.drag(19, 23).then(() => on.keys("Escape")), [], []],
    ]) {
      await on.show(WAITING);
      await enter();
      await on.run((board) => void (board.game = board.game.clone()));
      expect(await on.marked("premove")).toEqual(marked);
      await reply();
      expect([await on.log(), await on.marked("premove")]).toEqual([played, []]);
      expect(await on.text("[role=status]")).toContain("White played 32-28");
    }
  });

  test("a piece that is in the hand when the opponent moves stays there", async () => {
    await on.show(WAITING);
    await on.hold(19, 24);
    await reply();
    expect(await on.count(".held")).toBe(1);
    await on.drop(23);
    expect(await on.log()).toEqual(["19-23"]);
  });
}

function checkLanguages(on) {
  test("it follows an ancestor's language or its own, and the site's words outrank both", async () => {
    onTestFinished(() => on.run(() => void (document.documentElement.lang = "en")));
    await on.show({ fen: "W:W:B1", words: { black: "Rot" } });
    await on.run(() => void (document.documentElement.lang = "de-AT"));
    await expect.poll(() => on.text(".message")).toBe("Rot gewinnt: Weiß hat keine Steine mehr");
    await on.run((board) => void (board.lang = "ja"));
    expect(await on.text(".message")).toBe("Rot wins: White has no pieces left");
    expect(await on.run((board) => board.words)).toMatchObject({
      "men-move-forward": "A man moves only forward",
      "must-capture": "A capture is compulsory: {moves}",
    });
  });

  test("a right-to-left page mirrors neither the board nor a move's numbers", async () => {
    await on.show({ lang: "ar", clock: "60", fen: "W:W32,35:B27,30,19" });
    await on.run((board) => void (board.parentNode.style.direction = "rtl"));
    await on.drag(32, 21);
    expect(await on.text(".message")).toMatch(/^الأولوية.*\u206635x13\u2069$/);
    const left = async (at) => (await on.page.locator(at).first().boundingBox()).x;
    expect(await left("[data-square='46']")).toBe(await left("dama-board"));
    expect(await violations(on.page)).toEqual([]);
  });
}

function checkResults(on) {
  test.each([
    ["board.game.play('28x19')", "White wins: Black has no pieces left"],
    ["board.game.resign('white')", "Black wins: White resigned"],
    ["board.game.timeOut('white')", "Black wins: White ran out of time"],
    ["board.fen = 'W:W:B1'", "Black wins: White has no pieces left"],
  ])("after %s the result is shown and said", async (code, result) => {
    await on.show({ fen: "W:W28:B23" });
    await on.run(`(board) => void (${code})`);
    expect([await on.text(".message"), await on.log()]).toEqual([result, []]);
    expect(await on.text("[role=status]")).toContain(result);
  });

  test("no result covers a diagram, or a game whose page has taken its end over", async () => {
    await on.show({ fen: "W:WK28:B", readonly: true });
    expect(await on.text(".message")).toBe("");
    await on.show({ fen: "W:W28:B23" });
    await on.run((board) => board.addEventListener("end", (event) => event.preventDefault()));
    await on.click(28, 19);
    await on.run((board) => void (board.flipped = true));
    expect([await on.text(".message"), await on.log()]).toEqual(["", ["28x19", "no-pieces"]]);
  });

  test.each([false, true])(
    "the result keeps clear of the winning piece, flipped: %s",
    async (flipped) => {
      await on.show({ fen: "W:W19:B13", flipped });
      await on.run((board) => void (board.style.width = "160px"));
      await on.click(19, 8);
      const boxes = [".message", "[data-square='8']"].map((at) =>
        on.page.locator(at).boundingBox(),
      );
      const [upper, lower] = (await Promise.all(boxes)).sort((a, b) => a.y - b.y);
      expect(upper.y + upper.height).toBeLessThan(lower.y);
    },
  );

  test("a player is not told of content security policies when the engine cannot start", async () => {
    await on.run(() => {
      window.TrueWorker = Worker;
      window.Worker = function () {
        return new window.TrueWorker("missing.js");
      };
    });
    onTestFinished(() => on.run(() => void (window.Worker = window.TrueWorker)));
    await on.show({ opponent: 1, side: "black" });
    await expect.poll(on.log).toEqual([expect.stringContaining("content security policy")]);
    expect(await on.text(".message")).toMatch(/^Dama could not go on: a part of it did not load/);
  });
}

function checkCaptures(on) {
  test("a drag or a click may go two landings of three, and a drag picks its way", async () => {
    for (const enter of [on.drag, on.click]) {
      await on.show({ fen: "W:W46:B41,32,23,1" });
      await enter(46, 28);
      expect(await on.marked("chosen")).toEqual([28, 37, 46]);
      await enter(...(enter === on.drag ? [28, 19] : [19]));
      expect(await on.log()).toEqual(["46x19"]);
    }
    await on.show({ fen: CIRCLE });
    await on.click(38, 18);
    expect(await on.log()).toEqual([expect.stringContaining("each landing")]);
    await on.drag(38, 29, 18);
    expect(await on.marked("chosen")).toEqual([18, 29, 38]);
  });

  test.each([
    ["russian", 1],
    ["brazilian", 0],
  ])("in %s, a man on the far row in mid-capture shows %i crowns", async (variant, kings) => {
    await on.show({ variant, fen: "W:Wb6:Bc7,e7,h2" });
    await on.click(9, 2);
    expect([await on.marked("chosen"), await on.count(".king")]).toEqual([[2, 9], kings]);
  });

  test("highlights tint their squares, and stay through a flip", async () => {
    await on.show({ highlights: [{ square: 46, color: "teal" }, { square: "28" }] });
    await on.run((board) => void (board.flipped = true));
    const boxes = ["rect[fill=teal]", "[data-square='46']"].map((at) =>
      on.page.locator(at).boundingBox(),
    );
    const [tint, square] = await Promise.all(boxes);
    expect([tint, await on.count("rect")]).toEqual([square, 2]);
  });
}

function checkPuzzles(on) {
  const step = (move, reply = null, ...others) => ({ move, others, reply });
  const PUZZLE = {
    setup: { variant: "english", fen: "B:W18,26,30:B7,10,19", moves: ["7-11"] },
    steps: [step("18-14", "10x17"), step("26-22", "17x26"), step("30x7")],
  };
  const DUAL = {
    setup: { variant: "english", fen: "W:WK14,K15:BK1" },
    steps: [step("15-10", "1-5", "14-10"), step("10-6")],
  };
  async function show(properties) {
    await on.show(properties);
    await on.run((board) => {
      board.addEventListener("wrong", ({ detail }) => log.push(`wrong ${detail.notation}`));
      board.addEventListener("solved", ({ detail }) =>
        log.push(detail === board.puzzle && "solved"),
      );
    });
  }
  const plies = () => on.run((board) => board.game.history().length);

  test("a puzzle puts a wrong move back, plays the defence, and says when it is solved", async () => {
    await show({ puzzle: PUZZLE, variant: "russian", opponent: 3, side: "black", clock: "60" });
    await on.drag(30, 25);
    expect([await on.text(".message"), await on.marked("chosen"), await plies()]).toEqual([
      "That move does not win",
      [],
      1,
    ]);
    expect(await on.run((board) => [board.takeBack(), board.remaining])).toEqual([false, null]);
    for (const [move, played] of [
      [[18, 14], 3],
      [[26, 22], 5],
      [[30, 7], 6],
    ]) {
      await on.click(...move);
      await expect.poll(plies).toBe(played);
    }
    expect((await on.log()).join()).toBe(
      "wrong 30-25,18-14,10x17,26-22,17x26,30x7,no-pieces,solved",
    );
    expect(await on.text(".message")).toBe("Solved");
  });

  test("another winning move solves a puzzle, which then takes no moves until it is taken back", async () => {
    await show({ puzzle: DUAL, lang: "nl" });
    await on.click(14, 10);
    await on.click(1, 5);
    expect([await on.log(), await on.text(".message")]).toEqual([["14-10", "solved"], "Opgelost"]);
    await on.run((board) => board.takeBack());
    expect([await on.text(".message"), await plies()]).toEqual(["", 0]);
    await on.click(15, 10);
    await expect.poll(plies).toBe(2);
    await on.run((board) => void (board.puzzle = { ...board.puzzle }));
    expect(await plies()).toBe(0);
  });

  test("a puzzle ends with null or another game, and one that is no solution is refused", async () => {
    await show({ puzzle: DUAL });
    await on.run((board) => void (board.puzzle = null));
    await on.click(32, 28);
    await on.click(19, 23);
    expect(await on.log()).toEqual(["32-28", "19-23"]);

    await show({ puzzle: DUAL });
    expect(await on.run((board) => ((board.game = board.game.clone()), board.puzzle))).toBe(null);
    await on.click(15, 19);
    expect(await on.log()).toEqual(["15-19"]);

    await expect(on.show({ puzzle: { ...DUAL, steps: [] } })).rejects.toThrow("a Solution with");
    await on.show({ puzzle: { ...DUAL, steps: [step("15-10", "1-2")] } });
    expect(await on.log()).toEqual([expect.stringContaining("1-2")]);
  });
}

export function checkFeatures(on) {
  for (const check of [
    checkClocks,
    checkPremoves,
    checkLanguages,
    checkResults,
    checkCaptures,
    checkPuzzles,
  ]) {
    check(on);
  }
}
