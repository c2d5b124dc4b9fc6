import { Worker } from "node:worker_threads";
import { createEngine } from "dama-engine";
import { describe, expect, onTestFinished, test } from "vitest";
import { open, refusal, ROOT, runNode, sharedEngine } from "../helpers.js";

const shared = sharedEngine();
const START = { variant: "international" };

/** Resolves when a search with these options has finished its first depth. */
function endless(signal?) {
  let begin;
  const begun = new Promise((resolve) => (begin = resolve));
  return { begun, options: { timeMs: Infinity, onInfo: begin, signal } };
}

describe("calls", () => {
  test("run in order, each on the position as it was when called", async () => {
    const game = await open("english");
    const setup = { variant: "russian", moves: ["c3-d4"] };
    const order = [];
    const calls = [shared.engine.search(game, { depth: 9 }), shared.engine.perft(setup, 1)];
    calls.forEach((call, index) => call.then(() => order.push(index)));
    const legal = game.moves();
    game.play("11-15");
    setup.moves.push("f6-e5");
    const [searched, counted] = await Promise.all(calls);
    expect(legal).toContainEqual(searched.move);
    expect([counted.nodes, order]).toEqual([7, [0, 1]]);
  });

  test("an abort ends a search with its best move so far", async () => {
    const controller = new AbortController();
    const { begun, options } = endless(controller.signal);
    const search = shared.engine.search(START, options);
    await begun;
    controller.abort();
    const { aborted, move } = await search;
    expect(aborted).toBe(true);
    expect((await open("international")).moves()).toContainEqual(move);
    expect(await shared.engine.search(START, { depth: 8 })).toMatchObject({
      depth: 8,
      aborted: false,
    });
  });

  test("a search that is aborted before it begins gives depth 1", async () => {
    const result = await shared.engine.search(START, { signal: AbortSignal.abort() });
    expect(result).toMatchObject({ depth: 1, aborted: true, move: { captured: [] } });
  });

  test("an abort rejects a count with the signal's reason", async () => {
    const controller = new AbortController();
    const shares = [];
    const onProgress = (share) => shares.push(share) > 1 && controller.abort("enough");
    const count = shared.engine.perft(START, 20, { signal: controller.signal, onProgress });
    await expect(count).rejects.toBe("enough");
    expect(shares[1]).toBeGreaterThan(shares[0]);
    expect((await shared.engine.perft(START, 4)).nodes).toBe(4265);
  });

  test("an error from onInfo rejects that search alone", async () => {
    const onInfo = () => {
      throw new RangeError("mine");
    };
    await expect(shared.engine.search(START, { timeMs: Infinity, onInfo })).rejects.toThrow("mine");
    expect((await shared.engine.search(START, { depth: 3 })).depth).toBe(3);
  });
});

describe("bad input is refused by name, and the engine still works", () => {
  test.each([
    [{ timeMs: NaN }, /timeMs.*NaN/],
    [{ timeMs: -1 }, /timeMs.*-1/],
    [{ timeMs: "5" }, /timeMs.*"5"/],
    [{ depth: 0 }, /depth.*0/],
    [{ depth: 1.5 }, /depth.*1.5/],
    [{ nodes: -3 }, /nodes.*-3/],
    [{ multiPv: 0 }, /multiPv/],
    [{ multiPv: 513 }, /multiPv.*512/],
    [{ level: 11 }, /level.*11/],
    [{ level: 1.5 }, /level.*1.5/],
    [{ seed: NaN }, /seed/],
    [{ clock: {} }, /remainingMs/],
    [{ clock: { remainingMs: 5, incrementMs: -1 } }, /incrementMs/],
    [{ rootMoves: [] }, /rootMoves/],
    [{ rootMoves: ["32-22"] }, /32-22/],
    [{ signal: {} }, /signal/],
    [{ onInfo: 1 }, /onInfo/],
    [{ time: 5 }, /unknown option "time"/],
    [null, /null/],
  ])("search with %j", async (options, message) => {
    expect((await refusal(() => shared.engine.search(START, options))).message).toMatch(message);
    expect((await shared.engine.search(START, { depth: 2 })).depth).toBe(2);
  });

  test.each([
    [START, -1, {}, "INVALID_OPTION"],
    [START, NaN, {}, "INVALID_OPTION"],
    [START, 65, {}, "LIMIT_EXCEEDED"],
    [START, 1, { duplicates: "all" }, "INVALID_OPTION"],
    [START, 1, { hashMb: 0 }, "INVALID_OPTION"],
    [START, 1, { hashMb: 4096 }, "LIMIT_EXCEEDED"],
    [{ ...START, fen: "W:W99:B" }, 1, {}, "INVALID_FEN"],
    [null, 1, {}, "INVALID_OPTION"],
  ])("perft of %j at %d with %j", async (position, depth, options, code) => {
    expect((await refusal(() => shared.engine.perft(position, depth, options))).code).toBe(code);
    expect((await shared.engine.perft(START, 2)).nodes).toBe(81);
  });

  test.each([
    [{ hashMb: 1e6 }, "LIMIT_EXCEEDED", /hashMb.*1000000/],
    [{ hashMb: 0 }, "INVALID_OPTION", /hashMb/],
    [{ hashMb: NaN }, "INVALID_OPTION", /hashMb.*NaN/],
    [{ threads: 0 }, "INVALID_OPTION", /threads.*0/],
    [{ threads: 1.5 }, "INVALID_OPTION", /threads.*1.5/],
    [{ threads: 257 }, "LIMIT_EXCEEDED", /threads.*256/],
    [{ worker: "yes" }, "INVALID_OPTION", /worker/],
    [{ worker: () => 5 }, "INVALID_OPTION", /Worker/],
    [{ hash: 1 }, "INVALID_OPTION", /"hash"/],
  ])("createEngine with %j", async (options, code, message) => {
    const error = await refusal(() => createEngine(options));
    expect(error.code).toBe(code);
    expect(error.message).toMatch(message);
  });
});

describe("the worker", () => {
  test.each([true, false])(
    "dispose rejects pending and later calls (worker: %s)",
    async (worker) => {
      const engine = await createEngine({ worker });
      const { begun, options } = endless();
      const calls = [engine.search(START, options), engine.perft(START, 3), engine.clear()];
      const errors = calls.map((call) => refusal(() => call));
      await begun;
      await engine.dispose();
      errors.push(refusal(() => engine.search(START)));
      expect((await Promise.all(errors)).map((error) => error.code)).toEqual(
        Array(4).fill("DISPOSED"),
      );
      await engine.dispose();
    },
  );

  test("its death rejects pending calls, and the next call gets a new one", async () => {
    const workers = [];
    const worker = () =>
      workers[workers.push(new Worker(`${ROOT}build/checked/node-worker.js`)) - 1];
    const engine = await createEngine({ worker });
    const { begun, options } = endless();
    const errors = [engine.search(START, options), engine.clear()].map((call) =>
      refusal(() => call),
    );
    await begun;
    await workers[0].terminate();
    expect((await Promise.all(errors)).map((error) => error.code)).toEqual([
      "ENGINE_FAILED",
      "ENGINE_FAILED",
    ]);
    expect((await engine.search(START, { depth: 4 })).depth).toBe(4);
    expect(workers).toHaveLength(2);
    await engine.dispose();
  });

  test("one that cannot start fails createEngine", async () => {
    const worker = () => new Worker("throw new Error('broken')", { eval: true });
    const error = await refusal(() => createEngine({ worker }));
    expect([error.code, error.message]).toEqual(["ENGINE_FAILED", "the worker failed: broken"]);
  });
});

describe("in a process of its own", () => {
  const run = (code, flags = []) =>
    runNode([
      ...flags,
      "--input-type=module",
      "-e",
      `import * as dama from "dama-engine"; ${code}`,
    ]);

  test("an idle engine lets Node exit, and a busy one does not", async () => {
    const code = `(await dama.createEngine()).search({ variant: "russian" }, { depth: 12 }).then((r) => console.log(r.depth))`;
    expect(await run(code)).toMatchObject({ stdout: "12\n", status: 0 });
  });

  test.each(["createEngine()", "createGame({ variant: 'english' })"])(
    "without SIMD, %s is UNSUPPORTED_RUNTIME",
    async (call) => {
      const code = `WebAssembly.validate = () => false; dama.${call}.catch((e) => console.log(e.code, e.message))`;
      expect((await run(code)).stdout).toMatch(/^UNSUPPORTED_RUNTIME .*SIMD/);
    },
  );

  test("a hash table that cannot be allocated is LIMIT_EXCEEDED", async () => {
    const code = `await dama.createEngine({ hashMb: 512 }).catch((e) => console.log(e.code, e.message));
      console.log((await (await dama.createEngine()).perft({ variant: "english" }, 2)).nodes)`;
    const { stdout } = await run(code, ["--wasm-max-mem-pages=2000"]);
    expect(stdout).toMatch(/^LIMIT_EXCEEDED .*hashMb.*\n49\n$/);
  });
});

test("an engine that goes to and fro between variants sends its worker each file once", async () => {
  let sent = 0;
  const engine = await createEngine({
    worker() {
      const worker = new Worker(`${ROOT}build/checked/node-worker.js`);
      const post = worker.postMessage.bind(worker);
      worker.postMessage = (message, ports) => {
        for (const part of [
          message.body,
          ...(message.body?.module ? Object.values(message.body) : []),
        ])
          if (part instanceof Uint8Array) sent += part.length;
        post(message, ports);
      };
      return worker;
    },
  });
  onTestFinished(() => engine.dispose());
  const round = async () => {
    const results = [];
    for (const variant of ["english", "russian"]) {
      const setup = { variant, fen: "W:W21,22,K23:B5,K6" };
      const { score, tableHits, evaluation } = await engine.search(setup, { depth: 6 });
      results.push({ score, tableHits, evaluation });
    }
    return { results, sent };
  };
  const first = await round();
  expect(first.sent).toBeGreaterThan(0);
  expect(first.results).toMatchObject([{ evaluation: "full" }, { evaluation: "full" }]);
  expect(await round()).toEqual(first);
});
