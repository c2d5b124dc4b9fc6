import { linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPdn } from "dama-engine/pdn";
import { afterAll, expect, test } from "vitest";
import { ROOT, runNode } from "../helpers.js";

const dama = (args, options?) => runNode([`${ROOT}build/checked/cli.js`, ...args], options);
const folder = mkdtempSync(join(tmpdir(), "dama-annotate-"));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The second move loses two men to a shot, which the game then misses. */
const BLUNDER = '[Event "Shot"]\n{Start} 1. 32-28 18-23 {Own} 2. 37-32 12-18 3. 41-37 *\n';
const MARK = expect.stringMatching(/^\[%dama [\w\s.-]+\]$/);
const scoreOf = (node) => Number(/\[%eval (\S+)\]/.exec(node.comments.join())[1]);

test("a blunder is marked, with its refutation and a better line", async () => {
  const { stdout, stderr, status } = await dama([
    "annotate",
    file("a.pdn", BLUNDER),
    "--depth",
    "9",
  ]);
  expect([status, stderr]).toEqual([0, expect.stringMatching(/a\.pdn:1: .* international/)]);
  const [{ tags, comments, moves, problems }] = await readPdn(stdout, { strict: true });
  expect([tags.Event, comments, moves[1].comments[0], problems]).toEqual([
    "Shot",
    ["Start", MARK],
    "Own",
    [],
  ]);
  expect(moves.slice(0, 4).map((node) => node.glyphs)).toEqual([[], [], [4], [4]]);
  expect(moves[2].comments.join()).toContain("Refutation: 23-29");
  expect(scoreOf(moves[2])).toBeLessThan(-1);
  expect(scoreOf(moves[2].variations[0][0])).toBeGreaterThan(-0.5);
  expect(moves[3].variations[0][0].move.notation).toBe("23-29");
  expect(moves.map(scoreOf).every(Number.isFinite)).toBe(true);

  const again = await dama(["annotate", "-", "--depth", "9"], { input: stdout });
  expect(again.stdout).toBe(stdout);
});

test("proven results are named, wins are counted in moves for White, and games that cannot be played are passed on", async () => {
  const input =
    '[GameType "21"][FEN "B:W18:B14"] 14x23 * [GameType "21"][FEN "W:W18:B14"] * [GameType "27"] 43-37 * ' +
    '[GameType "21"][HouseRules "blocked=draws"][FEN "W:W29:B22,25"] *';
  const games = JSON.parse(
    (await dama(["annotate", "-", "--depth", "4", "--json"], { input })).stdout,
  );
  expect(games.map((game) => (game.moves[0] ?? game).comments)).toEqual([
    ["[%eval #-0]", "Black wins"],
    ["[%eval #1]", "White wins", "Best line: 18x9", MARK],
    ["Not read: 43-37"],
    ["[%eval 0.00]", "drawn", MARK],
  ]);
});

test("a table's win that is not proven scores under a proven one, and says so", async () => {
  const input = '[GameType "25"][FEN "W:WK10,K22,K8,6:BK12"] *';
  const { stdout } = await dama(["annotate", "-", "--nodes", "2000", "--json"], { input });
  expect(JSON.parse(stdout)[0].comments.slice(0, 2)).toEqual([
    "[%eval 199.00]",
    "White wins unless a count draws",
  ]);
});

test("each side that had a choice gets an accuracy", async () => {
  const input = `${BLUNDER}[GameType "21"] 11-15 *`;
  const { stdout } = await dama(["annotate", "-", "--depth", "9"], { input });
  const [shot, opening] = (await readPdn(stdout)).map(({ tags }) => tags);
  expect(Number(shot.WhiteAccuracy)).toBeLessThan(80);
  expect(Number(opening.BlackAccuracy)).toBeGreaterThan(90);
  expect(opening).not.toHaveProperty("WhiteAccuracy");
});

test.each([
  ["a shot that is the only way to win", "32-28 18-23 37-32 23-29", [1]],
  ["no such move that a person has marked", "32-28 18-23 37-32 23-29!?", [5]],
  ["no forced move", "32-28 19-23 28x19", []],
  ["no move that has good rivals", "32-28 19-23", []],
  ["no only move that is plain to see", '[FEN "W:W28,44,45,49,50:B3,4,6,K22,23"] 28x17', []],
])("! marks %s", async (_, moves, glyphs) => {
  const input = `[GameType "20"] ${moves} *`;
  const { stdout } = await dama(["annotate", "-", "--depth", "9", "--json"], { input });
  const [game] = JSON.parse(stdout);
  expect([game.problems, game.moves.at(-1).glyphs]).toEqual([[], glyphs]);
});

test("--game annotates and prints one game", async () => {
  const input = `[Event "One"] 99-1 * ${BLUNDER} [Event "Three"] *`;
  const run = (game) => dama(["annotate", "-", "--depth", "2", "--game", game], { input });
  const { stdout, stderr } = await run("2");
  expect((await readPdn(stdout)).map(({ tags }) => [tags.Event, tags.Annotator])).toEqual([
    ["Shot", "Dama"],
  ]);
  expect(stderr).not.toContain("99");
  expect(await run("4")).toEqual({
    status: 2,
    stdout: "",
    stderr: "dama: --game is 4, and - has only 3\n",
  });
});

test("--html writes one page, with the cores that its games need", async () => {
  const input = `[GameType "21"] 11-15 {</pre>} * [GameType "21"] 9-13 * ${BLUNDER}`;
  const { stdout } = await dama(["annotate", "-", "--depth", "2", "--html"], { input });
  expect(stdout.match(/<!doctype|(?<=data-file=")[^"]*|<\/pre>/g).join(" ")).toBe(
    "<!doctype english.wasm </pre> </pre> international.wasm </pre>",
  );
  expect((await dama(["annotate", "-", "--html", "--json"], { input })).status).toBe(2);
});

test("with no limit, a game gets the same notes whatever the threads and the hash size", async () => {
  const input = '[GameType "21"] 11-15 24-20 * [GameType "21"][FEN "W:W21-32:B1-11,16"] *';
  const first = await dama(["annotate", "-"], { input });
  const second = await dama(["annotate", "-", "--threads", "2", "--hash", "2"], { input });
  expect([second.status, second.stdout]).toEqual([0, first.stdout]);
  expect(first.stdout).toContain("Best line");
});

test("the input is never overwritten, and another file only with --force", async () => {
  const [input, other] = [file("in.pdn", BLUNDER), file("other.pdn", "old")];
  linkSync(input, join(folder, "link.pdn"));
  for (const out of [
    [input, "--force"],
    [join(folder, "link.pdn"), "--force"],
    [other],
    [join(folder, "no/such.pdn")],
  ]) {
    expect((await dama(["annotate", input, "--out", ...out])).status).toBe(2);
  }
  expect([input, other].map((path) => readFileSync(path, "utf8"))).toEqual([BLUNDER, "old"]);
  expect((await dama(["annotate", "--depth", "2", "--force", "-o", other, input])).status).toBe(0);
  expect(readFileSync(other, "utf8")).toContain("[%eval");
});

test("an interrupted run keeps the games that it has finished", async () => {
  const input = file("two.pdn", `[Event "Done"][GameType "20"] *\n${BLUNDER}`);
  const { stdout, status } = await dama(["annotate", input, "--time", "60000"], {
    watch: (child, seen) => seen.stdout && !child.killed && child.kill("SIGINT"),
  });
  expect([
    status,
    (await readPdn(stdout, { strict: true })).map((game) => game.tags.Event),
  ]).toEqual([130, ["Done"]]);
});

test("search takes a position from a game", async () => {
  const input = file("search.pdn", `[GameType "21"] 11-15 *\n${BLUNDER}`);
  const { stdout } = await dama([
    "search",
    input,
    "--game",
    "2",
    "--ply",
    "3",
    "--depth",
    "8",
    "--json",
  ]);
  expect(JSON.parse(stdout).move.notation).toBe("23-29");
  for (const [args, named] of [
    [[input, "--game", "3"], "--game"],
    [[input, "--ply", "9"], "--ply"],
    [[input, "--fen", "W:W1:B2"], "--fen"],
    [["--ply", "1"], "--ply"],
    [[join(folder, "none.pdn")], "none.pdn"],
  ]) {
    expect(await dama(["search", ...args])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(named),
    });
  }
});
