import * as main from "dama-engine";
import * as pdn from "dama-engine/pdn";
import { expect, test } from "vitest";
import { countFor, fuzz, KINDS } from "./run.js";
import { ROOT } from "../helpers.js";

test.each(KINDS)("spoiled %s input gives a result or a clear error", async (kind) => {
  const { taken, refused } = await fuzz(
    { ...main, ...pdn },
    `${ROOT}build/checked/cli.js`,
    kind,
    countFor(kind, 600),
    7,
  );
  expect(taken).toBeGreaterThan(5);
  // The stream has 24 inputs to the others' 600, and only its strict quarter refuses a bad move.
  expect(refused).toBeGreaterThan(kind === "stream" ? 1 : 5);
});
