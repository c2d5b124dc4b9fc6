import { createGame, VARIANTS } from "dama-engine";
import { reviewGame } from "dama-engine/review";
import { expect, test } from "vitest";
import { refusal, sharedEngine } from "./helpers.js";

const shared = sharedEngine({ worker: false, hashMb: 1 });

async function review(game, options = { depth: 8 }) {
  await shared.engine.clear();
  return reviewGame(shared.engine, game, options);
}

/** White's second move loses two men to a shot, which Black then misses. */
const MISSED_SHOT = { variant: "international", moves: ["32-28", "18-23", "37-32", "12-18"] };
const firstMove = (line) => line.pv[0].notation;

test("a move that allows a shot is a blunder, and so is missing the shot, which is a puzzle", async () => {
  const { moves, accuracy } = await review(MISSED_SHOT);
  expect(moves.map(({ color, verdict, puzzle }) => [color, verdict, puzzle])).toEqual([
    ["white", expect.stringMatching(/best|good/), false],
    ["black", expect.stringMatching(/best|good/), false],
    ["white", "blunder", false],
    ["black", "blunder", true],
  ]);
  expect([moves[2].played.pv[1].notation, firstMove(moves[3].best)]).toEqual(["23-29", "23-29"]);
  expect(moves[2].played.score).toBeLessThan(-100);
  expect(moves[3].best.score).toBeGreaterThan(100);
  for (const side of ["white", "black"]) expect(accuracy[side]).toBeLessThan(60);
});

test("a puzzle that the player solved is still one", async () => {
  const { moves, accuracy } = await review({
    variant: "international",
    moves: ["32-28", "18-23", "37-32", "23-29"],
  });
  expect(moves[3]).toMatchObject({ verdict: "best", puzzle: true });
  expect(accuracy.black).toBeGreaterThan(accuracy.white);
});

test("a move with no alternative is forced, and a side with no choice has no accuracy", async () => {
  const { moves, accuracy } = await review({
    variant: "english",
    fen: "B:W18:B14",
    moves: ["14x23"],
  });
  expect(moves).toMatchObject([
    { verdict: "forced", puzzle: false, played: { proven: "win", winIn: 1 } },
  ]);
  expect(moves[0].best).toEqual(moves[0].played);
  expect(accuracy).toEqual({ white: null, black: null });
  expect(await review({ variant: "thai" })).toEqual({ moves: [], accuracy });
});

test("throwing a proven win away is a blunder", async () => {
  const start = { variant: "international", fen: "W:WK2,6:BK50" };
  const verdicts = [];
  for (const { notation } of (await createGame(start)).moves()) {
    const [{ best, played, verdict }] = (
      await review({ ...start, moves: [notation] }, { depth: 12 })
    ).moves;
    expect(best.proven).toBe("win");
    expect(verdict).toMatch(played.proven === "win" ? /best|good/ : /blunder/);
    verdicts.push(verdict);
  }
  expect(verdicts).toEqual(expect.arrayContaining(["best", "blunder"]));
});

/** An engine that gives Black's first moves in English these lines, and loses with the rest. */
function engineWith(results) {
  const lineOf = (move) => {
    const [score, proven] = results[move.notation] ?? [-29_000, "loss"];
    const wdl = { win: 0, draw: 0, loss: 0, [proven]: 1 };
    return { score, winIn: null, proven, wdl, pv: [move] };
  };
  return {
    search: async (game, { rootMoves, multiPv }) => ({
      lines: game
        .moves()
        .filter(({ notation }) => rootMoves?.includes(notation) ?? true)
        .map(lineOf)
        .sort((a, b) => b.score - a.score)
        .slice(0, multiPv),
    }),
  };
}

test.each([
  [[25_000, "win"], [0, "draw"], "blunder", true],
  [[0, "draw"], [-25_000, "loss"], "blunder", false],
  [[25_000, "win"], [24_000, "win"], "good", false],
  [[0, "draw"], [0, "draw"], "best", false],
  [[-24_000, "loss"], [-25_000, "loss"], "good", false],
])("where the best is proven %j, a move that is %j is %s", async (best, own, verdict, puzzle) => {
  const engine = engineWith({ "11-15": best, "12-16": own });
  const { moves, accuracy } = await reviewGame(engine, { variant: "english", moves: ["12-16"] });
  expect(moves).toMatchObject([{ verdict, puzzle }]);
  expect(accuracy).toEqual({ black: verdict === "blunder" ? 0 : 100, white: null });
});

test.each([
  ...Object.keys(VARIANTS).map((variant) => ({ variant })),
  { variant: "english", rules: { giveaway: true, capture: "optional" } },
])("the played line is the move's own, and never beats the best: %j", async (setup) => {
  const game = await createGame(setup);
  for (let ply = 0; ply < 24 && !game.outcome(); ply++) {
    game.play(game.moves().at((ply * 7) % game.moves().length));
  }
  const result = await review(game, { nodes: 500 });
  expect(result.moves.map(({ move }) => move)).toEqual(game.history());
  for (const { move, best, played, verdict } of result.moves) {
    expect(played.pv[0]).toEqual(move);
    expect(played.score).toBeLessThanOrEqual(best.score);
    expect(firstMove(best) === move.notation).toBe(verdict === "best" || verdict === "forced");
  }
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
});

test("a game is reviewed as it stood at the call, whatever ended it, and is left alone", async () => {
  const expected = await review(MISSED_SHOT, { nodes: 2000 });
  const game = await createGame({ ...MISSED_SHOT, ended: { resigned: "black" } });
  expect(await review(game, { nodes: 2000 })).toEqual(expected);
  expect(game.outcome().reason).toBe("resignation");

  await shared.engine.clear();
  const pending = reviewGame(shared.engine, game, { nodes: 2000 });
  game.undo();
  game.play("41-37");
  expect(await pending).toEqual(expected);
});

test("onMove hears of each move in order, and an abort rejects with its reason", async () => {
  const heard = [];
  const { moves } = await review(MISSED_SHOT, { depth: 2, onMove: (...args) => heard.push(args) });
  expect(heard).toEqual(moves.map((move, ply) => [move, ply]));

  const reason = new Error("enough");
  const controller = new AbortController();
  const options = { timeMs: 1e9, signal: controller.signal, onMove: () => heard.push("late") };
  setTimeout(() => controller.abort(reason), 5);
  await expect(review(MISSED_SHOT, options)).rejects.toBe(reason);
  await expect(review({ variant: "english" }, options)).rejects.toBe(reason);
  expect(heard).toHaveLength(moves.length);
});

test.each([
  [[undefined, MISSED_SHOT], "the engine"],
  [["engine", null], "set-up"],
  [["engine", MISSED_SHOT, { level: 3 }], "level"],
  [["engine", MISSED_SHOT, { nodes: 0 }], "nodes"],
  [["engine", MISSED_SHOT, { timeMs: Infinity }], "Infinity"],
  [["engine", MISSED_SHOT, { signal: {} }], "signal"],
  [["engine", MISSED_SHOT, { onMove: 1 }], "onMove"],
])("a review of %j is refused, naming %s", async ([engine, ...rest], named) => {
  expect(await refusal(() => reviewGame(shared[engine], ...rest))).toMatchObject({
    code: "INVALID_OPTION",
    message: expect.stringContaining(named),
  });
});
