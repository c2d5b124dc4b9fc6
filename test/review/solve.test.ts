import { createGame, VARIANTS } from "dama-engine";
import { solve } from "dama-engine/review";
import { expect, test } from "vitest";
import { refusal, sharedEngine } from "../helpers.js";

const shared = sharedEngine({ worker: false, hashMb: 4 });

async function solved(position, options = { nodes: 30_000 }) {
  await shared.engine.clear();
  return solve(shared.engine, position, options);
}

const english = (fen) => ({ variant: "english", fen });
const SHOT = english("W:W18,26,30:B10,11,19");
const written = ({ steps }) =>
  steps.map(({ move, others, reply }) => [move.notation, others.length, reply?.notation]);

test.each([{ nodes: 30_000 }, { depth: 8 }, { timeMs: 600_000, nodes: 9000 }])(
  "a shot is solved to the end of the game, with %o",
  async (limits) => {
    const solution = await solved(SHOT, limits);
    expect(solution).toMatchObject({ setup: SHOT, wins: true, proven: true });
    expect(written(solution)).toEqual([
      ["18-14", 0, "10x17"],
      ["26-22", 0, "17x26"],
      ["30x7", 0, undefined],
    ]);
    expect(JSON.parse(JSON.stringify(solution))).toEqual(solution);
  },
);

test("what is proven does not wait for its time to pass", async () => {
  const solution = await solved(english("W:WK23,K27:B12,K28"), { timeMs: 1e9 });
  expect(solution).toMatchObject({ wins: true, proven: true });
});

test("in an ending, each step has exactly the moves that the tables prove to win", async () => {
  const { setup, steps } = await solved(english("W:WK23,K27:B12,K28"));
  const game = await createGame(setup);
  for (const { move, others, reply } of steps) {
    const { lines } = await shared.engine.search(game, { depth: 1, multiPv: 99 });
    const winners = lines.filter(({ proven }) => proven === "win").map(({ pv }) => pv[0].notation);
    expect([move, ...others].map(({ notation }) => notation).sort()).toEqual(winners.sort());
    game.play(move);
    if (reply) game.play(reply);
  }
  expect(steps.length).toBeGreaterThan(5);
  expect(game.pieces().filter(({ color }) => color === "black").length).toBeLessThan(2);
});

test("the reply is the defence that lasts longest", async () => {
  const position = { variant: "international", fen: "W:WK2,6:BK50" };
  const { steps } = await solved(position, {});
  expect(steps.flatMap(({ move, reply }) => (reply ? [move, reply] : [move]))).toHaveLength(9);
});

test("a win that is only judged says so, and its line ends once the pieces are won", async () => {
  const solution = await solved({ variant: "international", moves: ["32-28", "18-23", "37-32"] });
  expect(solution).toMatchObject({ wins: true, proven: false });
  expect(written(solution)).toEqual([
    ["23-29", 0, expect.any(String)],
    [expect.any(String), 0, expect.any(String)],
    [expect.stringContaining("x"), 0, undefined],
  ]);
});

test.each([
  ["a draw", english("W:WK32:BK1"), false, true],
  ["a loss", english("B:WK14,K15:BK1"), false, true],
  ["the start", { variant: "english" }, false, false],
  ["a game that is lost", english("W:W:B1"), false, true],
  ["a game that is won", { variant: "poddavki", fen: "W:W:Ba7" }, true, true],
])("%s has no steps", async (_, position, wins, proven) => {
  expect(await solved(position)).toMatchObject({ wins, proven, steps: [] });
});

test("in a giveaway game, the last reply ends the game", async () => {
  const solution = await solved({ variant: "poddavki", fen: "W:Wc3:Be5" });
  expect(written(solution)).toEqual([["c3-d4", 0, "e5:c3"]]);
});

test.each(Object.keys(VARIANTS))("in %s a solution is legal, at any limit", async (variant) => {
  const game = await createGame({ variant });
  while (!game.outcome() && game.history().length < 150) {
    game.play((await shared.engine.search(game, { level: 1, seed: 1 })).move);
  }
  const plies = game.history().length;
  for (const [back, limits] of [
    [1, { timeMs: 0 }],
    [4, { depth: 2 }],
    [5, { nodes: 1 }],
    [9, { nodes: 2000 }],
  ]) {
    const start = game.clone(Math.max(plies - back, 0));
    const { setup, wins, steps } = await solved(start, limits);
    expect([setup, wins]).toEqual([start.toJSON(), steps.length > 0]);
    for (const { move, others, reply } of steps) {
      expect(start.moves()).toEqual(expect.arrayContaining([move, ...others]));
      start.play(move);
      if (reply) start.play(reply);
    }
  }
});

test("bad arguments are refused, and a signal rejects with its reason", async () => {
  for (const run of [
    () => solve({}, SHOT),
    () => solved(null),
    () => solved(SHOT, { timeMs: Infinity }),
    () => solved(SHOT, { level: 3 }),
  ]) {
    expect((await refusal(run)).code).toBe("INVALID_OPTION");
  }
  const signal = AbortSignal.abort("enough");
  await expect(solved(SHOT, { signal })).rejects.toBe("enough");
});
