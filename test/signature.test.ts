// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../src/cli/workload.js";

const SIGNATURES = {
  english: 177655,
  international: 798032,
  russian: 161563,
  brazilian: 179701,
  pool: 162188,
  spanish: 144096,
  portuguese: 144096,
  italian: 249958,
  czech: 134107,
  thai: 202876,
  poddavki: 2303117,
  antidraughts: 6408578,
  killer: 774731,
  breakthrough: 524940,
  frisian: 293123,
  frysk: 900299,
};

test.each([
  ["with assertions", checked],
  ["as released", release],
])("the search of every variant has its signature, %s", async (_, dama) => {
  const engine = await dama.createEngine({ worker: false });
  const found = {};
  for (const variant of Object.keys(dama.VARIANTS)) {
    found[variant] = await signatureOf(
      engine,
      PHASES.flatMap((phase) => benchPositions(variant, phase)),
    );
  }
  await engine.dispose();
  expect(found).toEqual(SIGNATURES);
});
