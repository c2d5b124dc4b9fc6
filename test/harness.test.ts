import { expect, test } from "vitest";
import { script } from "./helpers.js";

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
