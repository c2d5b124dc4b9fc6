import { createEngine, createGame } from "dama-engine";
import { describe, expect, test } from "vitest";
import { readLevel } from "../../src/hub/settings.js";
import { readLine } from "../../src/hub/line.js";
import { readMove } from "../../src/hub/notation.js";
import { Player } from "../../src/play/player.js";
import { FollowedGame } from "../../src/play/followed-game.js";
import { open, refusal } from "../helpers.js";

const START = { variant: "international" };
const moves = (text) => text.split(" ").map(readMove);

describe("a followed game", () => {
  test("plays only the moves that are new, and takes back those that differ", async () => {
    const played = [];
    const followed = new FollowedGame({
      async createGame(setup) {
        const game = await createGame(setup);
        const play = game.play.bind(game);
        game.play = (move) => (played.push(move.to), play(move));
        return game;
      },
    });
    await followed.moveTo(START, moves("32-28 19-23"));
    await followed.moveTo(START, moves("32-28 19-23 28x19x23 14x23x19"));
    const game = await followed.moveTo(START, moves("32-28 19-23 28x19x23 13x24x19"));
    expect(played).toEqual([28, 23, 19, 23, 24]);
    const whole = await open("international", undefined, {}, ["32-28", "19-23", "28x19", "13x24"]);
    expect(game.fen()).toBe(whole.fen());
  });

  test("is right again after a refused move, and after another start", async () => {
    const followed = new FollowedGame({ createGame });
    await refusal(() => followed.moveTo(START, moves("32-28 19-23 31-27")));
    expect((await followed.moveTo(START, moves("32-28"))).toJSON().moves).toEqual(["32-28"]);
    const game = await followed.moveTo({ ...START, fen: "W:W32:B1" }, moves("32-28"));
    expect(game.fen()).toBe("B:W28:B1");
  });
});

test("a player keeps its engine until its options change", async () => {
  const made = [];
  const library = {
    createGame,
    createEngine: (options) => (made.push(options), createEngine(options)),
  };
  const player = new Player(library, { hashMb: 1, worker: false });
  await player.setPosition(START);
  for (const hashMb of [1, 1, 2]) {
    await player.configure({ hashMb, worker: false });
    expect((await (await player.think({ depth: 2 })).result).depth).toBe(2);
  }
  await player.close();
  expect(made.map((options) => options.hashMb)).toEqual([1, 2]);
});

test.each([
  ["time=60", { remainingMs: 60_000, incrementMs: 0 }],
  ["time=60 inc=2 moves=10", { remainingMs: 60_000, incrementMs: 2000, movesToGo: 10 }],
  ["time=0 inc=3", { remainingMs: 3000, incrementMs: 3000 }],
  ["time=-1 inc=3", { remainingMs: 2000, incrementMs: 3000 }],
  ["time=3 inc=-0.1 moves=5", { remainingMs: 2500, incrementMs: 0, movesToGo: 5 }],
  ["time=3 inc=-0.1", { remainingMs: 725, incrementMs: 0 }],
  ["time=0.05 inc=-0.1", { remainingMs: 0, incrementMs: 0 }],
])("Hub's level %s gives a clock that the controller really has", (level, clock) => {
  expect(readLevel(readLine(`level ${level}`).args)).toEqual({ clock });
});
