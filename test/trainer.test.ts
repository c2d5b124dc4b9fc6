import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { Trainer } from "../scripts/lib/trainer.js";
import { ROOT, script } from "./helpers.js";

const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

describe("the trainer", () => {
  const train = (name, extra = [], options?) => {
    const plan = "--variant english --generations 3 --positions 15000 --nodes 40".split(" ");
    const places = ["--dir", join(folder, name), "--out", join(folder, `${name}.net`)];
    return script("scripts/train.ts", [...plan, ...places, ...extra], options);
  };
  const net = (name) => readFileSync(join(folder, `${name}.net`));

  test("gives the same net when it is killed and resumed, and a net that beats material", async () => {
    await train("whole");
    const watch = (child, { stderr }) => stderr.includes("games at") && child.kill("SIGKILL");
    await train("broken", [], { watch });
    expect((await train("broken")).stderr).toMatch(/resuming after generation/);
    expect(net("broken").equals(net("whole"))).toBe(true);
    expect(await train("broken", ["--seed", "2"])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/another run/),
    });

    const players = [
      "--a",
      `net=${join(folder, "whole.net")},tables=none`,
      "--b",
      "net=material,tables=none",
    ];
    const match = "--variant english --nodes 200 --games 100 --json".split(" ");
    const { wins, losses } = JSON.parse(
      (await script("bench/match.ts", [...players, ...match])).stdout,
    );
    expect(wins).toBeGreaterThan(losses);
  });

  test("goes on from a net for the 10x10 board, and keeps what that knew", async () => {
    const plan = {
      variant: "international",
      seed: 1,
      generations: 1,
      positions: 500,
      nodes: 30,
      from: "a.net",
    };
    const shipped = readFileSync(`${ROOT}nets/international.net`);
    const trainer = await Trainer.create(plan, shipped);
    const summary = await trainer.runGeneration(0, () => undefined);
    expect(Number(/error ([\d.]+)/.exec(summary)[1])).toBeLessThan(0.01);
    expect(trainer.net()).toHaveLength(shipped.length);
  });
});
