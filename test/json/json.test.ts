import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { createGame } from "dama-engine";
import { reviewGame, solve } from "dama-engine/review";
import { describe, expect, onTestFinished, test } from "vitest";
import { JsonServer } from "../../src/json/server.js";
import { dama, ROOT, sharedEngine } from "../helpers.js";

const shared = sharedEngine();
const setup = { variant: "english" };
const lineOf = (request) => (typeof request === "string" ? request : JSON.stringify(request));
const ENDLESS = `"call":"search","setup":{"variant":"english"},"options":{"timeMs":1e999}`;

/** The answers in the order that they came, and `to` finds the last with an id. */
async function ask(requests, flags = [], options = {}) {
  const input = requests.map(lineOf).join("\n");
  const { stdout, stderr, status } = await dama(["json", ...flags], { input, ...options });
  expect([stderr, status]).toEqual(["", 0]);
  const answers = stdout.match(/.+/g).map((line) => JSON.parse(line));
  return { answers, to: (id) => answers.findLast((answer) => answer.id === id) };
}

test("each call gives what the library gives", async () => {
  const played = { variant: "english", moves: ["11-15", "22-18"] };
  const { answers, to } = await ask([
    { id: 1, call: "position", setup: played },
    { id: "two", call: "search", setup, options: { depth: 6 }, info: true },
    { id: 3, call: "perft", setup, depth: 5 },
    { id: 4, call: "clear" },
    { id: 5, call: "review", setup: played, options: { depth: 5 } },
  ]);
  const game = await createGame(played);
  expect(to(1).result).toEqual({
    fen: game.fen(),
    turn: "black",
    moves: game.moves(),
    outcome: null,
  });
  const { lines, nodes } = await shared.engine.search(setup, { depth: 6 });
  expect(to("two").result).toMatchObject({ lines, nodes });
  expect(answers.flatMap(({ info }) => info?.depth ?? [])).toEqual([1, 2, 3, 4, 5, 6]);
  expect(to(3).result.nodes).toBe(7361);
  expect(to(4)).toEqual({ id: 4, result: null });
  await shared.engine.clear();
  expect(to(5).result).toEqual(await reviewGame(shared.engine, played, { depth: 5 }));
});

test("solve and evaluate give what the library gives", async () => {
  const won = { variant: "international", fen: "W:WK2,6:BK50" };
  const { to } = await ask([
    { id: 1, call: "solve", setup: won, options: { depth: 12 } },
    { id: 2, call: "evaluate", setups: [setup, won] },
  ]);
  await shared.engine.clear();
  expect(to(1).result).toEqual(await solve(shared.engine, won, { depth: 12 }));
  expect(to(1).result.wins).toBe(true);
  expect(to(2).result).toEqual(await shared.engine.evaluate([setup, won]));
});

test("a bad request gets an error that names the cause, and the next is answered", async () => {
  const bad = [
    [{ call: "position", setup: { ...setup, moves: ["11-17"] } }, "ILLEGAL_MOVE", /11-17/],
    [{ call: "position", setup: { ...setup, fen: "W:W99:B1" } }, "INVALID_FEN", /99/],
    [{ call: "constructor" }, "INVALID_OPTION", /call must be one of "position"/],
    [{ call: "search" }, "INVALID_OPTION", /setup must be an object/],
    [{ call: "search", setup, depth: 3 }, "INVALID_OPTION", /"depth" in a search request/],
    [{ call: "search", setup, options: [] }, "INVALID_OPTION", /options must be an object/],
    [{ call: "search", setup, options: { deep: 1 } }, "INVALID_OPTION", /"deep"/],
    [{ call: "review", setup, options: { signal: {} } }, "INVALID_OPTION", /"stop"/],
    [{ call: "perft", setup }, "INVALID_OPTION", /depth must be/],
    [{ call: "perft", setup, depth: 99 }, "LIMIT_EXCEEDED", /64/],
    [{ call: "evaluate", setups: [setup, 1] }, "INVALID_OPTION", /positions\[1\]/],
    [{ call: "stop" }, "INVALID_OPTION", /target must be/],
  ];
  const { to } = await ask([
    ...bad.map(([request], id) => ({ id, ...request })),
    { id: "last", call: "perft", setup, depth: 1 },
  ]);
  bad.forEach(([, code, message], id) => {
    expect(to(id).error).toMatchObject({ code, message: expect.stringMatching(message) });
  });
  expect(to(0).error.reason).toBe("no-such-move");
  expect(to("last").result.nodes).toBe(7);
});

test("a line that is no request gets an error with no id, and loses nothing", async () => {
  const good = (id) => lineOf({ id, call: "perft", setup, depth: 1 });
  const { answers, to } = await ask([
    `\uFEFF${good(1)}\r`,
    "search",
    "",
    "[1]",
    '{"call":"clear"}',
    '{"id":9007199254740993,"call":"clear"}',
    `{"id":2,"call":"${"x".repeat(2 ** 24)}"}`,
    good("é\n"),
  ]);
  expect(answers.filter(({ id }) => id === null).map(({ error }) => error.message)).toEqual([
    expect.stringMatching(/^line 2 is not JSON/),
    "line 4 must be an object, not an array",
    expect.stringMatching(/^the id in line 5 must be/),
    expect.stringMatching(/^the id in line 6 must be/),
    expect.stringMatching(/^line 7 is too long/),
  ]);
  expect([answers.length, to(1).result.nodes, to("é\n").result.nodes]).toEqual([7, 7, 7]);
});

describe("stop", () => {
  test("ends a search with its move, and other calls with an error, running or waiting", async () => {
    const review = { call: "review", setup: { ...setup, moves: ["11-15"] } };
    const { to } = await ask([
      { id: 1, call: "search", setup, options: { depth: 99 } },
      { id: 2, call: "perft", setup, depth: 30 },
      { id: 3, ...review, options: { depth: 99 } },
      { id: 4, ...review, options: { depth: 99 } },
      { id: 5, ...review, options: { depth: 2 } },
      ...[4, 3, 2, 1, "nobody"].map((target) => ({ id: `stop ${target}`, call: "stop", target })),
    ]);
    expect(to(1).result).toMatchObject({ aborted: true, move: { captured: [] } });
    expect([2, 3, 4].map((id) => to(id).error.code)).toEqual(Array(3).fill("ABORTED"));
    expect(to(5).result.moves).toHaveLength(1);
    expect([to("stop 1").result, to("stop nobody").result]).toEqual([null, null]);
  });

  test("is heard while a search runs, and with --concurrency so is another call", async () => {
    const watch = (child, { stdout }) => {
      if (stdout.includes('"id":2') && child.stdin.writable)
        child.stdin.end(lineOf({ id: 3, call: "stop", target: 1 }));
    };
    const { answers } = await ask(
      [
        { id: 1, call: "search", setup, options: { depth: 99 } },
        { id: 2, call: "perft", setup, depth: 2 },
        "",
      ],
      ["--concurrency", "2"],
      { watch, keepOpen: true },
    );
    expect(answers.map(({ id }) => id)).toEqual([2, 3, 1]);
  });

  test("is implied by the end of the input, for a search with no limit", async () => {
    const { to } = await ask([`{"id":1,${ENDLESS}}`, { id: 2, call: "perft", setup, depth: 1 }]);
    expect([to(1).result.aborted, to(2).result.nodes]).toEqual([true, 7]);
  });
});

test("reviews take turns, so the first is answered first", async () => {
  const review = (id, moves) => ({
    id,
    call: "review",
    setup: { ...setup, moves },
    options: { depth: 2 },
  });
  const { answers } = await ask([review(1, ["11-15", "23-19", "8-11"]), review(2, ["11-15"])]);
  expect(answers.map(({ id }) => id)).toEqual([1, 2]);
});

test.each([
  ["short requests", lineOf({ id: 1, call: "clear" }), 1000],
  ["bad lines", "?", 1000],
  ["long requests", lineOf({ id: "x".repeat(2 ** 22), call: "clear" }), 4],
])("%s are read no faster than their answers are", async (_, line, most) => {
  let [read, gone, ahead] = [0, 0, 0];
  async function* input() {
    while (read < 3 * most) {
      ahead = Math.max(ahead, ++read - gone);
      yield `${line}\n`;
    }
  }
  const write = () => new Promise((resolve) => setImmediate(() => resolve(gone++)));
  await new JsonServer({ clear: () => null }, shared.engine, 1, write).serve(input());
  expect([ahead, gone]).toEqual([most, 3 * most]);
});

test("the manual's Python client runs, and prints what its comments say", async () => {
  const [, code] = /```python\n([^]*?)```/.exec(readFileSync(`${ROOT}docs/json.md`, "utf8"));
  const bin = mkdtempSync(join(tmpdir(), "dama-bin-"));
  onTestFinished(() => rmSync(bin, { recursive: true }));
  symlinkSync(`${ROOT}dist/cli.js`, join(bin, "dama"));
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  const printed = await promisify(execFile)("python3", ["-c", code], { env });
  const promised = [...code.matchAll(/# → (.*)/g)].map(([, text]) => `${text}\n`);
  expect(printed).toEqual({ stdout: promised.join(""), stderr: "" });
});
