import { expect, test } from "vitest";
import { winnerIn } from "../../src/pdn/result.js";

test.each([
  [["2-0", "1-0", "1 – 0", "6-4", "1:0"], "black"],
  [["0-2", "0-1", "4-6"], "white"],
  [["1-1", "1/2-1/2", "½-½", "0,5:0,5", "0.5-0.5", "5-5"], null],
  [["*", "", "?", "0-0", "1", undefined], undefined],
])("the results %j give the first mover's score first", (results, winner) => {
  for (const Result of results) expect(winnerIn({ Result }, "english")).toBe(winner);
});
