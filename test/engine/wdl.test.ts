import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as dama from "dama-engine";
import { expect, onTestFinished, test } from "vitest";
import { selfPlay } from "../../scripts/lib/self-play.js";
import { fittedWdl } from "../../src/engine/wdl.js";
import { sharedEngine } from "../helpers.js";

const shared = sharedEngine({ worker: false, hashMb: 1 });
const SCORES = [-21_000, -20_000, -500, -100, -30, -1, 0, 1, 30, 100, 500, 20_000, 21_000];

test.each(Object.keys(dama.VARIANTS))(
  "in %s the shares add up to 1, and a higher score is never worse, whatever the material",
  (variant) => {
    const materials = [2, 5, 12, 24, 40].flatMap((pieces) =>
      [0, 1, pieces].map((kings) => ({ pieces, kings })),
    );
    for (const material of materials) {
      const all = SCORES.map((score) => fittedWdl(variant, { ...material, score }));
      for (const { win, draw, loss } of all) {
        expect(Math.min(win, draw, loss)).toBeGreaterThanOrEqual(0);
        expect(win + draw + loss).toBeCloseTo(1, 12);
      }
      const wins = all.map(({ win }) => win);
      expect(wins).toEqual(wins.toSorted((a, b) => a - b));
      expect(wins).toEqual(all.map(({ loss }) => loss).reverse());
      expect(wins.at(-2)).toBeGreaterThan(0.9);
    }
  },
);

test.each(Object.keys(dama.VARIANTS))(
  "in %s a table's win that a count may cut short is likely but not certain, and never lost",
  (variant) => {
    for (const score of [20_001, 23_999]) {
      const wdl = fittedWdl(variant, { score, pieces: 4, kings: 4 });
      expect(wdl).toEqual({ win: 0.99, draw: 0.01, loss: 0 });
    }
  },
);

// The shares are those that bench/calibration.ts measured.
test.each([
  ["english", 39 / 40],
  ["international", 39 / 40],
  ["russian", 40 / 40],
])("the start of %s has a draw share within 10 points of self-play's", async (variant, drawn) => {
  await shared.engine.clear();
  const { wdl } = await shared.engine.search({ variant }, { nodes: 800_000 });
  expect(Math.abs(wdl.draw - drawn)).toBeLessThanOrEqual(0.1);
});

test("a man ahead wins more often in English than in Frisian, and breakthrough has no draws", () => {
  const manAhead = { score: 100, pieces: 23, kings: 0 };
  expect(fittedWdl("english", manAhead).win).toBeGreaterThan(0.9);
  expect(fittedWdl("english", manAhead).win).toBeGreaterThan(fittedWdl("frisian", manAhead).win);
  expect(fittedWdl("breakthrough", { ...manAhead, score: 0 }).draw).toBeLessThan(0.02);
});

test.each([
  ["brazilian", undefined, "brazilian"],
  ["pool", { majorityCapture: true }, "pool"],
  ["english", { giveaway: true }, "poddavki"],
  ["poddavki", { giveaway: false }, "russian"],
])("%s with the house rules %j has the wdl of %s", async (variant, rules, model) => {
  const position = { variant, rules, fen: "W:W21-23,K30:B5-9,K2" };
  const { lines } = await shared.engine.search(position, { depth: 2, multiPv: 2 });
  expect(lines).toHaveLength(2);
  for (const { score, wdl } of lines) {
    expect(wdl).toEqual(fittedWdl(model, { score, pieces: 10, kings: 2 }));
  }
});

test("a proven result has all of wdl", async () => {
  const { wdl } = await shared.engine.search(
    { variant: "english", fen: "W:W18:B14" },
    { depth: 3 },
  );
  expect(wdl).toEqual({ win: 1, draw: 0, loss: 0 });
});

test("self-play resumes from half a line to the same games, and drops another engine's", async () => {
  const dir = mkdtempSync(join(tmpdir(), "dama-wdl-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const run = { variant: "russian", seed: 1, games: 5, nodes: 50, openings: [5, "best"], dir };
  const games = await selfPlay(dama, run);
  expect(games.flatMap(({ samples }) => samples).length).toBeGreaterThan(50);

  const file = join(dir, "russian-5best-seed1-nodes50.jsonl");
  const whole = readFileSync(file, "utf8");
  for (const left of [whole.slice(0, -10), whole.replaceAll('"kings":0', '"kings":9')]) {
    writeFileSync(file, left);
    expect(await selfPlay(dama, run)).toEqual(games);
    expect(readFileSync(file, "utf8")).toBe(whole);
  }
});

test("self-play takes no sample from a win that a count may cut short", async () => {
  const dir = mkdtempSync(join(tmpdir(), "dama-wdl-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  let searches = 0;
  const search = async (game) => ({
    move: game.moves()[0],
    score: searches++ % 2 ? 21_000 : 50,
    proven: null,
    winIn: null,
  });
  const engine = { search, clear() {}, dispose() {} };
  const run = { variant: "english", seed: 1, games: 1, nodes: 1, openings: ["best"], dir };
  const [{ samples }] = await selfPlay({ ...dama, createEngine: async () => engine }, run);
  expect(new Set(samples.map(({ score }) => score))).toEqual(new Set([50]));
});
