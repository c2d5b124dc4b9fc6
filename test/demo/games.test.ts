// What the demo does with games, short of a browser.

import { readdirSync, readFileSync } from "node:fs";
import { readPdn } from "dama-engine/pdn";
import { afterEach, describe, expect, test, vi } from "vitest";
import { PageGame } from "../../demo/game/page-game.js";
import { exportOf, headingOf, searchFor } from "../../demo/game/words.js";
import { counted, LANGUAGES, t, useLanguage } from "../../demo/language.js";
import { fromVersion2 } from "../../demo/storage/migrate.js";
import { ROOT } from "../helpers.js";

const MASTERS = `[Event "Final"] [Date "1987.03.??"] [White "Bea"] [Black "Ada"] [Result "1-0"] [GameType "21"]
1. 11-15 22-18 2. 15x22 {A trade} 25x18 *`;
/** White is to win, but 13-9 loses. */
const PROBLEM = `[Event "Problem #1"] [Black ""] [White ""] [Result "0-1"] [GameType "21"] [FEN "W:W13:B5."] 0-1`;

const read = async (text) => (await readPdn(text))[0];
const ofFile = async (text) => PageGame.ofFile(await read(text));
const exported = async (pageGame) => read((await exportOf(pageGame)).text);
const reopened = (pageGame) => PageGame.open(JSON.parse(JSON.stringify(pageGame)));

/** Dama's moves come straight from the referee. */
function play(pageGame, ...moves) {
  for (const move of moves) {
    if (pageGame.isDamasTurn) pageGame.referee.move(pageGame.referee.game.turn, move);
    else pageGame.play(move);
    pageGame.follow();
  }
}

afterEach(() => {
  vi.useRealTimers();
  useLanguage("en");
});

describe("playing from here", () => {
  test("in a file's game makes a new one, with its own names and ending, and leaves the file's", async () => {
    const file = await ofFile(MASTERS);
    file.study.next();
    const own = await file.playFromHere({ side: "white", level: 3 });
    play(own, "23-19", "8-11");
    own.referee.resign("white");
    own.follow();
    expect(await exported(own)).toMatchObject({
      tags: { White: "You", Black: "Dama, level 3", Result: "1-0", Termination: "resignation" },
      setup: { fen: file.study.game.fen(), moves: ["23-19", "8-11"], ended: { resigned: "white" } },
    });
    expect((await exportOf(own)).text).not.toMatch(/Ada|Bea|Final|trade/);
    expect(await exported(file)).toEqual(await read(MASTERS));
  });

  test("a problem that Black goes on to win is exported as Black's win", async () => {
    const file = await ofFile(PROBLEM);
    const own = await file.playFromHere({ side: "white", level: 1 });
    for (const pageGame of [own, file]) {
      play(pageGame, "13-9", "5x14");
      expect((await exported(pageGame)).tags.Result).toBe("1-0");
    }
    expect(headingOf((await reopened(file)).toJSON()).result).toBe("0–1");
  });

  test("with the other colour credits none of the player's moves to Dama", async () => {
    const first = await PageGame.start({ variant: "english" }, { side: "black", level: 2 });
    play(first, "11-15", "23-19");
    const second = await first.playFromHere({ side: "white", level: 2 });
    expect(await exported(second)).toMatchObject({ tags: { White: "You" }, moves: [] });
    expect(await exported(first)).toMatchObject({ tags: { Black: "You" }, moves: [{}, {}] });
  });
});

describe("a game in play", () => {
  test("Undo takes back a resignation, and then a move each, which stay as a variation", async () => {
    const pageGame = await PageGame.start({ variant: "english" }, { side: "white", level: 2 });
    play(pageGame, "11-15", "23-19", "8-11");
    pageGame.referee.resign("white");
    pageGame.follow();
    expect(headingOf(pageGame.toJSON()).result).toBe("1–0");
    await pageGame.undo();
    expect([pageGame.end.length, headingOf(pageGame.toJSON()).result]).toEqual([3, ""]);
    await pageGame.undo();
    expect([pageGame.isLive, pageGame.pliesToUndo]).toEqual([true, undefined]);
    expect((await exportOf(pageGame)).text).toContain("1. 11-15 (1. 11-15 23-19 2. 8-11) *");
  });

  test("its clock runs on in storage, and a fallen flag is the result", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    const setup = { variant: "english", clock: { baseMs: 60_000 } };
    const pageGame = await PageGame.start(setup, { side: "white", level: 2 });
    play(pageGame, "11-15");
    vi.advanceTimersByTime(20_000);
    const again = await reopened(pageGame);
    expect(again.referee.remaining("white")).toBe(40_000);
    vi.advanceTimersByTime(40_000);
    expect(again.follow()).toBe(true);
    expect((await exported(again)).tags).toMatchObject({
      Result: "1-0",
      Termination: "time forfeit",
    });
  });
});

describe("files", () => {
  test("a search finds its words in any order, case and accent", () => {
    const tags = { White: "Müller, Bea", Black: "Ада", Date: "1987.03.01" };
    const finds = (query) => searchFor(query)(tags);
    expect(["", "bea muller", "1987 АДА, Müller"].map(finds)).toEqual([true, true, true]);
    expect(finds("bea 1988")).toBe(false);
  });

  test("an export is named after its game, in letters that any disk takes", async () => {
    const nameOf = async (text) => (await exportOf(await ofFile(text))).name;
    expect(await nameOf(MASTERS)).toBe("Ada - Bea Final 1987.03.pdn");
    expect(await nameOf(PROBLEM)).toBe("Problem #1.pdn");
    expect(await nameOf(`[White "a/b:c"] [GameType "20"] *`)).toBe("a b c.pdn");
    const own = await PageGame.start({ variant: "russian" }, { side: "white", level: 2 });
    expect((await exportOf(own)).name).toMatch(/^You - Dama, level 2 \d{4}-\d\d-\d\d\.pdn$/);
  });
});

describe("what the page of release 0.1.0 stored", () => {
  const samples = JSON.parse(readFileSync(`${ROOT}test/fixtures/page-storage-2.json`, "utf8"));

  async function upgraded(name) {
    const matches = await fromVersion2(JSON.parse(samples[name].stored));
    return Promise.all(matches.map(async (it) => Object.assign(await reopened(it), { was: it })));
  }

  test.each([
    ["played", ["12-16", "24-20"]],
    ["studied", ["11-15", "22-18", "15x22", "25x18", "8-11"]],
    ["position", ["9-13"]],
  ])("%s exports as it did, and keeps its place, its side and its review", async (name, line) => {
    const old = JSON.parse(samples[name].stored);
    const [pageGame, ...others] = await upgraded(name);
    expect([await exported(pageGame), others]).toEqual([await read(samples[name].exported), []]);
    expect(pageGame.was.study.game.toJSON().moves).toEqual(line);
    expect(pageGame.was.flipped).toBe(old.view.flipped);
    const { nodes, end, players } = pageGame.toJSON();
    expect([players, nodes[end][2].accuracy]).toEqual([old.match.players, old.match.accuracy]);
    const reviews = (saved) => saved.nodes.map(([, move, { review }]) => [move, review]);
    expect(reviews(pageGame.toJSON())).toEqual(reviews(old.match));
    expect(!pageGame.referee).toBe(name === "studied");
  });

  test("a file's game that was played on becomes the player's game and the file's", async () => {
    const [own, file] = await upgraded("playedOn");
    expect(await exported(file)).toEqual(await read(samples.playedOn.exported));
    expect(headingOf(file.toJSON()).players).toEqual([
      ["black", "Ada"],
      ["white", "Bea"],
    ]);
    expect(await exported(own)).toMatchObject({
      tags: { White: "You", Black: "Dama, level 2" },
      setup: { moves: ["23-19", "8-11"], ended: { resigned: "white" } },
    });
  });

  test("a problem keeps its moves, and is exported with the result that they have", async () => {
    const [pageGame] = await upgraded("problem");
    expect(await exported(pageGame)).toEqual(
      await read(samples.problem.exported.replace("0-1", "1-0")),
    );
  });
});

describe("the translations", () => {
  const source = (name) => readFileSync(`${ROOT}demo/${name}`, "utf8");
  const table = source("words.tsv");
  const [codes, ...rows] = table
    .trimEnd()
    .split("\n")
    .map((row) => row.split("\t"));

  test("have a phrase in each language for each row, with the same values", () => {
    const values = (text) =>
      text
        .match(/\{\w+\}/g)
        ?.sort()
        .join() ?? text.length > 0;
    expect(codes).toEqual(Object.keys(LANGUAGES));
    for (const row of rows)
      expect(row.map(values), row[0]).toEqual(codes.map(() => values(row[0])));
    useLanguage("ru", table);
    expect([t("After {move}", { move: "1. c3-d4" }), counted(1, "{n} moves")]).toEqual([
      "После 1. c3-d4",
      "ходов: 1",
    ]);
  });

  test("have a row for each phrase of the page, and no other", () => {
    const names = readdirSync(`${ROOT}demo`, { recursive: true }).filter((it) => /\.ts$/.test(it));
    const code = names.map(source).join();
    const page = source("index.html").replace(/\s+/g, " ");
    const said = [
      ...code.matchAll(/\bt\(\s*"([^"]+)"/g),
      ...page.matchAll(/> ?([^<> ][^<>]*[a-z][^<>]*?) ?</g),
      ...page.matchAll(/(?:aria-label|placeholder)="([^"]*[a-z][^"]*)"/g),
    ].map(([, text]) => text);
    const english = rows.map(([text]) => text);
    expect(new Set(said.filter((text) => !english.includes(text)))).toEqual(new Set(["Dama"]));
    expect(english.filter((text) => !said.includes(text) && !code.includes(`"${text}"`))).toEqual(
      [],
    );
  });
});
