// The demo page, as a player meets it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { createEngine, createGame } from "../../dist/node.js";
import { readPdn } from "../../dist/node-pdn.js";
import { demoOptions } from "../../scripts/lib/demo.js";
import { closing, sharedChromium } from "./browser.js";
import { DEMO_FOLDER, demoOn, sharedDemo } from "./demo.js";
import { handsOn, violations } from "./hands.js";
import { ROOT } from "./project.js";

beforeAll(() => build(demoOptions(DEMO_FOLDER)));
const demo = sharedDemo(sharedChromium());

const MARKUP = `<img src=x onerror="alert(1)"><b>x</b>`;
const BOTH = { "You play": "both" };
const CLUB = `[Event "Club night"] [Date "1987.03.??"] [White "Bea"] [Black "Ada"] [Result "1-0"] [GameType "21"]
1. 11-15 22-18 2. 15x22 {A trade} 25x18? (2... 26x17 {Also good} 3. 8-11) 1-0

[Event "Second"] [GameType "25"]
1. c3-d4 a1-h8 *`;

async function exported(name = /\.pdn$/) {
  await demo.pane("games");
  const [download] = await Promise.all([demo.page.waitForEvent("download"), demo.press("Export")]);
  expect(download.suggestedFilename()).toMatch(name);
  return readFileSync(await download.path(), "utf8");
}

async function resign() {
  await demo.page.click("#resign");
  await demo.page.click("#confirm-yes");
}

test("the page imports nothing but the package's entry points", () => {
  const files = readdirSync(join(ROOT, "demo"), { recursive: true }).filter((name) =>
    name.endsWith(".ts"),
  );
  const imported = files.flatMap((name) =>
    [...readFileSync(join(ROOT, "demo", name), "utf8").matchAll(/(?:from |import[ (])"(.*?)"/g)]
      .map(([, path]) => (path.startsWith(".") ? join(name, "..", path) : path))
      .filter((path) => !files.includes(path.replace(/js$/, "ts"))),
  );
  const entries = ["", "/board", "/pdn", "/play", "/review", "/study", "/viewer"].map(
    (entry) => `dama-engine${entry}`,
  );
  expect([...new Set(imported)].sort()).toEqual(entries);
});

test("a whole game is played against Dama by clicks, and its opening needs only its variant", async () => {
  demo.site.sent.length = 0;
  await demo.start({ Variant: "english", level: "8" });
  const game = await createGame({ variant: "english" });
  let downloaded;
  while (!game.outcome()) {
    if (game.history().length === 4) downloaded = demo.site.sent.join();
    if (game.turn === "black") await demo.click(...game.play(game.moves()[0]).path);
    else
      game.play(
        await demo.page.textContent(`#moves .list > .move >> nth=${game.history().length}`),
      );
  }
  await demo.shows("#status", /^Dama wins$/);
  await demo.shows("#detail", /^You have no (pieces|move) left$/);
  expect(await demo.moves()).toEqual(game.history().map((move) => move.notation));
  expect(downloaded.match(/pdn|review|\w+-(wasm|net)/g)).toEqual(["english-wasm", "english-net"]);
  const text = await exported(/^You - Dama, level 8 /);
  expect(text).toMatch(/White "Dama, level 8"[^]*Black "You"[^]*Result "0-1"/);
  await demo.shows("#saved-games .players", /^You \(Black\) 0–1 Dama/);
});

describe("every refusal says why", () => {
  test("a drag onto a light square, of Dama's piece, backward, or after the end", async () => {
    await demo.drag(32, -27);
    await demo.shows("#notice", "dark squares");
    await demo.drag(19, 23);
    await demo.shows("#notice", "Black's, and it is White's turn");
    await demo.drag(32, 23);
    await demo.shows("#notice", "one square");
    await resign();
    await demo.shows("#detail", "You resigned");
    await demo.drag(32, 28);
    await demo.shows("#notice", "The game is over");
  });

  test("house rules that contradict each other, in the form's own words", async () => {
    await demo.page.click("#new-game");
    await demo.choose({ Variant: "english", "A flying king lands": '"adjacent"' });
    await demo.shows("#setup-notice", /^Kings do not fly here. Set “Kings fly”/);
    await demo.choose({ "Kings fly": "true", Giveaway: "true", "A blocked player": '"draws"' });
    await demo.shows("#setup-notice", /^In giveaway a blocked player wins/);
    await demo.choose({ Giveaway: "" });
    await demo.shows("#title", "English draughts (checkers) · house rules");
  });

  test("markup in a move, a FEN or a file shows as text", async () => {
    await demo.type(MARKUP);
    await demo.shows("#notice", "<img src=x");
    await demo.pane("position");
    await demo.page.fill("#fen", MARKUP);
    await demo.press("Set up");
    await demo.shows("#fen-notice", "<img src=x");
    await demo.pane("games");
    await demo.press("Paste PDN…");
    await demo.page.fill(
      "#pdn-text",
      `[White "<b>x</b>"]\n[GameType "20"]\n{${MARKUP}} 1. 32-28 *`,
    );
    await demo.press("Open");
    await demo.shows("#players", "<b>x</b>");
    await demo.shows(".comment", MARKUP);
    expect(await demo.page.locator("b, img[onerror]").count()).toBe(0);
  });
});

describe("nothing is lost", () => {
  test("a second tab follows the game, and one that has missed moves overwrites none", async () => {
    await demo.start(BOTH);
    await demo.type("32-28");
    const other = demoOn(closing(await demo.page.context().newPage()));
    await other.page.addInitScript(() =>
      addEventListener("storage", (event) => window.isAsleep && event.stopImmediatePropagation()),
    );
    await other.page.goto(demo.url);
    await other.shows("#status", "Black to move");
    await demo.type("18-23");
    await expect.poll(other.moves).toEqual(["32-28", "18-23"]);

    await other.page.evaluate(() => (window.isAsleep = true));
    await demo.type("38-32");
    await expect
      .poll(() => other.page.evaluate(() => JSON.stringify(localStorage)))
      .toContain("38-32");
    await other.press("Flip");
    await other.type("31-26");
    await demo.reload();
    expect(await demo.moves()).toEqual(["32-28", "18-23", "38-32"]);
    await demo.pane("games");
    await expect.poll(() => demo.page.locator("#saved-games .game").count()).toBe(2);
  });

  test("a bad file changes nothing, and a new game leaves a way back", async () => {
    await demo.start(BOTH);
    await demo.type("32-28");
    await demo.openFile(readFileSync(join(ROOT, "docs/demo.png")), "photo.png");
    await demo.shows("#pdn-notice", /^“photo.png” holds no game/);
    await demo.openFile(`[FEN "W:W99:B1"]\n1. 32-28 *`);
    await demo.shows("#pdn-notice", /holds no game[^]*Line 1: 99 is not a square/);
    expect(await demo.moves()).toEqual(["32-28"]);

    await demo.start({ Variant: "russian", ...BOTH });
    expect(await demo.moves()).toEqual([]);
    await demo.page.click("#saved-games .game:has-text('International')");
    await expect.poll(demo.moves).toEqual(["32-28"]);
  });

  test("Undo, and a move in an earlier position, leave variations", async () => {
    await demo.type("32-28");
    await demo.shows("#detail", /^Dama played/);
    const played = await demo.moves();
    await demo.press("Undo");
    expect([await demo.moves(), (await demo.variations()).length]).toEqual([[], 2]);
    await demo.click(31, 26);
    await demo.shows("#detail", /^Dama played/);
    await demo.press("First position");
    await demo.drag(35, 30);
    await demo.shows("#notice", "This is a variation");
    await demo.reload();
    await demo.shows("#status", "After 1. 35-30");
    expect(await demo.variations()).toEqual([`1. ${played[0]}`, played[1], "1. 35-30"]);
    await demo.press("Delete variation");
    await demo.press("Delete");
    await expect.poll(demo.variations).toHaveLength(2);
    await demo.press("Return to the game");
    await demo.shows("#status", "Your move");
    expect(await demo.moves()).toEqual(["31-26", expect.any(String)]);
  });

  test("moves tried in a file's game keep its rest, names, notes and list over a reload", async () => {
    await demo.openFile(CLUB);
    await demo.shows("#status", "At the start");
    await demo.click(9, 14);
    await demo.page.keyboard.press("ArrowUp");
    await demo.page.keyboard.press("End");
    await demo.click(8, 11);
    await demo.reload();
    await demo.page.click("#file-games .game:has-text('Second')");
    await demo.shows("#pdn-notice", /^Line 5: /);
    await demo.page.click("#file-games .game:has-text('Ada')");
    await demo.shows("#status", "After 3. 8-11");

    const [[before], [after]] = await Promise.all(
      [CLUB, await exported()].map((pdn) => readPdn(pdn)),
    );
    const tried = [after.moves[0].variations.pop(), after.moves[3].variations.pop()];
    expect(tried.map((line) => line.map(({ move }) => move.notation))).toEqual([
      ["9-14"],
      ["25x18", "8-11"],
    ]);
    expect(after).toEqual(before);
  });

  test("a double click on “Play from here” does not resign", async () => {
    await demo.type("32-28");
    await demo.shows("#detail", /^Dama played/);
    await demo.press("First position");
    await demo.page.dblclick("#resume");
    await demo.page.dblclick("#setup .primary");
    await demo.shows("#status", "Your move");
    expect(await demo.page.locator("dialog[open]").count()).toBe(0);
    await demo.pane("games");
    expect(await demo.page.locator("#saved-games .result").allTextContents()).toEqual(["vs", "vs"]);
    await demo.shows("#saved-games li:last-child", "1 move ");
  });

  test("what version 1 stored opens whole, and what cannot be read is left alone", async () => {
    const samples = JSON.parse(
      readFileSync(join(ROOT, "test/fixtures/page-storage-1.json"), "utf8"),
    );
    const reopen = async (text) => {
      await demo.page.evaluate((saved) => localStorage.setItem("dama-demo", saved), text);
      await demo.reload();
    };
    const topLeft = () => demo.page.locator("#board .name").first().textContent();
    await reopen(samples.played);
    await demo.reload();
    await demo.shows("#detail", "You resigned");
    await demo.shows("#players", /^Dama, level 7 \(White\) 2–0 You \(Black\)$/);
    expect([await demo.moves(), await topLeft()]).toEqual([["34-30", "16-21", "32-28"], "50"]);
    await demo.press("Undo");
    await demo.shows("#status", "Your move");

    await reopen(samples.opened);
    await demo.shows("#status", "After 2. 15x22");
    expect(await topLeft()).toBe("1");
    expect(await readPdn(await exported())).toEqual([JSON.parse(samples.opened).source]);

    await reopen("{");
    await demo.shows("#notice", "could not be read");
    expect(await demo.page.evaluate(() => localStorage.getItem("dama-demo"))).toBe("{");
  });
});

test("what version 2 stored opens where it was left, and each game is listed with its result", async () => {
  const file = readFileSync(join(ROOT, "test/fixtures/page-storage-2.json"), "utf8");
  await demo.page.evaluate((samples) => {
    localStorage.removeItem(`dama-game:${sessionStorage.getItem("dama-tab")}`);
    for (const { id, stored } of Object.values(samples)) localStorage[`dama-game:${id}`] = stored;
    sessionStorage.setItem("dama-tab", samples.playedOn.id);
  }, JSON.parse(file));
  await demo.reload();
  await demo.shows("#detail", "You resigned");
  await demo.pane("games");
  const listed = () => demo.page.locator("#saved-games .players").allTextContents();
  const [own, club] = ["Dama, level 2 (Black) 1–0 You (White)", "Ada (Black) 1–0 Bea (White)"];
  const all = [club, club, "Black 0–1 White", "Black vs White", own, own];
  await expect.poll(async () => (await listed()).sort()).toEqual(all);
  await demo.reload();
  await demo.page.click("#saved-games .game:has-text('house rules')");
  await demo.shows("#status", "After 1… 24-20");
  expect((await listed()).sort()).toEqual(all);
});

test("“Play from here” in one's own game offers the same colour, whoever is to move", async () => {
  await demo.type("32-28");
  await demo.shows("#detail", /^Dama played/);
  await demo.press("Previous move");
  await demo.playFromHere({});
  await demo.shows("#players", /^You \(White\) vs Dama/);
  await demo.shows("#detail", /^Dama played/);
  expect(await demo.moves()).toHaveLength(1);
});

test("the page makes room for a board that is not square, in play and in the editor", async () => {
  const ratioOf = async (id) => {
    const { width, height } = await demo.page.locator(id).boundingBox();
    expect(await demo.page.locator(`${id} .board`).boundingBox()).toMatchObject({ width, height });
    return (width / height).toFixed(2);
  };
  await demo.start({ Variant: "spantsiretti", ...BOTH });
  expect(await ratioOf("#board")).toBe("1.25");
  await demo.pane("position");
  await demo.press("Edit the position");
  await demo.page.selectOption("#editor-variant", "turkish");
  await expect.poll(() => ratioOf("#editor-board")).toBe("1.00");
  await demo.page.click("#editor-cancel");
  expect(await ratioOf("#board")).toBe("1.25");
});

test("a game of Dameo is exported and opened again, and refuses a rule of dark squares", async () => {
  await demo.page.click("#new-game");
  await demo.choose({ Variant: "dameo", ...BOTH, "Third repetition": '"space"' });
  await demo.shows("#setup-notice", /^Space is not counted on this board/);
  await demo.choose({ "Third repetition": "" });
  await demo.shows("#title", /^Dameo$/);
  await demo.type("c1-c4", "a8-d5");
  await demo.openFile(await exported());
  await demo.shows("#file-name", /1 game$/);
  expect(await demo.page.textContent("#title")).toMatch(/^Dameo/);
  expect(await demo.moves()).toEqual(["c1-c4", "a8-d5"]);
});

test("a clock runs over a reload, and a fallen flag ends the game", async () => {
  await demo.start({ Clock: "180+2" });
  await demo.shows("#white-clock", "White 3:00");
  await demo.type("32-28");
  await demo.shows("#detail", /^Dama played/);
  await demo.reload();
  await demo.shows("#white-clock.running", /^White [23]:\d\d$/);
  await demo.page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 200_000;
  });
  await demo.shows("#detail", "You ran out of time");
  expect(await demo.page.textContent("#white-clock")).toBe("White 0:00");
});

test("a language is chosen for the page and the board, and is kept", async () => {
  await demo.page.selectOption("#language", "nl");
  await demo.shows("#status", "Jij bent aan zet");
  await demo.type("32-23");
  await demo.shows("#notice", "Een schijf gaat één veld");
  await resign();
  await demo.reload();
  await demo.shows("#detail", "Wit gaf op");
  await demo.page.selectOption("#language", "ar");
  await demo.shows("#new-game", "مباراة جديدة");
  expect(await demo.page.getAttribute("html", "dir")).toBe("rtl");
  await demo.page.selectOption("#language", "en");
  await demo.shows("#new-game", "New game");
});

test("Dama moves only when asked to, and not as the form's choices are passed through", async () => {
  await demo.setUp("B:W28,32:B12,13");
  await demo.shows("#status", "Black to move");
  await demo.page.click("#resume");
  await demo.page.focus("#side");
  await demo.keys("ArrowDown", "ArrowDown", "ArrowUp");
  expect([await demo.moves(), demo.page.workers()]).toEqual([[], []]);
  await demo.choose({});
  await demo.shows("#detail", /^Dama played 1[23]-/);
});

describe("the status is true", () => {
  test("a failed download is said, and tried again on request", async () => {
    await demo.page.route("**/*-net-*", (route) => route.abort());
    await demo.type("32-28");
    await demo.shows("#status", "Dama could not move");
    await demo.shows("#notice", "did not load");
    await demo.drag(31, 26);
    await demo.shows("#notice", "It is Dama's turn");
    await demo.page.unroute("**/*-net-*");
    await demo.press("Try again");
    await demo.shows("#detail", /^Dama played/);
  });

  test("a win says who won, and why", async () => {
    await demo.setUp("W:W38,41,47:B22,23,32,33,36");
    await demo.playFromHere({});
    await demo.drag(38, 27, 18, 29, 38);
    await demo.shows("#status", /^You win$/);
    await demo.shows("#detail", /^Dama has no move left$/);
  });

  test("a draw says which count ran out", async () => {
    await demo.setUp("W:WK50,K47:BK1");
    await demo.type(..."47-42 1-7 42-48 7-2 48-43 2-8 43-49 8-3 49-44 3-9".split(" "));
    await demo.shows("#status", /^Drawn$/);
    await demo.shows("#detail", /^5 moves each with 2 kings against 1 king/);
  });

  test("a heading and a list put the first mover first, and a result has no forecast beside it", async () => {
    await demo.openFile(CLUB);
    await demo.shows("#players", /^Ada \(Black\) 1–0 Bea \(White\)$/);
    await demo.shows(
      "#file-games li",
      /^Ada \(Black\) 1–0 Bea \(White\) No. 1 · Club night · 1987.03$/,
    );
    await demo.page.click("#file-games .game");
    await demo.pane("moves");
    await demo.page.check("#analyse");
    await demo.shows("#forecast", /^Forecast (Even|\w+ leads by)/);
    expect(await demo.page.isVisible("#forecast")).toBe(true);
    await demo.keys("End");
    await demo.shows("#status", /^Black wins$/);
    await demo.shows(".effort", /^depth/);
    expect(await demo.page.locator("#forecast:visible, #bar:visible").count()).toBe(0);
  });
});

describe("study", () => {
  test("a file's variations and the whole best line are stepped through", async () => {
    await demo.openFile(CLUB);
    await demo.pane("moves");
    await demo.press("2… 26x17");
    await demo.keys("ArrowRight");
    await demo.shows("#status", "After 3. 8-11");

    await demo.page.check("#analyse");
    const line = demo.page.locator(".best-line button");
    await expect.poll(() => line.count()).toBeGreaterThan(7);
    await line.nth(6).click();
    await demo.page.uncheck("#analyse");
    await demo.shows("#status", /^After 6… /);
    await demo.keys("ArrowLeft");
    await demo.shows("#status", /^After 6\. /);
  });

  test("analysis goes on until it is stopped, and Flip does not start it again", async () => {
    await demo.page.check("#analyse");
    await demo.shows(".effort", /^depth \d+/);
    await demo.press("Go deeper");
    const depth = async () => Number(/\d+/.exec(await demo.page.textContent(".effort")));
    await expect.poll(depth).toBeGreaterThan(await depth());
    await demo.page.evaluate(() => {
      const { postMessage } = Worker.prototype;
      window.orders = 0;
      Worker.prototype.postMessage = function (...message) {
        window.orders++;
        postMessage.apply(this, message);
      };
    });
    await demo.press("Flip");
    await demo.press("Hint");
    await demo.shows("#notice", /^Hint: 3\d-\d\d$/);
    expect(await demo.page.locator("#board polyline").count()).toBe(1);
    expect(await demo.page.evaluate(() => window.orders)).toBe(0);
    await demo.press("Stop");
    expect(await demo.page.evaluate(() => window.orders)).toBeGreaterThan(0);
    await demo.shows(".effort", /^depth \d+$/);
  });

  test("a hint is given once, and stays while the analysis goes on", async () => {
    await demo.page.evaluate(() => {
      window.hints = new Set();
      const notice = document.getElementById("notice");
      const note = () => notice.textContent && window.hints.add(notice.textContent);
      new MutationObserver(note).observe(notice, { childList: true });
      document.getElementById("analyse").click();
      document.getElementById("hint").click();
    });
    await demo.shows("#notice", /^Hint: /);
    await demo.shows(".effort", /^depth \d+$/);
    expect(await demo.page.evaluate(() => window.hints.size)).toBe(1);
    expect(await demo.page.locator("#board polyline").count()).toBe(1);
  });

  test("a file is searched, read in the encoding that is chosen, and warns beside its game", async () => {
    const game = (name) => `[White "${name}"] [Black "Bea"] [GameType "20"]\n1. 32-28 19-30 *\n\n`;
    await demo.openFile(Buffer.from(game("Ada").repeat(9) + game("Dvo\xf8\xe1k"), "latin1"));
    await demo.page.selectOption("#pdn-encoding", "windows-1250");
    await demo.page.waitForSelector("#file-games :text('Dvořák')");
    await demo.page.fill("#pdn-filter", "bea nobody");
    await demo.page.waitForSelector("#pdn-none");
    await demo.page.fill("#pdn-filter", "bea dvorak");
    await demo.shows("#file-games", /^Dvořák \(White\) vs Bea \(Black\) No. 10 · 1 warning$/);
    await demo.page.click("#file-games .game");
    await demo.shows("#players", "Dvořák");
    await demo.pane("moves");
    await demo.reload();
    await demo.shows("#warnings:visible", /^Line 29: illegal move "19-30"/);
  });

  test("a FEN is set up in the variant that is chosen beside it", async () => {
    await demo.setUp("W:WK27,K23:BK28,12", "english");
    await demo.shows("#title", "English draughts");
    expect(await demo.page.inputValue("#fen")).toBe("W:WK23,K27:B12,K28");
  });

  test("a file that names no variant is read as the one that the user says", async () => {
    await demo.openFile(
      `[Event "One"] [FEN "W:WK27,K23:BK28,12."] *\n\n[Event "Two"] [FEN "B:W13:B6"] *`,
    );
    await demo.shows("#pdn-unnamed:not([hidden])", "names no variant");
    await demo.page.selectOption("#pdn-variant", "english");
    await demo.shows("#title", "English draughts (checkers) · One");
    await demo.page.click("#file-games .game:has-text('Two')");
    await demo.shows("#title", "English draughts (checkers) · Two");
  });

  test("a position is set up piece by piece, and what is proven is said", async () => {
    const editor = handsOn(demo.page, "#editor-board");
    await demo.pane("position");
    await demo.press("Edit the position");
    await demo.press("Flip");
    await demo.shows("#editor-board .name", "50");
    await demo.press("Clear");
    await demo.press("Done");
    await demo.shows("#editor-notice", "at least one piece");
    for (const [piece, squares] of [
      ["White king", [2, 3, 3]],
      ["White man", [6]],
      ["Black king", [50]],
    ]) {
      await demo.page.getByLabel(piece, { exact: true }).check();
      await editor.click(...squares);
    }
    expect(await violations(demo.page)).toEqual([]);
    await demo.press("Done");
    await demo.page.check("#analyse");
    expect(await demo.page.inputValue("#fen")).toBe("W:WK2,6:BK50");
    await demo.shows("#board .name", "50");
    await demo.shows("#score", /^White can win/);
    await demo.setUp("W:WK50:BK2");
    await demo.shows("#score", /^A draw with best play$/);
  });

  test("a review gives accuracies, marks a blunder with the better line, and is found again", async () => {
    const file = `[GameType "21"] [FEN "B:W13:BK14"]\n1. 14-9! 13x6 *`;
    await demo.openFile(file);
    await demo.press("Review game");
    await demo.shows(".accuracy", /^Black · \d+% accurate · blunders: 1\nWhite · had no choice/);
    expect((await demo.page.getAttribute(".graph .white", "d")).match(/M/g)).toHaveLength(2);
    await demo.openFile(CLUB);
    await demo.reload();
    await demo.openFile(file, "again.pdn");
    await demo.shows("#file-games", "reviewed");
    expect(await demo.moves()).toEqual(["14-9! ??", "13x6"]);
    expect(await demo.variations()).not.toEqual([]);
    await demo.keys("ArrowRight");
    await demo.shows("#detail", /^Blunder. Best was 14-/);
  });

  test("a reviewed game offers its puzzles, which leave the game as it is", async () => {
    await demo.openFile(`[GameType "21"] [FEN "B:W18,26,30:B7,10,19"]\n1. 7-11 30-25 *`);
    expect(await demo.page.isVisible("#puzzles-open")).toBe(false);
    await demo.press("Review game");
    await demo.press("Puzzles");
    await demo.shows("#puzzle-notice", "White to move and win");
    await demo.shows("#puzzles-title", "Puzzle 1 of 1");
    const board = handsOn(demo.page, "#puzzle-board");
    await demo.page.click("#puzzle-hint");
    expect(await demo.page.$eval("#puzzle-board", (it) => it.highlights)).toEqual([{ square: 18 }]);
    for (const [from, to] of [
      [18, 14],
      [26, 22],
      [30, 7],
    ]) {
      await expect.poll(() => board.marked("movable")).toContain(from);
      await board.click(from, to);
    }
    await demo.shows("#puzzle-board .message", "Solved");
    await demo.page.click("#puzzle-done");
    expect(await demo.moves()).toHaveLength(2);
  });

  test("the benchmark counts perft as published, and searches", async () => {
    await demo.pane("position");
    await demo.page.click("summary:has-text('Speed')");
    await demo.press("Run perft and the benchmark");
    await demo.shows(
      "#bench-results",
      /Perft 9: 41,022,423 leaves.*\nSearch: depth \d+ .* nodes\/s/,
    );
  });

  test("the benchmark keeps to house rules, and can be stopped", async () => {
    const rules = { capture: "optional" };
    await demo.start({ "Capturing is": '"optional"', ...BOTH });
    await demo.pane("position");
    await demo.page.click("summary:has-text('Speed')");
    await demo.press("Run perft and the benchmark");
    await demo.shows("#bench-results", /house rules, from the start\nPerft/);
    const [, depth, leaves] = /Perft (\d+): (\S+)/.exec(
      await demo.page.textContent("#bench-results"),
    );
    const engine = await createEngine();
    const { nodes } = await engine.perft({ variant: "international", rules }, Number(depth));
    await engine.dispose();
    expect(leaves).toBe(nodes.toLocaleString("en"));

    await demo.shows("#bench", /^Run/);
    await demo.page.$eval("#bench", (button) => [button.click(), button.click()]);
    await demo.shows("#bench-results", /start\nStopped$/);
    await expect.poll(() => demo.page.workers()).toEqual([]);
  });
});

test.each([
  [1280, 800, "light", "games"],
  [390, 720, "dark", "analysis"],
  [844, 390, "light", "position"],
])(
  "at %ix%i, %s, all is in view at once, and axe finds nothing",
  async (width, height, colorScheme, pane) => {
    const { page } = demo;
    await page.check("#analyse");
    await demo.type("32-28");
    await demo.shows("#detail", /^Dama played/);
    await demo.shows("#score", /\w/);
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    const parts = "#board, #score, #status, #new-game, #moves .move, .controls button:visible";
    const boxes = await page
      .locator(parts)
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));
    expect(boxes).toHaveLength(14);
    const isOut = (box) =>
      !box.width || box.x < 0 || box.y < 0 || box.right > width || box.bottom > height;
    expect(boxes.filter(isOut)).toEqual([]);
    expect(
      (await page.locator("#board .square").first().boundingBox()).width,
    ).toBeGreaterThanOrEqual(38);
    const name = await page.$eval("#board .name", (it) => ({
      size: parseFloat(getComputedStyle(it).fontSize),
      layer: Number(getComputedStyle(it.parentElement).zIndex),
    }));
    expect(name.size).toBeGreaterThanOrEqual(11);
    expect(name.layer).toBeGreaterThan(1);

    expect(await violations(page)).toEqual([]);
    await demo.pane(pane);
    expect(await violations(page)).toEqual([]);
    if (pane === "games") await page.click("#new-game");
    if (pane === "games") expect(await violations(page)).toEqual([]);
  },
);
