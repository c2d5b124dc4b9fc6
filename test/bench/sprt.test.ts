import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, createGame } from "dama-engine";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { Pool } from "../../bench/sprt/pool.js";
import { runPairs } from "../../bench/sprt/run.js";
import { measureSpeed } from "../../bench/sprt/speed.js";
import { Adjudicator } from "../../scripts/tune/adjudicator.js";
import { seededRandom } from "../../src/match/random.js";
import { script } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("npm run sprt", () => {
  const sprt = (line, options?) =>
    script(
      "bench/sprt.ts",
      ["--dir", folder, ...`--variant english --equal-nodes --nodes 200 ${line}`.split(" ")],
      options,
    );

  test("stops at a verdict, after the same games on any number of jobs", async () => {
    const { stdout, status } = await sprt("--a odds=4 --b net=material --sprt 0,50 --jobs 1");
    expect(status).toBe(0);
    expect(stdout).toMatch(/A at 800 nodes against B at 200\n.*\n50 Elo accepted against 0\n$/s);
    expect((await sprt("--a odds=4 --b net=material --sprt 0,50 --jobs 2")).stdout).toBe(stdout);
  });

  test("finds like players level in every pair", async () => {
    expect((await sprt("--games 6 --jobs 1")).stdout).toMatch(/6 games, Elo 0\.0 .*: 0 0 3 0 0;/s);
  });

  test.each([
    ["--a depth=3", /"depth=3" is not a setting\n.*\n +build=/],
    ["--b odds=0", /odds must be/],
    ["--sprt 5", /--sprt must be two different numbers/],
  ])("refuses %s", async (flags, why) => {
    expect(await sprt(flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
  });
});

test("a pool gives distinct openings of the lead asked for, and the same again from its file", async () => {
  const own = join(folder, "pool");
  const takeFrom = async (library) => {
    const pool = new Pool(library, { variant: "international" }, 1, own);
    const fens = [];
    for (let count = 0; count < 9; count++) fens.push(await pool.take(45));
    pool.save();
    return fens;
  };
  const fens = await takeFrom({ createEngine, createGame });
  expect([new Set(fens).size, readdirSync(own).length]).toEqual([9, 1]);
  expect(await takeFrom({})).toEqual(fens);

  const engine = await createEngine({ worker: false });
  onTestFinished(() => engine.dispose());
  const leads = [];
  for (const fen of fens) {
    const { score } = await engine.search({ variant: "international", fen }, { nodes: 10_000 });
    leads.push(Math.abs(score));
  }
  expect(Math.abs(leads.sort((a, b) => a - b)[4] - 45)).toBeLessThan(15);
});

test.each([10, 60])(
  "openings are steered to half draws, where that takes a lead of %i",
  async (half) => {
    const random = seededRandom(1);
    const game = (lead) => (random(1000) < 1000 / (1 + Math.exp((lead - half) / 15)) ? 0.5 : 1);
    const points = [];
    await runPairs({
      pool: { take: async (aim) => aim },
      playPair: async (lead) => [game(lead), 1 - game(lead)],
      pairs: 1000,
      onPair: (pair) => !points.push(...pair),
    });
    expect(points).toHaveLength(2000);
    expect(points.filter((each) => each === 0.5).length / 2000).toBeCloseTo(0.5, 1);
  },
);

test("speed is nodes for processor time, without a call's own cost", async () => {
  let user = 0;
  const clock = vi.spyOn(process, "cpuUsage").mockImplementation(() => ({ user, system: 0 }));
  onTestFinished(() => clock.mockRestore());
  const searcher = (perNode, perCall) => ({
    library: { createGame: async (setup) => setup },
    engine: {
      clear: async () => undefined,
      search: async (_game, { nodes = 10 }) => ((user += perCall + perNode * nodes), { nodes }),
    },
  });
  const game = await createGame({ variant: "english", moves: ["11-15", "23-19"] });
  const playPair = async (_fen, onGame) => onGame({ game });
  const board = { a: searcher(5, 100), b: searcher(4, 900), playPair };
  expect(await measureSpeed(board, async () => "", 1000)).toMatchObject({
    ratio: expect.closeTo(0.8, 6),
    margin: expect.closeTo(0, 6),
  });
});

test.each([
  ["a lead that both sides see", [5, -5, 5, -5], {}, 1],
  ["a lead that each side claims", [5, 5, 5, 5], {}, undefined],
  ["a table's loss", [0], { score: -23_500 }, 0],
  ["a proven draw", [0], { isProvenDraw: true }, 0.5],
  ["an even middle game", Array(20).fill(0), {}, undefined],
  ["an even ending", Array(8).fill(0), { stage: () => ({ pieces: 16, kingsMove: false }) }, 0.5],
])("adjudication of %s", (_name, leads, more, points) => {
  const adjudicator = new Adjudicator("international");
  const stage = () => ({ pieces: 17, kingsMove: false });
  const verdicts = leads.map((logits, ply) =>
    adjudicator.hear(ply % 2 === 0, { score: 0, logits, isProvenDraw: false, stage, ...more }),
  );
  expect(verdicts).toEqual([...Array(leads.length - 1).fill(undefined), points]);
});

test("adjudication draws no ending of breakthrough, which has no draws", () => {
  const adjudicator = new Adjudicator("breakthrough");
  const stage = () => ({ pieces: 10, kingsMove: false });
  const even = { score: 0, logits: 0, isProvenDraw: false, stage };
  for (let ply = 0; ply < 20; ply++) expect(adjudicator.hear(ply % 2 === 0, even)).toBeUndefined();
});
