// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../src/cli/workload.js";

const SIGNATURES = {
  english: 191578,
  international: 620178,
  russian: 180654,
  brazilian: 171565,
  pool: 184177,
  spanish: 165425,
  portuguese: 165425,
  italian: 251768,
  czech: 167945,
  thai: 247002,
  poddavki: 2408375,
  antidraughts: 5171234,
  killer: 558780,
  breakthrough: 423406,
  frisian: 165373,
  frysk: 1457114,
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
