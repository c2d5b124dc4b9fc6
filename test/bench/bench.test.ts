import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { ratioOf } from "../../bench/speed/contests.js";
import { script } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const QUICK = "--variant english --rounds 1 --time 2 --leaves 40 --depth 5".split(" ");
const bench = (...args) => script("bench/bench.ts", [...QUICK, ...args]);
const node = JSON.stringify(process.execPath);
/** A peer whose perft always prints the same. */
const counter = (name, output) => `${name}:english:perft=${node} -p "'${output}'"`;

test("a ratio pairs rounds, so drift that slows both sides cancels", () => {
  const side = { rounds: [2, 4, 20] };
  expect(ratioOf(side, { rounds: [1, 2, 10] })).toEqual({ ratio: 2, spread: 0 });
  expect(ratioOf(side, { rounds: [1, 2, 10], saved: true }).spread).toBeGreaterThan(1);
});

test("a run has peers beside Dama, and is saved, compared and drawn", async () => {
  const [run, chart] = ["run.json", "chart.svg"].map((name) => join(folder, name));
  const name = "<A & B>";
  const { status } = await bench(
    ...["--only", "search,positions,threads,hashed-perft", "--against", "dist", "--save", run],
    ...["--peer", `${name}:english:tt-size=16,hub=${node} dist/cli.js hub`],
    ...["--peer", counter(name, "49 0.000007")],
  );
  expect(status).toBe(0);
  const { contests } = JSON.parse(readFileSync(run, "utf8"));
  expect(contests.map(({ what, sides }) => [what, ...sides.map((side) => side.name)])).toEqual([
    ["search", "Dama", "Dama (other)", name],
    ["perft(2), start", "Dama", "Dama (other)", name],
    ["search, 2 ms, by threads", "2 threads", "1 thread"],
    ["perft(2), by threads", "2 threads", "1 thread"],
    ["perft(5), 16 MB hash", "16 MB", "no hash"],
    ["perft(5), 256 MB hash", "256 MB", "no hash"],
  ]);
  expect(contests[1].sides[2].rounds[0]).toBeCloseTo(7);

  const { stdout } = await bench("--load", run, "--against", run, "--chart", chart);
  expect(stdout).toMatch(/Dama \(saved\) +[\d.]+ +1\.00 ×/);
  const svg = readFileSync(chart, "utf8");
  expect(svg).toContain(">&#60;A &#38; B&#62;</text>");
  expect(svg.match(/<rect /g)).toHaveLength(2);
});

test("further positions come from a file", async () => {
  const file = join(folder, "positions.json");
  const kings = { variant: "english", name: "kings", fen: "W:WK14,K15:BK4" };
  writeFileSync(file, `\ufeff${JSON.stringify([kings, kings, { ...kings, variant: "pool" }])}`);
  const { stdout } = await bench("--only", "positions", "--positions", file, "--json");
  expect(JSON.parse(stdout).contests.map(({ what }) => what)).toEqual([
    "perft(2), start",
    "perft(3), kings",
  ]);
});

test.each([
  [["--only", "positions", "--peer", counter("Off", "50 1")], 1, /Off, at depth 2 .* counts 50/],
  [["--only", "search", "--peer", "Mute:english:hub=exit"], 1, /Mute: it exited before "wait"/],
  [["--peer", "Scan"], 2, /"Scan" is not a peer/],
  [["--against", "package.json"], 2, /package.json is not a run/],
])("bench %j fails, and says why", async (args, status, message) => {
  expect(await bench(...args)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
