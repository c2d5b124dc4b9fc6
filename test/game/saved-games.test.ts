import { readFileSync } from "node:fs";
import { createGame } from "dama-engine";
import { expect, test } from "vitest";

// Format version 1, as commit b477419 wrote it, with what it said of each game. Never rewrite these.
const samples = readFileSync(new URL("../fixtures/saved-games-v1.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(samples)("$about opens whole, and is saved the same", async (sample) => {
  const game = await createGame(sample.saved);
  expect(JSON.stringify(game)).toBe(JSON.stringify(sample.saved));
  expect([game.fen(), game.outcome()]).toEqual([sample.fen, sample.outcome]);
  expect(game.moves()).toHaveLength(sample.legal);
});

test("a Czech game that was saved past the count of 15 can be claimed, or played on", async () => {
  const game = await createGame(samples.find(({ about }) => about.includes("18 moves")).saved);
  game.undo();
  expect(game.outcome()).toEqual({ winner: null, reason: "move-count", final: false });
  game.play(game.moves()[0]);
  expect(game.history()).toHaveLength(37);
});
