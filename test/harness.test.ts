import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { playGame } from "../bench/match/play-game.js";
import { estimate, logLikelihoodRatio } from "../bench/match/stats.js";
import { open, script } from "./helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("a match", () => {
  const match = (line) => script("bench/match.ts", `--variant russian --json ${line}`.split(" "));

  test("of a build against itself at fixed nodes is even", async () => {
    const { wins, draws, losses, elo } = JSON.parse((await match("--nodes 300 --games 10")).stdout);
    expect([wins + draws + losses, wins - losses, elo]).toEqual([10, 0, 0]);
  });

  test("stops on a sequential test", async () => {
    const result = JSON.parse(
      (await match("--b random --nodes 300 --games 200 --sprt 0,10")).stdout,
    );
    expect([result.sprt.accepted, result.wins + result.draws + result.losses]).toEqual([10, 40]);
  });

  test("reads openings from a file, and names a bad line", async () => {
    const file = join(folder, "openings.fen");
    writeFileSync(file, "\ufeff# White takes all\r\n\r\nW:Wh6:Bg7,c5,d2\r\n");
    expect(JSON.parse((await match(`--games 2 --openings ${file}`)).stdout)).toMatchObject({
      wins: 1,
      losses: 1,
    });
    writeFileSync(file, "W:Wh6:Bg7\nW:Wh7:Bg7\n");
    expect((await match(`--openings ${file}`)).stderr).toMatch(/line 2: h7 is not a square/);
  });

  test("counts forfeits beside the score, and fails", async () => {
    const flags = ["--variant", "russian", "--games", "2", "--b", "hub=exit"];
    expect(await script("bench/match.ts", flags)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/^B: crash: .*\+2 =0 -0, .*, 2 forfeited;/s),
    });
  });

  test.each([
    ["crash", () => Promise.reject(new Error("gone")), undefined],
    ["illegal move", () => "1-2", undefined],
    ["loss on time", (game) => game.moves()[0], { baseMs: -1, incrementMs: 0 }],
  ])("reports a %s as such", async (kind, choose, clock) => {
    const seat = () => ({ player: { newGame() {}, choose }, moves: 0, thinkingMs: 0 });
    const result = await playGame(
      await open("english"),
      [seat(), seat()],
      { limits: {}, clock },
      1,
    );
    expect(result).toMatchObject({ points: 0, fault: { kind } });
  });

  test("has an Elo interval that narrows with the root of its length", () => {
    const pairs = (times) => Array(times).fill([1, 0.75, 0.5, 0.75]).flat();
    const [short, long] = [estimate(pairs(25)), estimate(pairs(100))];
    expect(short.elo).toBeCloseTo(190.85, 2);
    expect((short.high - short.low) / (long.high - long.low)).toBeCloseTo(2, 1);
    expect(logLikelihoodRatio([0.25, 0.5, 0.75], -5, 5)).toBeCloseTo(0);
  });
});
