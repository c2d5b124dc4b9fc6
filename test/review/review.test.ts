import { createEngine, createGame, VARIANTS } from "dama-engine";
import { reviewGame } from "dama-engine/review";
import { expect, onTestFinished, test } from "vitest";
import { refusal, sharedEngine } from "../helpers.js";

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

/** An engine whose `scoreOf` gets a move, the plies before it, and the search's nodes. */
function engineBy(scoreOf) {
  const lineOf = (move, ply, nodes) => {
    const [score, proven = null] = [scoreOf(move.notation, ply, nodes)].flat();
    return { score, winIn: null, proven, wdl: { win: 0, draw: 1, loss: 0 }, pv: [move] };
  };
  return {
    search: async (game, { rootMoves, multiPv, nodes }) => ({
      lines: game
        .moves()
        .filter(({ notation }) => rootMoves?.includes(notation) ?? true)
        .map((move) => lineOf(move, game.history().length, nodes))
        .sort((a, b) => b.score - a.score)
        .slice(0, multiPv),
    }),
  };
}

/** It gives Black's first moves in English these lines, and loses with the rest. */
const engineWith = (results) => engineBy((move) => results[move] ?? [-29_000, "loss"]);

test.each([
  [[25_000, "win"], [0, "draw"], "blunder", true],
  [[0, "draw"], [-25_000, "loss"], "blunder", false],
  [[25_000, "win"], [24_000, "win"], "good", false],
  [[0, "draw"], [0, "draw"], "best", false],
  [[-24_000, "loss"], [-25_000, "loss"], "good", false],
  [[21_000, null], [0, "draw"], "blunder", true],
  [[0, "draw"], [-21_000, null], "blunder", false],
])("where the best is %j, a move that is %j is %s", async (best, own, verdict, puzzle) => {
  const engine = engineWith({ "11-15": best, "12-16": own });
  const { moves, accuracy } = await reviewGame(engine, { variant: "english", moves: ["12-16"] });
  expect(moves).toMatchObject([{ verdict, puzzle }]);
  expect(accuracy).toEqual({ black: verdict === "blunder" ? 0 : 100, white: null });
});

test("a win that a count may cut short is a little worse than a proven one", async () => {
  const engine = engineWith({ "11-15": [25_000, "win"], "12-16": [21_000, null] });
  const { moves, accuracy } = await reviewGame(engine, { variant: "english", moves: ["12-16"] });
  expect(moves).toMatchObject([{ verdict: "good", puzzle: false }]);
  expect(accuracy.black).toBeGreaterThan(95);
  expect(accuracy.black).toBeLessThan(100);
});

test.each([
  [-8, "good"],
  [-16, "inaccuracy"],
  [-30, "mistake"],
  [-50, "blunder"],
])(
  "verdicts are on people's scale: from English's start, a score of %i is %s",
  async (score, verdict) => {
    const engine = engineWith({ "11-15": [0, null], "12-16": [score, null] });
    const { moves } = await reviewGame(engine, { variant: "english", moves: ["12-16"] });
    expect(moves[0].verdict).toBe(verdict);
  },
);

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

test("a win that is found only after a sacrifice counts for the sacrifice too", async () => {
  const { moves } = await review(
    {
      variant: "international",
      fen: "W:W10,16,19,28,31,33,46:B7,8,12,17,26,37,42",
      moves: ["46-41", "37x46", "19-13", "46x5", "13x22"],
    },
    { nodes: 200_000 },
  );
  expect(moves.map(({ played }) => played.winIn)).toEqual([13, -12, 11, -10, 9]);
  expect(moves[0]).toMatchObject({ verdict: "best", best: { proven: "win", wdl: { win: 1 } } });
  expect(moves[0].played.pv.slice(0, 5)).toEqual(moves.map(({ move }) => move));
});

async function gameAtLevel(variant, level) {
  const game = await createGame({ variant });
  while (!game.outcome() && game.history().length < 120)
    game.play((await shared.engine.search(game, { level, seed: 1 })).move);
  return game;
}

test.each(["english", "international", "russian", "poddavki", "frisian"])(
  "in a game of %s, each move is worth what the position after it is",
  async (variant) => {
    const game = await gameAtLevel(variant, 4);
    const { moves } = await review(game, { nodes: 2000 });
    const opposite = { win: "loss", loss: "win" };
    const replay = game.clone(0);
    for (const [ply, { move, played }] of moves.entries()) {
      const next = moves[ply + 1]?.best;
      if (opposite[next?.proven]) expect(played.proven).toBe(opposite[next.proven]);
      if (next && played.winIn) expect(Math.abs(next.winIn)).toBe(Math.abs(played.winIn) - 1);
      if (next && !played.proven) expect(Math.abs(played.score + next.score)).toBeLessThan(100);
      const line = replay.clone();
      for (const each of played.pv) line.play(each);
      replay.play(move);
    }
    expect(moves.some(({ played }) => played.proven)).toBe(true);
  },
);

const TWO_MOVES = { variant: "english", moves: ["12-16", "24-20"] };

test.each([
  [0, "blunder"],
  [-300, "best"],
])(
  "where a loss shows only later, and a long search scores the other moves %i, the move is %s",
  async (others, verdict) => {
    const engine = engineBy((move, ply, nodes) => {
      if (ply) return 300;
      return move === "12-16" ? 5 : nodes > 1000 ? others : 0;
    });
    const { moves } = await reviewGame(engine, TWO_MOVES, { nodes: 1000 });
    expect(moves[0]).toMatchObject({ verdict, played: { score: -300 } });
  },
);

test("a reply that is sure to draw is no proof of a draw while another may win", async () => {
  const reviewWith = (others) =>
    reviewGame(
      engineBy((move, ply) => (!ply ? 90 : move === "24-20" ? [0, "draw"] : others)),
      TWO_MOVES,
    );
  expect((await reviewWith(-5)).moves[0].played).toMatchObject({ score: 0, proven: null });
  expect((await reviewWith([0, "draw"])).moves[0].played.proven).toBe("draw");
});

test("a proven win stays proven where the next search misses it", async () => {
  const engine = engineBy((move, ply) => (!ply && move === "12-16" ? [24_900, "win"] : 0));
  const { moves } = await reviewGame(engine, TWO_MOVES);
  expect(moves.map(({ best }) => best.proven)).toEqual(["win", "loss"]);
});

test("a move that allows a claim is a draw, whatever the players went on to do", async () => {
  const shuffle = ["1-5", "32-28", "5-1", "28-32"];
  const game = { variant: "english", fen: "W:WK1,K2:BK32", moves: [...shuffle, ...shuffle, "1-5"] };
  const engine = engineBy((_, ply) => (ply < 8 ? 0 : 300));
  const { moves } = await reviewGame(engine, game);
  expect(moves.slice(-2).map(({ played }) => played.score)).toEqual([0, 300]);
});

test("with no limit, a review is the same whatever the engine's threads, hash size and earlier work", async () => {
  const other = await createEngine({ threads: 2, hashMb: 8 });
  onTestFinished(() => other.dispose());
  const ending = { variant: "english", fen: "W:WK10,K25,K4,30:BK17,3", moves: ["30-26"] };
  for (const game of [{ ...MISSED_SHOT, moves: MISSED_SHOT.moves.slice(0, 3) }, ending]) {
    await other.search({ ...game, moves: [] }, { nodes: 100_000 });
    expect(await reviewGame(other, game)).toEqual(await review(game, {}));
  }
});

test("onMove hears of a move's last verdict while later moves are still being searched", async () => {
  const game = await gameAtLevel("english", 5);
  const [heard, reached] = [[], []];
  let plies = 0;
  const search = (position, options) => {
    plies = Math.max(plies, position.history().length);
    return shared.engine.search(position, options);
  };
  const onMove = (move) => {
    heard.push(structuredClone(move));
    reached.push(plies);
  };
  const { moves } = await reviewGame({ search }, game, { nodes: 1000, onMove });
  expect(heard).toEqual(moves);
  expect(reached[0]).toBeLessThan(moves.length / 2);
});

test("an abort from onMove is the last that it hears", async () => {
  const controller = new AbortController();
  let calls = 0;
  const onMove = () => controller.abort(++calls);
  await expect(review(MISSED_SHOT, { depth: 2, signal: controller.signal, onMove })).rejects.toBe(
    1,
  );
  expect(calls).toBe(1);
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
