import { readFileSync } from "node:fs";
import { readPdn, writePdn } from "dama-engine/pdn";
import { beforeAll, expect, test } from "vitest";
import { ROOT, runNode } from "../helpers.js";

async function annotate(input, depth) {
  const args = [`${ROOT}build/checked/cli.js`, "annotate", "-", "--depth", String(depth)];
  const { stdout, status } = await runNode(args, { input });
  expect(status).toBe(0);
  return stdout;
}

/** A person's notes, most of which look like Dama's. */
const OWN = `[Annotator "Dama"][GameType "20"]
{Best line: 32-28} 1. 32-28 {[%eval 0.25]} 18-23? {Mistake. Better is 19-23.} 2. 37-32
{Blunder. Better is 38-32.} (2. 38-32 {my idea} 12-18) 12-18?? {Best line: 23-29} 3. 41-37 *
[GameType "21"][FEN "W:W18:B14"] {White wins} {Best line: 18x9} *`;

let deep, shallow;
beforeAll(async () => {
  [deep, shallow] = await Promise.all([annotate(OWN, 9), annotate(OWN, 1)]);
}, 120_000);

const notesOf = ({ comments, glyphs = [], variations = [] }) => ({ comments, glyphs, variations });
const placesOf = async (text) =>
  (await readPdn(text)).flatMap((game) => [game, ...game.moves].map(notesOf));

const fixture = (name) => readFileSync(`${ROOT}test/fixtures/${name}`, "utf8");
const joined = (text) => text.replaceAll(/\}\s+\{/g, " ");

async function expectKept(input, output) {
  const [before, after] = [await placesOf(input), await placesOf(output)];
  expect(after).toHaveLength(before.length);
  for (const [at, notes] of before.entries()) {
    for (const [kind, own] of Object.entries(notes)) {
      expect(after[at][kind].slice(0, own.length)).toEqual(own);
    }
  }
}

test("a person's notes stay first and whole, even those that look like Dama's", async () => {
  await expectKept(OWN, deep);
  const after = await placesOf(deep);
  expect(after.map(({ glyphs }) => glyphs)).toEqual([[], [], [2], [4], [4], [], []]);
});

test("a second run leaves nothing of the first: no comment, glyph or variation", async () => {
  expect(deep).not.toBe(shallow);
  const byAnother = (text) => text.replaceAll('[Annotator "Dama"]', '[Annotator "Club"]');
  expect(await annotate(deep + byAnother(deep), 1)).toBe(shallow + byAnother(shallow));
});

test("Dama knows its notes after another program has joined comments and wrapped lines", async () => {
  const plain = await annotate('[GameType "20"] 1. 32-28 18-23 {Own} 2. 37-32 12-18 *', 9);
  const saved = joined(plain).replaceAll(/(?<=Better|%dama) /g, "\r\n");
  expect(await annotate(saved, 9)).toBe(plain);
});

test("a note of Dama's that a person has edited or added to is theirs", async () => {
  const [game] = await readPdn(deep);
  const node = game.moves[2];
  const verdict = node.comments.findIndex((text) => text.includes("Refutation"));
  const edited = (node.comments[verdict] += " I saw this too late");
  const line = node.variations.at(-1);
  line.at(-1).comments.push("and White is fine");
  node.comments.push("Written later");
  const [{ moves }] = await readPdn(await annotate(writePdn([game]), 1));
  expect(moves[2].comments).toEqual(expect.arrayContaining([edited, "Written later"]));
  expect(moves[2].variations).toContainEqual(line);
  expect(moves[2].comments.filter((text) => text.startsWith("[%eval"))).toHaveLength(1);
});

test("a game has one mark, and its accuracy follows the latest run unless a person wrote it", async () => {
  expect(deep.match(/%dama/g)).toHaveLength(2);
  const [game] = await readPdn(deep);
  const [{ tags: fresh }] = await readPdn(shallow);
  expect(fresh.BlackAccuracy).not.toBe(game.tags.BlackAccuracy);
  game.tags.WhiteAccuracy = "12.3";
  const [{ tags }] = await readPdn(await annotate(writePdn([game]), 1));
  expect([tags.WhiteAccuracy, tags.BlackAccuracy]).toEqual(["12.3", fresh.BlackAccuracy]);
});

test("a game that was cut short or played on since is annotated as if for the first time", async () => {
  const cut = async (text) => {
    const [game] = await readPdn(text);
    return writePdn([{ ...game, moves: game.moves.slice(0, 1) }]);
  };
  const playedOn = (text) => text.replace("*", "7-12 *");
  for (const change of [cut, playedOn]) {
    expect(await annotate(await change(deep), 1)).toBe(await annotate(await change(OWN), 1));
  }
});

test("without its mark, all of a game's notes stay", async () => {
  const unmarked = deep.replaceAll(/\{\[%dama[^}]*\}/g, "");
  await expectKept(unmarked, await annotate(unmarked, 1));
});

test("in a file with a mark on every move, only Dama's own notes are replaced", async () => {
  const before = `[Event "Shot"][GameType "20"][Annotator "Dama"]
    {Best line: the one I found at home} 1. 32-28 {[%eval 0.25]} 18-23? {Mistake. Better is 19-23.}
    2. 37-32 {Blunder. Better is to look first} (2. 38-32 {my idea} 12-18)
    12-18?? {Best line: 23-29} 3. 41-37 *
    [Event "Problem"][GameType "21"][FEN "W:W18:B14"] {White wins} {Best line: take it} *`;
  const old = fixture("annotated-v2.pdn");
  expect(await annotate(old, 1)).toBe(await annotate(before, 1));
  expect(await annotate(joined(old), 1)).toBe(await annotate(joined(before), 1));
});

test("a file with no marks opens whole, and its old notes count as a person's", async () => {
  const old = fixture("annotated-v1.pdn");
  const once = await annotate(old, 9);
  await expectKept(old, once);
  expect((await placesOf(once))[4].variations).toHaveLength(1);
  expect(await annotate(once, 9)).toBe(once);
});
