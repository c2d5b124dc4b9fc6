import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, createGame } from "dama-engine";
import { readPdn } from "dama-engine/pdn";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { DxpPlayer } from "../src/match/dxp-player.js";
import { HubPlayer } from "../src/match/hub-player.js";
import { openingsFrom } from "../src/match/openings.js";
import { randomPlayer } from "../src/match/own-players.js";
import { runMatch } from "../src/match/run.js";
import { estimate, logLikelihoodRatio } from "../src/match/stats.js";
import { splitAt } from "../src/player/wire.js";
import { listener } from "./dxp-helpers.js";
import { dama, ROOT } from "./helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
const library = { createEngine, createGame };

describe("dama match", () => {
  const match = (line, ...more) => dama(["match", "--json", ...line.split(" "), ...more]);
  const result = async (...args) => JSON.parse((await match(...args)).stdout);

  test("of Dama against itself at fixed nodes is even, and adds its games to a PDN file", async () => {
    const file = join(folder, "games.pdn");
    writeFileSync(file, '[Event "Mine"]\n[GameType "21"]\n1. 11-15 *');
    const { wins, draws, losses, elo } = await result(
      "--variant english --nodes 300 --games 4 --concurrency 2 --pdn",
      file,
    );
    expect([wins + draws + losses, wins - losses, elo]).toEqual([4, 0, 0]);
    const [mine, ...games] = await readPdn(readFileSync(file, "utf8"));
    expect([mine.tags.Event, games.flatMap((game) => game.problems)]).toEqual(["Mine", []]);
    expect(
      games
        .map((game) => game.tags.Round)
        .sort()
        .join(" "),
    ).toBe("1.1 1.2 2.1 2.2");
    for (const { setup, tags } of games) {
      const { winner } = (await createGame(setup)).outcome();
      expect(tags.Result).toBe({ black: "1-0", white: "0-1" }[winner] ?? "1/2-1/2");
    }
  });

  test("stops on a sequential test", async () => {
    const file = join(folder, "start.fen");
    writeFileSync(file, "W:W21-32:B1-12");
    const { sprt, wins, draws, losses } = await result(
      "--variant russian --b random --nodes 300 --sprt 0,10 --openings",
      file,
    );
    expect([sprt.accepted, wins + draws + losses]).toEqual([10, 40]);
  });

  test("plays a Hub engine against a DXP engine", async () => {
    const { address, printed } = await listener("--depth", "1", "--games", "2");
    const players = ["--a", "tt-size=16,hub=node dist/cli.js hub", "--b", `dxp=${address}`];
    expect(await result("--nodes 1000 --games 2", ...players)).toMatchObject({
      wins: 2,
      faults: [],
    });
    expect(await printed()).toMatchObject({
      status: 0,
      games: [{ result: "loss" }, { result: "loss" }],
    });
  });

  test("counts forfeits beside the score, and fails", async () => {
    expect(
      await dama("match --variant russian --games 2 --a random --b hub=exit".split(" ")),
    ).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^B: crash: .*\+2 =0 -0, .*, 2 forfeited;/s),
    });
  });

  test.each([
    ["--a build=dist", /"build=dist" is not a setting/],
    ["--clock 0+0", /--clock must be/],
  ])("refuses %s", async (flags, why) => {
    expect(await match(flags)).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
  });
});

describe("a match", () => {
  /** Of one opening, against random moves. */
  async function matchOf(a, plan = {}) {
    const games = [];
    const { tally } = await runMatch({
      ...{ library, setup: { variant: "international" }, openings: ["W:W31-50:B1-20"] },
      ...{ players: { a, b: randomPlayer }, control: { limits: { timeMs: 1 } } },
      ...{ seed: 1, concurrency: 1, onGame: (game) => games.push(game), ...plan },
    });
    return { ...tally, games };
  }
  const faultyHub = (fault, patienceMs?) => () =>
    new HubPlayer(`node "${ROOT}test/faulty-hub.mjs" ${fault}`, {}, patienceMs);
  const twice = (kind) => ({
    losses: 2,
    faults: [
      { player: "A", kind },
      { player: "A", kind },
    ],
  });

  test.each([
    ["crash", "crash"],
    ["illegal", "illegal move"],
    ["garbled", "illegal move"],
  ])("goes on when a Hub engine's move is a fault: %s", async (fault, kind) => {
    expect(await matchOf(faultyHub(fault))).toMatchObject(twice(kind));
  });

  test("ends a Hub engine that hangs, and starts it again", async () => {
    expect(await matchOf(faultyHub("hang", 500))).toMatchObject(twice("hang"));
  });

  test("is lost on time by a move past the clock", async () => {
    const control = { limits: {}, clock: { baseMs: 60_000, incrementMs: 0 } };
    const late = () => ({ ...randomPlayer(), clock: { baseMs: -1, incrementMs: 0 } });
    expect(await matchOf(late, { control })).toMatchObject(twice("loss on time"));
  });

  test("ends at its signal, and does not count the game that is under way", async () => {
    const controller = new AbortController();
    const a = () => {
      const player = faultyHub("hang")();
      const choose = player.choose.bind(player);
      player.choose = (...args) => (setImmediate(() => controller.abort()), choose(...args));
      return player;
    };
    expect(await matchOf(a, { signal: controller.signal })).toMatchObject({
      pairs: [],
      faults: [],
      games: [],
    });
  });

  test.each([
    ["drops the line", undefined, twice("crash")],
    ["sends garbage", "?", twice("crash")],
    ["plays an illegal move", "M0000010200", twice("illegal move")],
    ["claims a win", "E30", twice("illegal move")],
    ["resigns", "E10", { losses: 2, faults: [], games: [{ reason: "resignation" }, {}] }],
  ])("goes on when a DXP engine %s", async (_name, reply, expected) => {
    const server = createServer(async (socket) => {
      try {
        for await (const text of splitAt(socket.setEncoding("latin1"), "\0", 127)) {
          if (text.startsWith("R") && !reply) socket.end();
          else if (text.startsWith("R")) socket.write(`A${"Faulty".padEnd(32)}0\0${reply}\0`);
          if (text.startsWith("E") && reply.startsWith("M")) socket.write("E00\0");
        }
      } catch {
        // The match drops a faulty engine's line.
      }
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = { host: "127.0.0.1", port: server.address().port };
    expect(await matchOf(() => new DxpPlayer(address, 1))).toMatchObject(expected);
  });

  test("reads openings from a file, and names a bad line", async () => {
    const file = join(folder, "openings.fen");
    const read = (count) => openingsFrom(file, library, { variant: "russian" }, count, 1);
    writeFileSync(file, '\ufeff# Two\r\n\r\nW:Wh6:Bg7\r\n[FEN "B:Wa1:Bh8"]\r\n');
    expect((await read(2)).sort()).toEqual(["B:Wa1:Bh8", "W:Wh6:Bg7"]);
    writeFileSync(file, "W:Wh6:Bg7\nW:Wh7:Bg7\n");
    await expect(read(1)).rejects.toThrow(/line 2: h7 is not a square/);
  });

  test("has an Elo interval that narrows with the root of its length", () => {
    const pairs = (times) => Array(times).fill([1, 0.75, 0.5, 0.75]).flat();
    const [short, long] = [estimate(pairs(25)), estimate(pairs(100))];
    expect(short.elo).toBeCloseTo(190.85, 2);
    expect((short.high - short.low) / (long.high - long.low)).toBeCloseTo(2, 1);
    expect(logLikelihoodRatio([0.25, 0.5, 0.75], -5, 5)).toBeCloseTo(0);
  });
});
