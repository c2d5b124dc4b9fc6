// Many calls on one engine.

import { getEventListeners } from "node:events";
import { Worker } from "node:worker_threads";
import { createEngine } from "dama-engine";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { open, refusal, ROOT } from "../helpers.js";

const START = { variant: "english" };
const untimed = (result) => ({ ...result, timeMs: 0, nps: 0 });

async function engineWith(options) {
  const workers = [];
  const worker = () => workers[workers.push(new Worker(`${ROOT}build/checked/node-worker.js`)) - 1];
  const engine = await createEngine({ worker, hashMb: 1, ...options });
  onTestFinished(() => engine.dispose());
  return { engine, workers };
}

/** A search that runs until it is stopped. */
function endless(engine) {
  const controller = new AbortController();
  const { signal } = controller;
  let result;
  const begun = new Promise((onInfo) => {
    result = engine.search(START, { timeMs: Infinity, signal, onInfo }).catch((error) => error);
  });
  return { begun, result, stop: () => controller.abort() };
}

describe("with concurrency", () => {
  test("that many calls run at once, and the rest start in order", async () => {
    const { engine, workers } = await engineWith({ concurrency: 2 });
    expect(workers).toHaveLength(1);
    const [first, second] = [endless(engine), endless(engine)];
    const order = [];
    const rest = [4, 1, 3].map((depth) => engine.perft(START, depth).then(() => order.push(depth)));
    await Promise.all([first.begun, second.begun]);
    expect(order).toEqual([]);
    second.stop();
    await Promise.all(rest);
    expect([order, workers.length]).toEqual([[4, 1, 3], 2]);
    await engine.dispose();
    expect((await first.result).code).toBe("DISPOSED");
    expect(workers.map(({ threadId }) => threadId)).toEqual([-1, -1]);
  });

  test("each call has its own hash table, and clear() reaches them all", async () => {
    const { engine } = await engineWith({ concurrency: 2, worker: false });
    const both = () =>
      Promise.all([1, 2].map(() => engine.search(START, { depth: 9 }).then(untimed)));
    const [fresh, twin] = await both();
    expect(twin).toEqual(fresh);
    for (const { nodes } of await both()) expect(nodes).not.toBe(fresh.nodes);
    await engine.clear();
    expect(await both()).toEqual([fresh, fresh]);
  });

  test.each([0, 1.5, 257])("%d is refused", async (concurrency) => {
    expect((await refusal(() => createEngine({ concurrency }))).message).toMatch(/^concurrency/);
  });
});

describe("in the queue", () => {
  test("an aborted search gives a legal move without waiting for those ahead", async () => {
    const { engine } = await engineWith();
    const ahead = endless(engine);
    const game = await open("russian");
    const controller = new AbortController();
    const searches = [controller.signal, AbortSignal.abort()].map((signal) =>
      engine.search(game, { signal }),
    );
    controller.abort();
    for (const result of await Promise.all(searches)) {
      expect(result).toMatchObject({ aborted: true, depth: 1 });
      expect(game.moves()).toContainEqual(result.move);
    }
    await ahead.begun;
  });

  /** Time passes only when it is read, so every machine gives the same figures. */
  async function onTestTime() {
    const time = { now: 0 };
    const spy = vi.spyOn(performance, "now").mockImplementation(() => (time.now += 0.5));
    onTestFinished(() => spy.mockRestore());
    return { time, ...(await engineWith({ worker: false })) };
  }

  test("the clock runs", async () => {
    const { engine, time } = await onTestTime();
    const ahead = endless(engine);
    const search = engine.search(START, { clock: { remainingMs: 5000 } });
    time.now += 5000;
    ahead.stop();
    expect((await search).depth).toBe(1);
  });

  test("searches leave time for the clocks behind them", async () => {
    const { engine, time } = await onTestTime();
    const clocks = [60_000, ...Array(59).fill(2000)];
    const left = clocks.map(async (remainingMs) => {
      const deadline = time.now + remainingMs;
      await engine.search(START, { clock: { remainingMs, incrementMs: 100 } });
      return deadline - time.now;
    });
    expect(Math.min(...(await Promise.all(left)))).toBeGreaterThan(500);
  });

  test("any number of calls put one listener on their signal, and take it off", async () => {
    const { engine } = await engineWith({ concurrency: 3, worker: false });
    const { signal } = new AbortController();
    const counts = new Set();
    const count = () => counts.add(getEventListeners(signal, "abort").length);
    const calls = Array.from({ length: 11 }, () => [
      engine.perft(START, 3, { signal, onProgress: count }),
      engine.search(START, { depth: 2, signal, onInfo: count }),
    ]);
    await Promise.all(calls.flat());
    count();
    expect([...counts]).toEqual([1, 0]);
  });
});

test("an idle worker's death ends a hashed count, and frees the queue", async () => {
  const { engine, workers } = await engineWith();
  let error;
  await new Promise((onProgress) => {
    error = refusal(() =>
      engine.perft({ variant: "international" }, 30, { hashMb: 1, onProgress }),
    );
  });
  await workers[0].terminate();
  expect((await error).code).toBe("ENGINE_FAILED");
  expect((await engine.perft(START, 2)).nodes).toBe(49);
  await expect.poll(() => workers[1].threadId).toBe(-1);
});

test("a large hash table keeps nothing of other rules, however it is emptied", async () => {
  const { engine } = await engineWith({ hashMb: 24, worker: false });
  // The two games start from the same position, and so from the same keys.
  const [game, giveaway] = [{ variant: "russian" }, { variant: "poddavki" }];
  for (const limit of [{ depth: 9 }, { depth: 13 }]) {
    await engine.clear();
    const fresh = untimed(await engine.search(game, limit));
    await engine.search(giveaway, { depth: 9 });
    expect(untimed(await engine.search(game, limit))).toEqual(fresh);
  }

  // Short searches empty the rest bit by bit, and then use it all.
  const afterSweeps = async () => {
    const other = { ...game, moves: ["a3-b4", "h6-g5"] };
    for (let round = 0; round < 3; round++) await engine.search(other, { depth: 1 });
    return untimed(await engine.search(game, { depth: 9 }));
  };
  await engine.clear();
  const clean = await afterSweeps();
  await engine.clear();
  await engine.search(giveaway, { depth: 11 });
  expect(await afterSweeps()).toEqual(clean);
});

test("an engine works through a proxy", async () => {
  const engine = new Proxy((await engineWith({ worker: false })).engine, {});
  await engine.clear();
  expect((await engine.search({ ...START, fen: null }, { depth: 2 })).depth).toBe(2);
  expect((await engine.perft(START, 2)).nodes).toBe(49);
});
