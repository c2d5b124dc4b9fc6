import { createReferee } from "dama-engine/play";
import { expect, test } from "vitest";
import { refusal } from "../helpers.js";

const CLOCK = { baseMs: 60_000, incrementMs: 2000 };

/** A referee of English, where Black moves first, with a time that the test sets. */
async function start(setup = {}) {
  const time = { ms: 1000 };
  const options = { now: () => time.ms };
  const referee = await createReferee({ variant: "english", clock: CLOCK, ...setup }, options);
  const restart = () => createReferee(JSON.parse(JSON.stringify(referee)), options);
  return { referee, time, restart };
}

const clocks = (referee) => [referee.remaining("black"), referee.remaining("white")];

test("the clocks start with the first move, and each move earns its increment", async () => {
  const { referee, time } = await start();
  time.ms += 100_000;
  expect(clocks(referee)).toEqual([60_000, 60_000]);
  expect(referee.move("black", "11-15").notation).toBe("11-15");
  time.ms += 5000;
  expect(clocks(referee)).toEqual([62_000, 55_000]);
  referee.move("white", { from: 23, to: 19 });
  time.ms += 1000;
  expect(clocks(referee)).toEqual([61_000, 57_000]);
  time.ms -= 9000;
  expect(clocks(referee)).toEqual([62_000, 57_000]);
});

test("an opening's moves are not timed", async () => {
  const { referee, time } = await start({ moves: ["11-15"] });
  time.ms += 100_000;
  referee.move("white", "23-19");
  time.ms += 1000;
  expect(clocks(referee)).toEqual([59_000, 62_000]);
  referee.takeBack(2);
  time.ms += 1000;
  expect(clocks(referee)).toEqual([60_000, 60_000]);
});

test("a move out of turn, against the rules or on a copy changes nothing", async () => {
  const { referee } = await start({ drawOffer: "white" });
  const before = referee.toJSON();
  expect((await refusal(() => referee.move("white", "11-15"))).reason).toBe("wrong-turn");
  expect((await refusal(() => referee.move("black", "11-18"))).code).toBe("ILLEGAL_MOVE");
  referee.game.play("11-15");
  expect(referee.toJSON()).toEqual(before);
});

test.each(["move", "offerDraw", "resign"])("%s is refused after the flag", async (call) => {
  const { referee, time } = await start();
  referee.move("black", "11-15");
  time.ms += 59_999;
  expect(referee.outcome()).toBeNull();
  time.ms += 1;
  expect((await refusal(() => referee[call]("white", "23-19"))).reason).toBe("game-over");
  expect(referee.outcome()).toEqual({ winner: "black", reason: "time", final: true });
  expect(clocks(referee)).toEqual([62_000, 0]);
});

test("an offer outlasts its maker's move, lapses with the other's, and ends the game when met", async () => {
  const { referee } = await start();
  referee.offerDraw("black");
  referee.offerDraw("black");
  referee.move("black", "11-15");
  expect(referee.drawOffer).toBe("black");
  referee.move("white", "23-19");
  expect(referee.drawOffer).toBeNull();
  referee.offerDraw("white");
  referee.offerDraw("black");
  expect([referee.outcome().reason, referee.drawOffer]).toEqual(["agreement", null]);
});

test("the clocks stop with the game, and go back with its moves", async () => {
  const { referee, time, restart } = await start();
  referee.move("black", "11-15");
  time.ms += 5000;
  referee.move("white", "23-19");
  time.ms += 3000;
  referee.resign("white");
  time.ms += 100_000;
  expect([clocks(referee), clocks(await restart())]).toEqual(Array(2).fill([59_000, 57_000]));
  referee.takeBack();
  time.ms += 1000;
  expect([referee.outcome(), clocks(referee)]).toEqual([null, [62_000, 59_000]]);
  expect((await refusal(() => referee.takeBack(2))).message).toContain("the 1 played");
});

test("a saved game comes back with its offer, and its clock has run meanwhile", async () => {
  const { referee, time } = await start();
  referee.move("black", "11-15");
  referee.offerDraw("black");
  const saved = JSON.parse(JSON.stringify(referee));
  const at = (ms) => createReferee(saved, { now: () => time.ms + ms });
  const soon = await at(7000);
  expect([soon.toJSON(), soon.drawOffer, clocks(soon)]).toEqual([saved, "black", [62_000, 53_000]]);
  expect((await at(60_000)).outcome().reason).toBe("time");
});

test("a claim is made at once, and with no clock there is all the time", async () => {
  const referee = await createReferee({ variant: "english", fen: "B:WK32:BK1" });
  for (const move of "1-5 32-28 5-1 28-32 1-5 32-28 5-1 28-32".split(" ")) {
    referee.move(referee.game.turn, move);
  }
  expect(referee.outcome()).toEqual({ winner: null, reason: "repetition", final: true });
  expect(clocks(referee)).toEqual([Infinity, Infinity]);
});

test.each([
  [{ clock: { baseMs: 0 } }, "baseMs"],
  [{ clock: "300+3" }, "clock"],
  [{ clock: { baseMs: 1, increment: 1 } }, "incrementMs"],
  [{ clock: { baseMs: 1, leftMs: [1] } }, "leftMs"],
  [{ clocks: CLOCK }, "clock,"],
  [{ variant: "chess" }, "chess"],
])("the set-up %j is refused by name", async (setup, name) => {
  const error = await refusal(() => start(setup));
  expect([error.code, error.message]).toEqual(["INVALID_OPTION", expect.stringContaining(name)]);
});
