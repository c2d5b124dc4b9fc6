import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createEngine, createGame } from "dama-engine";
import { readPdn, readPdnGames } from "dama-engine/pdn";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { DxpPlayer } from "../../src/match/dxp-player.js";
import { HubPlayer } from "../../src/match/hub-player.js";
import { openingsFrom } from "../../src/match/openings.js";
import { randomPlayer } from "../../src/match/own-players.js";
import { runMatch } from "../../src/match/run.js";
import { estimate, logLikelihoodRatio } from "../../src/match/stats.js";
import { splitAt } from "../../src/play/wire.js";
import { listener } from "../dxp/helpers.js";
import { dama, ROOT } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));
const library = { createEngine, createGame };
const CRASHING = "hub=node test/match/faulty-hub.mjs crash";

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

  test("starts its games from a PDN file's ballots", async () => {
    const [ballots, file] = [join(folder, "ballots.pdn"), join(folder, "balloted.pdn")];
    writeFileSync(ballots, '[Event "Single Corner"]\n1. 11-15 22-18 15x22 *\n');
    await result(
      "--variant english --a random --b random --games 2 --pdn",
      file,
      "--openings",
      ballots,
    );
    const { fen } = (await readPdn(readFileSync(file)))[0].setup;
    const moves = ["11-15", "22-18", "15x22"];
    expect(fen).toBe((await createGame({ variant: "english", moves })).fen());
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
    expect(await result("--nodes 20000 --games 2", ...players)).toMatchObject({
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
      await dama([..."match --variant russian --games 2 --a random --b".split(" "), CRASHING]),
    ).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^B: crash: .*\+2 =0 -0, .*, 2 forfeited;/s),
    });
  });

  test.each([
    ["--a build=dist", /"build=dist" is not a setting/],
    ["--games 2 --b hub=exit", /^dama: the player "exit" did not start: it exited/],
    ["--games 4 --concurrency 2 --a hub=./absent", /"\.\/absent" did not start/],
    ["--games 2 --a tables=absent", /did not start: .*absent/],
    ["--b minutes=0.125,dxp=1", /minutes must be .* three characters/],
    ["--clock 0+0", /--clock must be/],
  ])("refuses %s", async (flags, why) => {
    expect(await match(flags)).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringMatching(why),
    });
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
    new HubPlayer(`node "${ROOT}test/match/faulty-hub.mjs" ${fault}`, {}, patienceMs);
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

  /** What a Hub engine remarks on up to its first move. */
  async function remarksOf(variant, listed = "", parameters = {}) {
    const remarks = [];
    const command = `node "${ROOT}test/match/faulty-hub.mjs" fussy "${listed}"`;
    const player = new HubPlayer(command, parameters, undefined, (text) => remarks.push(text));
    onTestFinished(() => player.close());
    const game = await createGame({ variant });
    await player.newGame(game);
    expect(await player.choose(game, { depth: 1 })).toMatchObject({ from: 32, to: 28 });
    return remarks;
  }

  test("takes a Hub engine's error lines as remarks", async () => {
    expect(await remarksOf("international")).toEqual(
      expect.arrayContaining(["heard hub", "heard init", "heard new-game", "heard go think"]),
    );
  });

  const SCAN = "normal killer bt frisian losing";
  test.each([
    ["frysk", SCAN, "frisian"],
    ["frysk", "", "frisian"],
    ["frysk", "frisian frysk", "frysk"],
    ["antidraughts", SCAN, "losing"],
    ["breakthrough", "breakthrough", "breakthrough"],
  ])("calls %s, for a Hub engine that lists %j, %s", async (variant, listed, name) => {
    expect(await remarksOf(variant, listed)).toContain(
      `heard set-param name=variant value=${name}`,
    );
  });

  test("refuses a Hub engine that lists only other variants, unless it is told which to play", async () => {
    await expect(remarksOf("english", SCAN)).rejects.toThrow(/variants are "normal .*variant=NAME/);
    expect(await remarksOf("english", "gayp", { variant: "gayp" })).toContain(
      "heard set-param name=variant value=gayp",
    );
  });

  test("ends a Hub engine that hangs, and starts it again", async () => {
    expect(await matchOf(faultyHub("hang", 2000))).toMatchObject(twice("hang"));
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

  const noResult = {
    ...{ ...twice("empty claim"), wins: 0, draws: 0, losses: 0, pairs: [] },
    games: [
      { winner: undefined, round: "1.1" },
      { winner: undefined, round: "1.2" },
    ],
  };
  test.each([
    ["drops the line", undefined, twice("crash")],
    ["sends garbage", "?", twice("crash")],
    ["plays an illegal move", "M0000010200", twice("illegal move")],
    ["claims a win", "E30", noResult],
    ["claims a draw", "E20", noResult],
    ["resigns", "E10", { losses: 2, faults: [], games: [{ reason: "resignation" }, {}] }],
  ])("goes on when a DXP engine %s", async (_name, reply, expected) => {
    expect(await dxpMatch(reply)).toMatchObject(expected);
  });

  test("is refused if a DXP engine accepts no game", async () => {
    await expect(dxpMatch("", 3)).rejects.toMatchObject({
      code: "INVALID_OPTION",
      message: expect.stringMatching(/did not start: .*all games refused/),
    });
  });

  /** Against an engine that answers each request with this code, and then gives its reply. */
  async function dxpMatch(reply, code = 0) {
    const answer = `A${"Faulty".padEnd(32)}${code}\0`;
    const server = createServer(async (socket) => {
      try {
        for await (const text of splitAt(socket.setEncoding("latin1"), "\0", 127)) {
          if (text.startsWith("R") && !reply) socket.end(answer);
          else if (text.startsWith("R")) socket.write(`${answer}${reply}\0`);
          if (text.startsWith("E") && reply.startsWith("M")) socket.write("E00\0");
        }
      } catch {
        // The match drops a faulty engine's line.
      }
    });
    onTestFinished(() => void server.close());
    await once(server.listen(0, "127.0.0.1"), "listening");
    const address = { host: "127.0.0.1", port: server.address().port };
    return matchOf(() => new DxpPlayer(address, 1));
  }

  test("reads openings from a file, and names a bad line", async () => {
    const file = join(folder, "openings.fen");
    const read = (count) => openingsFrom(file, library, { variant: "russian" }, count, 1);
    writeFileSync(file, '\ufeff# Two\r\n\r\nW:Wh6:Bg7\r\n[FEN "B:Wa1:Bh8"]\r\n');
    expect((await read(2)).sort()).toEqual(["B:Wa1:Bh8", "W:Wh6:Bg7"]);
    writeFileSync(file, "W:Wh6:Bg7\nW:Wh7:Bg7\n");
    await expect(read(1)).rejects.toThrow(/line 2: h7 is not a square/);
  });

  test.each([
    ["Windows-1252", (text) => Buffer.from(text, "latin1")],
    ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
    ["marked UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ])("reads openings in %s", async (_name, encoded) => {
    const file = join(folder, "encoded.fen");
    writeFileSync(file, encoded("# Apertura del Niño\r\nW:Wh6:Bg7\xa0\r\n"));
    expect(await openingsFrom(file, library, { variant: "russian" }, 1, 1)).toEqual(["W:Wh6:Bg7"]);
  });

  describe("reads PDN ballots", () => {
    const file = join(folder, "read.pdn");
    const read = (text, variant = "english", warn = expect.unreachable) => {
      writeFileSync(file, text);
      return openingsFrom(file, library, { variant }, 2, 1, { readPdnGames, warn });
    };
    const fenAfter = async (moves, variant = "english") =>
      (await createGame({ variant, moves: moves.split(" ") })).fen();

    test.each([
      '[Event "1"]\r\n1. 9-13 21-17 *\r\n\r\n[Event "2"]\r\n1. 11-15 {best} (9-14) *',
      "# Two\n9-13, 21-17 *\n1) 11-15 *",
      '[Event "No moves"] * [FEN "W:W21-32:B1-8,10-13"] 1... 21-17 * 11-15 *',
    ])("from %j", async (text) => {
      const expected = [await fenAfter("9-13 21-17"), await fenAfter("11-15")];
      expect((await read(text)).sort()).toEqual(expected.sort());
    });

    test("of a variant on the same board, and tells what it leaves out", async () => {
      const warnings = [];
      const [fen] = await read('Ballots\n[GameType "20"] 32-28', "killer", (text) =>
        warnings.push(text),
      );
      expect(fen).toBe(await fenAfter("32-28", "killer"));
      expect(warnings).toEqual([expect.stringMatching(/line 1: "Ballots" is outside/)]);
    });

    test.each([
      ["11-15 *\n1. 11-15 22-19 *", /line 2: illegal move "22-19"/],
      ['11-15 * [GameType "25"] c3-d4 *', /game 2: it is russian, and the match is english/],
      ['[FEN "B:W18:B14"] 14x23 *', /game 1: the game is over/],
      ['[Event "a"] *', /holds no position/],
    ])("and refuses %j", async (text, why) => {
      await expect(read(text)).rejects.toThrow(why);
    });
  });

  test("has an Elo interval that narrows with the root of its length", () => {
    const pairs = (times) => Array(times).fill([1, 0.75, 0.5, 0.75]).flat();
    const [short, long] = [estimate(pairs(25)), estimate(pairs(100))];
    expect(short.elo).toBeCloseTo(190.85, 2);
    expect((short.high - short.low) / (long.high - long.low)).toBeCloseTo(2, 1);
    expect(logLikelihoodRatio([0.25, 0.5, 0.75], -5, 5)).toBeCloseTo(0);
  });
});
