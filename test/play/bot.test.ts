import { createEngine } from "dama-engine";
import { createBot, createReferee } from "dama-engine/play";
import { afterAll, expect, test } from "vitest";
import { refusal } from "../helpers.js";

const engine = await createEngine();
afterAll(() => engine.dispose());

const LOST = { variant: "international", fen: "W:W31-50:B1-10" };

async function playOut(setup, options, plies = 40) {
  const referee = await createReferee(setup);
  const bot = createBot(engine, { level: 6, seed: 1, ...options });
  while (!referee.outcome() && plies--) await bot.takeTurn(referee);
  return referee;
}

test("a bot resigns a lost game, unless it is told not to", async () => {
  const resigned = await playOut(LOST, {}, 8);
  expect(resigned.outcome()).toMatchObject({ winner: "white", reason: "resignation" });
  expect((await playOut(LOST, { resigns: false }, 8)).game.history()).toHaveLength(8);
});

test("bots agree a dead draw, and play a level opening on", async () => {
  const dead = await playOut({ variant: "english", fen: "W:WK1:BK32" });
  expect(dead.outcome().reason).toBe("agreement");
  const opening = await playOut({ variant: "english", drawOffer: "white" }, { level: 9 }, 8);
  expect([opening.outcome(), opening.drawOffer]).toEqual([null, null]);
});

test("on 64 squares, eight men a side are no dead ending", async () => {
  const wdl = { win: 0, draw: 1, loss: 0 };
  const search = async (game) => ({ ...(await engine.search(game, { depth: 1 })), wdl });
  const reasons = [];
  for (const fen of ["W:W49-56:B9-16", "W:W49-52:B9-12"]) {
    const referee = await createReferee({ variant: "turkish", fen, drawOffer: "black" });
    await createBot({ search }).takeTurn(referee);
    reasons.push(referee.outcome()?.reason);
  }
  expect(reasons).toEqual([undefined, "agreement"]);
});

test.each(["turkish", "dameo", "spantsiretti"])(
  "at %s, level 5 beats level 1 with either colour",
  async (variant) => {
    const [weak, strong] = [1, 5].map((level) => createBot(engine, { level, seed: 1 }));
    for (const color of ["white", "black"]) {
      const referee = await createReferee({ variant });
      while (!referee.outcome())
        await (referee.game.turn === color ? strong : weak).takeTurn(referee);
      expect(referee.outcome().winner).toBe(color);
    }
  },
);

test("on 64 squares, level 8 searches at least twice as much as level 7", async () => {
  const nodesAt = async (level) => (await engine.search({ variant: "dameo" }, { level })).nodes;
  expect(await nodesAt(8)).toBeGreaterThan(2 * (await nodesAt(7)));
});

test("a bot takes a draw when it is losing, and not when it is winning", async () => {
  const winning = await playOut({ ...LOST, drawOffer: "black" }, {}, 1);
  expect([winning.outcome(), winning.drawOffer]).toEqual([null, null]);
  const losing = await playOut({ ...LOST, moves: ["32-28"], drawOffer: "white" }, {}, 1);
  expect(losing.outcome().reason).toBe("agreement");
});

test.each([1, 10, undefined])(
  "at level %s, the searches share the clock, and leave a reserve",
  async (level) => {
    const clock = { baseMs: 1500, incrementMs: 8 };
    const referee = await createReferee({ variant: "english", clock }, { now: () => 0 });
    const clocks = [];
    const search = (game, options) => {
      clocks.push(options.clock);
      return engine.search(game, options);
    };
    await createBot({ search }, { level }).takeTurn(referee);
    const total = (name) => clocks.reduce((sum, each) => sum + each[name], 0);
    expect([total("remainingMs"), total("incrementMs")]).toEqual([1000, 8]);
    expect(referee.game.turn).toBe("white");
  },
);

test("a bot does not move in a game that has changed or ended, or once it is aborted", async () => {
  const referee = await createReferee({ variant: "english", moves: ["11-15"] });
  const bot = createBot(engine, { level: 2 });
  const stop = new AbortController();
  const aborted = bot.takeTurn(referee, { signal: stop.signal });
  stop.abort("enough");
  await expect(aborted).rejects.toBe("enough");
  for (const change of [() => referee.takeBack(), () => referee.resign("white"), () => {}]) {
    const turn = bot.takeTurn(referee);
    change();
    await turn;
    expect(referee.game.history()).toEqual([]);
  }
});

test("a bot's arguments are refused by name", async () => {
  expect((await refusal(() => createBot(engine, { level: 11 }))).message).toContain("level");
  expect((await refusal(() => createBot(createEngine))).message).toContain("createEngine");
  expect((await refusal(() => createBot(engine).takeTurn({}))).message).toContain("createReferee");
});
