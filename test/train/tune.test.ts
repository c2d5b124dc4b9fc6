import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { createPlayer, playPair, setMargins } from "../../scripts/tune/arena.js";
import { readMargins } from "../../scripts/tune/margins.js";
import { open, script } from "../helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const game = await open("english");
const fens = game.moves().map((move) => {
  const next = game.clone();
  next.play(move);
  return next.fen();
});

test("the tuner knows every margin, with the value that the search has", async () => {
  const { exports } = await createPlayer("english");
  const globals = Object.entries(exports).filter(([name]) => /^[A-Z_]+$/.test(name));
  expect(globals.length).toBeGreaterThan(10);
  expect(Object.fromEntries(globals.map(([name, { value }]) => [name, value]))).toEqual(
    readMargins("8x8").values,
  );
});

test.each([false, true])(
  "like players tie, and a worse margin loses (clock: %s)",
  async (clock) => {
    const [a, b] = [await createPlayer("english"), await createPlayer("english")];
    const shares = async () => {
      const all = [];
      for (const nodes of [400, 500, 600, 700])
        for (const fen of fens) all.push(await playPair(a, b, fen, { nodes, clock }));
      return all;
    };
    expect(new Set(await shares())).toEqual(new Set([0.5]));
    setMargins(a, { PROBCUT_MARGIN: -500, PROBCUT_LEAD: -500, ENTRY_MARGIN: -500 });
    expect((await shares()).reduce((sum, share) => sum + share) / (4 * fens.length)).toBeLessThan(
      0.45,
    );
  },
);

test("a run that has played its pairs is not played again, and another run's state is refused", async () => {
  const [openings, state] = [join(folder, "openings.fen"), join(folder, "state.json")];
  writeFileSync(openings, fens.join("\n"));
  const tune = (pairs) =>
    script("scripts/tune.ts", [
      ...`--variant english --nodes 200 --only BASE_REDUCTION --pairs ${pairs}`.split(" "),
      ...["--openings", openings, "--state", state],
    ]);
  const { stdout } = await tune(30);
  const run = JSON.parse(readFileSync(state, "utf8"));
  const moved = Object.keys(run.values).filter((name) => run.values[name] !== run.plan.start[name]);
  expect([run.played, moved]).toEqual([30, ["BASE_REDUCTION"]]);
  expect((await tune(30)).stdout).toBe(stdout);
  expect(await tune(40)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/other options/),
  });
});
