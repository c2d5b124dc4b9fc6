import { createEngine, VARIANTS } from "dama-engine";
import { describe, expect, test } from "vitest";
import { open, sharedEngine } from "../helpers.js";

const shared = sharedEngine();
const START = { variant: "international" };
const untimed = (result) => ({ ...result, timeMs: 0, nps: 0 });

async function search(position, options) {
  await shared.engine.clear();
  return shared.engine.search(position, options);
}

describe("perft", () => {
  test.each([
    ["english", "merged", 9, 3963680],
    ["international", "merged", 8, 6483961],
    ["international", "kept", 8, 6483971],
    ["russian", "merged", 9, 4570586],
    ["russian", "kept", 9, 4570667],
    ["russian", "merged", 0, 1],
  ])("%s, duplicates %s, depth %i is %i", async (variant, duplicates, depth, nodes) => {
    expect(await shared.engine.perft({ variant }, depth, { duplicates })).toMatchObject({
      nodes,
      duplicates,
    });
  });

  test("divide gives each move's count", async () => {
    const { nodes, divide } = await shared.engine.perft(START, 5, { divide: true });
    expect([nodes, divide.length]).toEqual([27117, 9]);
    for (const row of divide) {
      expect((await shared.engine.perft({ ...START, moves: [row.move.notation] }, 4)).nodes).toBe(
        row.nodes,
      );
    }
  });

  test("ignores a resignation", async () => {
    expect((await shared.engine.perft({ ...START, ended: { resigned: "white" } }, 2)).nodes).toBe(
      81,
    );
  });
});

describe("a search", () => {
  test.each(Object.keys(VARIANTS))("in %s gives a line that can be played", async (variant) => {
    const game = await open(variant);
    const result = await search(game, { depth: 8 });
    expect(result).toMatchObject({ depth: 8, threads: 1, aborted: false, move: result.pv[0] });
    const { score, wdl, pv } = result;
    expect(result.lines).toEqual([{ score, winIn: null, proven: null, wdl, pv }]);
    expect(result.pv.length).toBeGreaterThanOrEqual(6);
    expect(result.pv.map((move) => game.play(move))).toEqual(result.pv);
    expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  });

  test.each([
    [{ variant: "english", fen: "W:W5:B1" }, -30000, 0],
    [{ variant: "english", fen: "W:W5:B" }, 30000, 0],
    [{ variant: "english", ended: { resigned: "white" } }, 30000, 0],
    [{ variant: "english", ended: { agreedDraw: true } }, 0, null],
  ])("of the finished game %j has no move", async (setup, score, winIn) => {
    expect(await search(setup, {})).toMatchObject({ move: null, pv: [], lines: [], score, winIn });
  });

  // The first example in the collection "Tricks, traps and shots".
  test("finds a shot that gives up men first", async () => {
    const fen = "W:W22,24,27,32:B7,10,15,20";
    expect((await search({ variant: "english", fen }, { depth: 12 })).move.notation).toBe("27-23");
  });

  // The longest wins of their kinds, from Michel Grimminck's database statistics.
  test.each([
    ["W:W10:BK46", 3],
    ["W:WK2,6:BK50", 9],
    ["W:W33:B2", 17],
  ])("proves the shortest win from %s, and then stops", async (fen, plies) => {
    const game = await open("international", fen);
    const result = await search(game, { timeMs: Infinity });
    expect([result.winIn, result.pv.length]).toEqual([plies, plies]);
    game.play(result.move);
    expect((await search(game, { timeMs: Infinity })).winIn).toBe(1 - plies);
  });

  test("scores about 100 for a man", async () => {
    const { score } = await search({ ...START, fen: "W:W31-50:B1-19" }, { depth: 8 });
    expect(score).toBeGreaterThan(60);
    expect(score).toBeLessThan(160);
  });

  test("gives several lines, best first, and no more than there are moves", async () => {
    const { lines } = await search(START, { depth: 7, multiPv: 50 });
    expect(new Set(lines.map((line) => line.pv[0].notation)).size).toBe(9);
    expect(lines).toEqual(lines.toSorted((a, b) => b.score - a.score));
  });

  test("chooses among rootMoves only", async () => {
    const { lines } = await search(START, {
      depth: 6,
      multiPv: 9,
      rootMoves: ["35-30", "31-26", "35x30"],
    });
    expect(lines.map((line) => line.pv[0].notation).sort()).toEqual(["31-26", "35-30"]);
  });

  test("reports each depth once", async () => {
    const depths = [];
    await search(START, { depth: 6, onInfo: (info) => depths.push(info.depth) });
    expect(depths).toEqual([1, 2, 3, 4, 5, 6]);
  });

  test("stops at the first limit reached, but always has a move", async () => {
    const { nodes } = await search(START, { nodes: 30_000, depth: 99, timeMs: Infinity });
    expect(nodes).toBeGreaterThanOrEqual(30_000);
    expect(nodes).toBeLessThan(30_100);
    for (const limit of [{ nodes: 1 }, { timeMs: 0 }, { clock: { remainingMs: 0 } }]) {
      expect(await search(START, limit)).toMatchObject({ depth: 1, move: { captured: [] } });
    }
  });

  test("on a clock answers a forced move at once", async () => {
    const forced = { ...START, moves: ["32-28", "19-23"] };
    expect((await search(forced, { clock: { remainingMs: 1e9 } })).depth).toBe(1);
  });

  test.each([{ depth: 13 }, { nodes: 400_000 }])(
    "with %j is the same on every run and thread",
    async (limit) => {
      const inThread = await createEngine({ worker: false });
      await inThread.search({ variant: "russian" }, { depth: 9 });
      expect(untimed(await inThread.search(START, limit))).toEqual(
        untimed(await search(START, limit)),
      );
      await inThread.dispose();
    },
  );

  test("works with the smallest of hash tables", async () => {
    const engine = await createEngine({ hashMb: 0.00001 });
    expect((await engine.search(START, { depth: 10 })).depth).toBe(10);
    await engine.dispose();
  });

  test("varies with its seed, repeatably", async () => {
    const choose = async (seed) => (await search(START, { depth: 6, seed })).move.notation;
    const chosen = [];
    for (let seed = 0; seed < 20; seed++) chosen.push(await choose(seed));
    expect(new Set(chosen).size).toBeGreaterThan(1);
    expect(await choose(7)).toBe(chosen[7]);
  });
});

describe("a level", () => {
  test.each([1, 5, 9])(
    "%i with a seed depends on neither the hash table nor earlier searches",
    async (level) => {
      const small = await createEngine({ hashMb: 0.01, worker: false });
      await shared.engine.search(START, { depth: 12 });
      const [first, second] = await Promise.all(
        [shared.engine, small].map((engine) => engine.search(START, { level, seed: 3 })),
      );
      expect(untimed(first)).toEqual(untimed(second));
      await small.dispose();
    },
  );

  test("answers a forced move at once", async () => {
    expect((await search({ ...START, moves: ["32-28", "19-23"] }, { level: 10 })).depth).toBe(1);
  });

  test("overlooks a plain loss of a man when low, and never when high", async () => {
    const position = { variant: "english", fen: "W:W22,32:B9,14,4" };
    const blunders = async (level) => {
      let count = 0;
      for (let seed = 0; seed < 30; seed++)
        count += (await search(position, { level, seed })).move.to === 18 ? 1 : 0;
      return count;
    };
    expect(await blunders(1)).toBeGreaterThan(0);
    expect(await blunders(8)).toBe(0);
  });
});

test("the hash table tells a position from the same one with a king more", async () => {
  const engine = await createEngine({ worker: false, tables: false });
  const winIn = async (fen) =>
    (await engine.search({ variant: "poddavki", fen }, { depth: 9 })).winIn;
  // f8 is the highest bit, of which a product keeps the least.
  expect([await winIn("W:WKa7,c1:Bg5,Kf8"), await winIn("W:WKb8,c1:Bf6")]).toEqual([4, 8]);
  await engine.dispose();
});
