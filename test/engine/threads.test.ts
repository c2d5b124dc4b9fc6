import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { createEngine } from "dama-engine";
import { afterEach, describe, expect, test, vi } from "vitest";
import { abortAtRandom } from "../../bench/speed/aborts.js";
import { seededRandom } from "../../src/match/random.js";
import { compile } from "../../scripts/lib/compile.js";
import { PUBLISHED_COUNTS } from "../../src/measure/published-counts.js";
import { rulesetOf } from "../../src/house-rules.js";
import { readFen } from "../../src/notation/fen.js";
import { Numbering } from "../../src/notation/squares.js";
import { layOut } from "../../src/wasm/layout.js";
import { Referee } from "../../src/wasm/referee.js";
import { createEngineMemory, SearchThread } from "../../src/wasm/search-thread.js";
import * as dama from "dama-engine";
import { open, readNet, refusal, ROOT, sharedEngine } from "../helpers.js";

const one = sharedEngine();
const three = sharedEngine({ threads: 3 });
const START = { variant: "international" };
const ENGLISH = { variant: "english" };

afterEach(() => vi.unstubAllGlobals());

/** An engine whose workers can be seen; `running()` counts those that have not exited. */
async function watched(options) {
  const workers = [];
  const worker = () => workers[workers.push(new Worker(`${ROOT}build/checked/node-worker.js`)) - 1];
  const running = () => workers.filter(({ threadId }) => threadId !== -1).length;
  return { engine: await createEngine({ ...options, worker }), workers, running };
}

/** Starts a call that never ends, and waits for its first sign of life. */
async function endless(engine, kind) {
  let error;
  await new Promise((begun) => {
    error = refusal(() =>
      kind === "search"
        ? engine.search(START, { timeMs: Infinity, onInfo: begun })
        : engine.perft(START, 30, { hashMb: 1, onProgress: begun }),
    );
  });
  return { error };
}

describe("a search on several threads", () => {
  test("gives legal lines at the depth asked for", async () => {
    const result = await three.engine.search(START, { depth: 12, multiPv: 3 });
    expect(result).toMatchObject({ depth: 12, threads: 3, aborted: false });
    expect(new Set(result.lines.map(({ pv }) => pv[0].notation)).size).toBe(3);
    for (const { pv } of result.lines) {
      const game = await open("international");
      for (const move of pv) expect(game.play(move)).toEqual(move);
    }
  });

  test("counts the nodes of all against its limit", async () => {
    const { nodes } = await three.engine.search(START, { nodes: 1e6 });
    expect(nodes).toBeGreaterThanOrEqual(1e6);
    expect(nodes).toBeLessThan(1.2e6);
  });

  test("keeps to rootMoves, and proves the shortest win", async () => {
    const { move } = await three.engine.search(START, { depth: 11, rootMoves: ["35-30"] });
    expect(move.notation).toBe("35-30");
    const won = { ...START, fen: "W:WK2,6:BK50" };
    expect((await three.engine.search(won, { timeMs: Infinity })).winIn).toBe(9);
  });

  test("at a level is the search of one thread", async () => {
    await three.engine.search(START, { depth: 10 });
    const [alone, together] = await Promise.all(
      [one, three].map(({ engine }) => engine.search(START, { level: 9, seed: 4 })),
    );
    expect({ ...together, timeMs: 0, nps: 0 }).toEqual({ ...alone, timeMs: 0, nps: 0 });
    expect(together.threads).toBe(1);
  });

  test("that is aborted before it begins gives depth 1", async () => {
    const result = await three.engine.search(START, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ depth: 1, aborted: true });
  });

  test("that is aborted at any moment gives a legal move", async () => {
    const variants = ["english", "international"];
    const result = await abortAtRandom(dama, { variants, searches: 100, threads: 2, seed: 1 });
    expect(result).toMatchObject({ searches: 100, faults: [] });
    expect(result.aborted).toBeGreaterThan(50);
  });

  test("is stopped in every thread by an error from onInfo", async () => {
    const onInfo = () => {
      throw new RangeError("mine");
    };
    await expect(three.engine.search(START, { timeMs: Infinity, onInfo })).rejects.toThrow("mine");
    expect((await three.engine.search(START, { depth: 3 })).depth).toBe(3);
  });

  test("gives a legal move from a table of torn entries", async () => {
    // A torn score breaks the contracts that assertions state, so this is the core as released.
    const ruleset = rulesetOf("english");
    const module = await WebAssembly.compile(await compile({ program: "core", build: "english" }));
    const table = { use: "search", bytes: 2 ** 16, hashBytes: 2 ** 16 };
    const memory = createEngineMemory(table, 1);
    const thread = new SearchThread(memory, table, { rank: 0, threads: 1 });
    thread.keep(readNet("english"));
    await thread.load({ module, ruleset, net: 0 });
    const referee = await Referee.create(module, ruleset);
    const numbering = new Numbering("english");
    const halves = new Uint32Array(memory.buffer, layOut({ net: true }).hash, table.bytes / 4);
    const random = seededRandom(1);

    for (const fen of ["B:W21-32:B1-12", "W:WK14,K15,K19:BK1"]) {
      const { length } = (await open("english", fen)).moves();
      const rootMoves = Array.from({ length }, (_, index) => index);
      const states = [referee.setUp(readFen(fen, numbering), numbering)];
      const job = { states, rootMoves, depth: 12, nodes: Infinity, timeMs: Infinity, lines: 1 };
      for (let round = 0; round < 20; round++) {
        const { lines } = await thread.search(job);
        expect(rootMoves).toContain(lines[0].moves[0]);
        // Each entry keeps its check, and takes the low half of another.
        for (let at = 0; at < halves.length; at += 2) {
          halves[at] = halves[2 * random(halves.length / 2)];
        }
      }
    }
  });
});

describe("perft", () => {
  const POSITIONS = [
    [ENGLISH, 9],
    [START, 7],
    [{ ...START, fen: "B:W6,9,10,11,20,21,22,23,30,K31,33,37,41,42,43,44,46:BK17,K24" }, 6],
    [{ ...ENGLISH, fen: "W:WK2,K30,21:B6,7,14,15,K9" }, 9],
    [{ ...ENGLISH, fen: "W:W22:B18" }, 6],
    [ENGLISH, 0],
    [ENGLISH, 1],
  ];

  test.each(POSITIONS)("of %j to depth %d is the same by any means", async (position, depth) => {
    for (const duplicates of ["merged", "kept"]) {
      const count = async ({ engine }, options) => ({
        ...(await engine.perft(position, depth, { duplicates, divide: true, ...options })),
        timeMs: 0,
      });
      const plain = await count(one);
      expect(await count(three)).toEqual(plain);
      expect(await count(duplicates === "kept" ? one : three, { hashMb: 1 })).toEqual(plain);
    }
  });

  test("is exact when threads fight over a table of a few entries", async () => {
    const kings = { ...ENGLISH, fen: "W:WK29:BK4" };
    const { nodes } = await one.engine.perft(kings, 15, { hashMb: 1 });
    expect((await three.engine.perft(kings, 15, { hashMb: 0.0005 })).nodes).toBe(nodes);
  });

  test("with a hash table reaches the published counts", async () => {
    const { nodes } = await three.engine.perft(ENGLISH, 13, { duplicates: "kept", hashMb: 16 });
    expect(nodes).toBe(PUBLISHED_COUNTS.english.kept[12]);
  });

  test.each([one, three])("past 2^53 is refused, not rounded", async ({ engine }) => {
    const kings = { ...ENGLISH, fen: "W:WK29:BK4" };
    const error = await refusal(() => engine.perft(kings, 64, { hashMb: 4 }));
    expect([error.code, error.message]).toEqual([
      "LIMIT_EXCEEDED",
      "perft at depth 64 is past 2^53",
    ]);
    const { nodes, divide } = await engine.perft(kings, 30, { hashMb: 4, divide: true });
    expect(nodes).toBeGreaterThan(2 ** 45);
    expect(divide).toHaveLength(1);
    expect((await engine.perft(kings, 30, { hashMb: 4 })).nodes).toBe(nodes);
  });

  test("shows its progress, can be aborted, and leaves no worker of its own", async () => {
    const { engine, running } = await watched({ threads: 2 });
    const controller = new AbortController();
    const shares = [];
    const onProgress = (share) => shares.push(share) > 1 && controller.abort("enough");
    const count = engine.perft(START, 20, { hashMb: 4, signal: controller.signal, onProgress });
    await expect(count).rejects.toBe("enough");
    expect(shares[1]).toBeGreaterThan(shares[0]);
    expect((await engine.perft(START, 4)).nodes).toBe(4265);
    expect(running()).toBe(2);
    await engine.dispose();
  });
});

describe("the threads", () => {
  test.each(["search", "perft"])("all end when a %s is disposed of", async (kind) => {
    const { engine, running } = await watched({ threads: 2 });
    const { error } = await endless(engine, kind);
    await engine.dispose();
    expect([(await error).code, running()]).toEqual(["DISPOSED", 0]);
  });

  test.each([0, 1])(
    "all end when number %d dies, and the next call gets new ones",
    async (rank) => {
      const { engine, workers, running } = await watched({ threads: 2 });
      const { error } = await endless(engine, "search");
      await workers[rank].terminate();
      expect((await error).code).toBe("ENGINE_FAILED");
      while (running()) await sleep(5);
      expect(await engine.search(START, { depth: 6 })).toMatchObject({ depth: 6, threads: 2 });
      expect(workers).toHaveLength(4);
      await engine.dispose();
    },
  );

  test("help a search in the calling thread", async () => {
    const engine = await createEngine({ worker: false, threads: 2 });
    expect(await engine.search(START, { depth: 10 })).toMatchObject({ depth: 10, threads: 2 });
    expect((await engine.perft(START, 6, { hashMb: 1 })).nodes).toBe(167140);
    await engine.dispose();
  });

  test("each need a worker of their own", async () => {
    const only = new Worker(`${ROOT}build/checked/node-worker.js`);
    const error = await refusal(() => createEngine({ threads: 2, worker: () => only }));
    expect([error.code, only.threadId]).toEqual(["INVALID_OPTION", -1]);
  });

  test("are one where there is no SharedArrayBuffer", async () => {
    vi.stubGlobal("SharedArrayBuffer", undefined);
    const engine = await createEngine({ threads: 4, worker: false });
    expect(await engine.search(START, { depth: 6 })).toMatchObject({ depth: 6, threads: 1 });
    expect((await engine.perft(START, 6, { hashMb: 1 })).nodes).toBe(167140);
    await engine.dispose();
  });
});
