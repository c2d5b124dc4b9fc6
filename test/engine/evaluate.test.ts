import { createEngine, createGame, VARIANTS } from "dama-engine";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { readFen } from "../../src/notation/fen.js";
import { fenReader } from "../../src/notation/plain-fen.js";
import { Numbering } from "../../src/notation/squares.js";
import { open, refusal, sharedEngine } from "../helpers.js";

const shared = sharedEngine();

/** The positions of a game whose moves follow no plan. */
async function positionsOf(setup, plies = 40) {
  const game = await createGame(setup);
  const games = [];
  while (games.length < plies && !game.outcome()) {
    games.push(game.clone());
    const moves = game.moves();
    game.play(moves[(7 * games.length) % moves.length]);
  }
  return games;
}

function after(game, move) {
  const next = game.clone();
  next.play(move);
  return next;
}

async function engineWith(options) {
  const engine = await createEngine(options);
  onTestFinished(() => engine.dispose());
  return engine;
}

test("a position with a capture due is worth its best capture", async () => {
  const games = [
    ...(await positionsOf({ variant: "international" })),
    ...(await positionsOf({ variant: "russian" }, 20)),
  ].filter((game) => game.moves()[0].captured.length);
  expect(games.length).toBeGreaterThan(10);
  for (const game of games) {
    const children = game.moves().map((move) => after(game, move));
    const [own, ...replies] = await shared.engine.evaluate([game, ...children]);
    expect(own + Math.min(...replies)).toBe(0);
  }
});

test("the score is for the side to move, and a game's end counts in plies", async () => {
  const fens = ["W:W21-32:B1-10", "B:W21-32:B1-10", "W:W18:B14", "W:W:B14", "W:W29:B22,25"];
  const [ahead, behind, ...ends] = await shared.engine.evaluate([
    ...fens.map((fen) => ({ variant: "english", fen })),
    { variant: "english", fen: "W:W29:B22,25", rules: { blocked: "draws" } },
  ]);
  expect([ahead > 100, behind < -100, ends]).toEqual([true, true, [29999, -30000, -30000, 0]]);
});

test("games, moves and FENs of any variants score alike, in the list's order, in any batch", async () => {
  const starts = [
    ...Object.keys(VARIANTS).map((variant) => ({ variant })),
    { variant: "english", rules: { capture: "optional" } },
  ];
  const games = (await Promise.all(starts.map((start) => positionsOf(start, 8)))).flat();
  const singly = [];
  for (const game of games) singly.push(...(await shared.engine.evaluate([game])));
  expect(new Set(singly).size).toBeGreaterThan(20);

  const forms = (game) => [game, game.toJSON(), { ...game.toJSON(), moves: [], fen: game.fen() }];
  const order = games.map((_, at) => at).sort((one, other) => (one % 8) - (other % 8));
  expect(await shared.engine.evaluate(order.flatMap((at) => forms(games[at])))).toEqual(
    order.flatMap((at) => Array(3).fill(singly[at])),
  );
  const many = Array.from({ length: 5000 }, (_, at) => at % 7);
  expect(await shared.engine.evaluate(many.map((at) => games[at]))).toEqual(
    many.map((at) => singly[at]),
  );
  expect(await shared.engine.evaluate([])).toEqual([]);
});

test("it uses the engine's evaluation, whatever ran before, on any threads", async () => {
  const games = await positionsOf({ variant: "english" }, 10);
  const full = await shared.engine.evaluate(games);
  const small = await engineWith({ evaluation: "small", worker: false });
  expect(await small.evaluate(games)).not.toEqual(full);

  const threaded = await engineWith({ threads: 2 });
  const level = { level: 6, seed: 1 };
  const { lines } = await threaded.search(games[0], level);
  expect(await threaded.evaluate(games)).toEqual(full);
  expect((await threaded.search(games[0], level)).lines).toEqual(lines);
});

test("it takes the positions as they were at the call", async () => {
  const [game, setup] = [await open("english"), { variant: "english", moves: [] }];
  const before = await shared.engine.evaluate([game, setup]);
  const list = [game, setup];
  const asked = shared.engine.evaluate(list);
  setup.moves.push(game.play("9-13").notation);
  list.pop();
  expect(await asked).toEqual(before);
});

test.each([
  [null, "INVALID_OPTION"],
  [{ variant: "chess" }, "INVALID_OPTION"],
  [{ variant: "english", rules: { kingLanding: "adjacent" } }, "INVALID_OPTION"],
  [{ variant: "english", fen: "W:W1,1:B2" }, "INVALID_FEN"],
  [{ variant: "english", fen: "" }, "INVALID_FEN"],
  [{ variant: "english", moves: ["11-17"] }, "ILLEGAL_MOVE"],
])("the position %j is refused, with its index", async (bad, code) => {
  const error = await refusal(() => shared.engine.evaluate([{ variant: "english" }, bad]));
  expect([error.code, error.message]).toEqual([code, expect.stringMatching(/^positions\[1\]: /)]);
});

test.each(Object.keys(VARIANTS))(
  "the quick reader of %s FEN agrees with the full one",
  (variant) => {
    const numbering = new Numbering(variant);
    const quick = fenReader(numbering);
    const names = VARIANTS[variant].squares.flatMap(({ name }) => [name, `K${name}`]);
    const entry = fc.oneof(
      { weight: 40, arbitrary: fc.constantFrom(...names) },
      fc.constantFrom("", "K", "0", "07", "7", "99", "a2", "b1", "k4", "1-3", "KK5", "5K", ":"),
    );
    const army = fc.oneof(
      fc.array(entry, { maxLength: 4 }),
      fc.nat(24).map((count) => names.filter((_, at) => at % 2).slice(0, count)),
    );
    const outcome = (read) => {
      try {
        return read();
      } catch (error) {
        return error.message;
      }
    };
    const agree = (turn, white, black) => {
      const fen = `${turn}:W${white}:B${black}`;
      expect(outcome(() => quick(fen))).toEqual(outcome(() => readFen(fen, numbering)));
    };
    fc.assert(fc.property(fc.constantFrom("W", "B"), army, army, agree), { seed: 1, numRuns: 200 });
  },
);
