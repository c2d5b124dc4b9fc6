import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readPdn } from "dama-engine/pdn";
import { afterAll, expect, test } from "vitest";
import { dama } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-solve-"));
afterAll(() => rmSync(folder, { recursive: true }));

const NODES = ["--nodes", "30000"];
const problem = (fen, result, moves = "", event = "") =>
  `[Event "${event}"]\n[GameType "21"]\n[Result "${result}"]\n[FEN "${fen}"]\n${moves} *\n\n`;
async function check(...problems) {
  const run = await dama(["solve", "-", "--json", ...NODES], { input: problems.join("") });
  return { ...run, found: JSON.parse(run.stdout) };
}

/** White gives two men, and takes all three. */
const SHOT = "W:W18,26,30:B10,11,19";
const SHOT_LINE = "1... 18-14 2. 10x17 26-22 3. 17x26 30x7";
const TWO_KINGS = "W:WK14,K15:BK1";

test("a problem is confirmed or refuted only by a proof, whichever side moves first", async () => {
  const { found, status, stderr } = await check(
    problem(SHOT, "0-1"),
    problem(SHOT, "1/2-1/2"),
    problem("B:WK14,K15:BK1", "0-1"),
    problem("W:WK32:BK1", "*"),
    problem("W:WK32:BK1", "1/2-1/2"),
    problem("B:W21-32:B1-12", "1-0"),
  );
  expect(found.map(({ stated, found, verdict }) => [stated, found, verdict])).toEqual([
    ["white", "white", "confirmed"],
    ["draw", "white", "refuted"],
    ["white", "white", "confirmed"],
    ["white", "draw", "refuted"],
    ["draw", "draw", "confirmed"],
    ["black", "draw", "open"],
  ]);
  expect(found[2].solution.setup.moves).toEqual([found[2].defence.notation]);
  expect([status, stderr]).toEqual([1, expect.stringContaining("3 confirmed, 2 refuted, 1 open")]);
});

test("a file's solution holds, has duals, or fails at a move that is named", async () => {
  const sound = await check(problem(SHOT, "0-1", SHOT_LINE), problem(TWO_KINGS, "0-1", "15-10"));
  expect(sound.status).toBe(0);
  expect(sound.found.map(({ given }) => [given.holds, given.plies[0].others.length > 0])).toEqual([
    [true, false],
    [true, true],
  ]);
  const input = problem(SHOT, "0-1", "18-14 10x17 30-25", "Shot\u001b[2J");
  const { stdout, status } = await dama(["solve", "-", ...NODES], { input });
  expect(stdout).toMatch(/^1\. Shot.*confirmed: White wins\n +Dama's line: 18-14 10x17 26-22/);
  expect(stdout).toMatch(/fails at ply 3: 18-14 10x17 30-25\n$/);
  expect([status, stdout.includes("\u001b")]).toEqual([1, false]);
});

test("an illegal solution or an unreadable position fails the check, and the rest are checked", async () => {
  const { found, status } = await check(
    problem(SHOT, "0-1", "18-14 11-15"),
    problem("W:W99:B1", "0-1"),
    problem(SHOT, "0-1"),
  );
  expect(found.map(({ verdict, unread }) => [verdict, unread.length])).toEqual([
    ["confirmed", 1],
    ["skipped", 1],
    ["confirmed", 0],
  ]);
  expect(status).toBe(1);
});

test("one position is solved for its side to move", async () => {
  const { stdout, status } = await dama(["solve", "--variant", "english", "--fen", SHOT, ...NODES]);
  expect([status, stdout]).toEqual([
    0,
    "confirmed: White wins\nDama's line: 18-14 10x17 26-22 17x26 30x7\n",
  ]);
});

test("the puzzles of a game are written whole, once each, and pass the check of problems", async () => {
  const input = problem(SHOT, "0-1", SHOT_LINE, "Club") + problem(TWO_KINGS, "*", "15-10");
  const out = join(folder, "puzzles.pdn");
  const run = await dama(["puzzles", "-", "-o", out, ...NODES], { input });
  expect([run.status, run.stderr]).toEqual([0, "found 1 puzzle in 2 games\n"]);
  const [{ tags, setup }] = await readPdn(readFileSync(out), { strict: true });
  expect([tags.Event, tags.Result, setup.fen]).toEqual(["Club", "0-1", SHOT]);
  expect(setup.moves).toEqual(["18-14", "10x17", "26-22", "17x26", "30x7"]);
  expect((await dama(["solve", out, ...NODES])).stderr).toMatch(/1 confirmed.* 0 with duals, 0 /);

  const json = await dama(["puzzles", "-", "--json", ...NODES], { input });
  expect(JSON.parse(json.stdout)).toMatchObject([
    { game: 1, ply: 0, wins: true, steps: [{ others: [] }, { others: [] }, { reply: null }] },
  ]);
});

test("bad arguments are refused by name, and no file is overwritten", async () => {
  const games = join(folder, "games.pdn");
  const kept = join(folder, "kept.pdn");
  for (const file of [games, kept]) writeFileSync(file, problem(SHOT, "0-1"));
  for (const [args, cause] of [
    [["solve"], "name a PDN file"],
    [["solve", games, "--fen", SHOT], "--fen cannot go with"],
    [["solve", games, "--time", "Infinity"], "needs --depth or --nodes"],
    [["puzzles", games, "-o", games, "--force"], "the output is the input"],
    [["puzzles", games, "-o", kept], "--force replaces it"],
  ]) {
    expect(await dama(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  }
  for (const file of [games, kept]) expect(readFileSync(file, "utf8")).toBe(problem(SHOT, "0-1"));
});

test("Ctrl-C keeps what was checked, as whole JSON", async () => {
  let isSent = false;
  const { stdout, status } = await dama(["solve", "-", "--json", "--time", "600000"], {
    input: problem(TWO_KINGS, "0-1") + problem("B:W21-32:B1-12", "1-0"),
    watch: (child, { stdout }) => (isSent ||= !!stdout && child.kill("SIGINT")),
  });
  expect([status, JSON.parse(stdout).length]).toEqual([130, 1]);
});
