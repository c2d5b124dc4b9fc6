import { readFileSync } from "node:fs";
import { readPdn, writePdn } from "dama-engine/pdn";
import { beforeAll, expect, test } from "vitest";
import { ROOT, runNode } from "./helpers.js";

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

test("a person's notes stay first and whole, even those that look like Dama's", async () => {
  const [before, after] = [await placesOf(OWN), await placesOf(deep)];
  expect(before).toHaveLength(7);
  for (const [at, notes] of before.entries()) {
    for (const [kind, own] of Object.entries(notes)) {
      expect(after[at][kind].slice(0, own.length)).toEqual(own);
    }
  }
  expect(after.map(({ glyphs }) => glyphs)).toEqual([[], [], [2], [4], [4], [], []]);
});

test("a second run leaves nothing of the first: no comment, glyph or variation", async () => {
  expect(deep).not.toBe(shallow);
  const byAnother = (text) => text.replaceAll('[Annotator "Dama"]', '[Annotator "Club"]');
  expect(await annotate(deep + byAnother(deep), 1)).toBe(shallow + byAnother(shallow));
});

test("Dama knows its notes after another program has joined comments and wrapped lines", async () => {
  const plain = await annotate('[GameType "20"] 1. 32-28 18-23 {Own} 2. 37-32 12-18 *', 9);
  const saved = plain.replaceAll(/\}\s+\{/g, " ").replaceAll(/(?<=Better|%dama) /g, "\r\n");
  expect(await annotate(saved, 9)).toBe(plain);
});

test("a note of Dama's that a person has edited or added to is theirs", async () => {
  const [game] = await readPdn(deep);
  const node = game.moves[2];
  const verdict = node.comments.findIndex((text) => text.includes("Refutation"));
  const edited = (node.comments[verdict] += " I saw this too late");
  const line = node.variations.at(-1);
  line.at(-1).comments.push("and White is fine");
  node.comments.push("Written after the mark");
  const [{ moves }] = await readPdn(await annotate(writePdn([game]), 1));
  expect(moves[2].comments).toEqual(expect.arrayContaining([edited, "Written after the mark"]));
  expect(moves[2].variations).toContainEqual(line);
  expect(moves[2].comments.filter((text) => text.startsWith("[%eval"))).toHaveLength(1);
});

test("a file annotated by release 0.1.0 gets new scores and verdicts, and loses no one's notes", async () => {
  const old = readFileSync(`${ROOT}test/fixtures/annotated-v1.pdn`, "utf8");
  const once = await annotate(old, 9);
  const [before, after] = [await placesOf(old), await placesOf(once)];
  const score = expect.stringMatching(/^\[%eval /);
  const verdict = expect.stringMatching(/^Blunder\. Better is \S+ Refutation/);
  expect(
    after.map(({ comments }) => comments.filter((text) => !text.startsWith("[%dama"))),
  ).toEqual([
    ["Best line: the one I found at home"],
    [score],
    ["Mistake. Better is 19-23.", score],
    ["Blunder. Better is to look first", score, verdict],
    ["Best line: 23-29", score, verdict],
    [score],
    ["Best line: take it", score, "White wins", "Best line: 18x9"],
    // Under another annotator's name, any score may be a person's.
    [],
    ["[%eval 0.10]", "[%eval -0.02]", score],
    ["Inaccuracy. Better is 23-19.", "[%eval -0.06]", score],
  ]);
  for (const [at, { glyphs, variations }] of before.entries()) {
    expect(after[at].glyphs).toEqual(glyphs);
    expect(after[at].variations.slice(0, variations.length)).toEqual(variations);
  }
  expect(after[4].variations).toHaveLength(1);
  expect(await annotate(once, 9)).toBe(once);
});
