import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { script } from "../helpers.js";

test("the developers' match takes another build, and another net", async () => {
  const flags = "--variant english --nodes 2000 --games 8 --json --a build=dist --b net=material";
  const { stdout, status } = await script("bench/match.ts", flags.split(" "));
  const result = JSON.parse(stdout);
  expect([status, result.wins + result.draws + result.losses]).toEqual([0, 8]);
  expect(result.wins).toBeGreaterThan(result.losses);
  expect(Object.keys(result).join(" ")).toBe(
    "variant wins draws losses score elo low high faults msPerMove",
  );
});

test("the developers' match takes PDN ballots", async () => {
  const folder = mkdtempSync(join(tmpdir(), "dama-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "ballots.pdn");
  writeFileSync(file, "1. 11-15 22-18 15x22 *\n");
  const flags = "--variant english --a random --b random --games 2 --openings".split(" ");
  expect(await script("bench/match.ts", [...flags, file])).toMatchObject({ status: 0, stderr: "" });
});
