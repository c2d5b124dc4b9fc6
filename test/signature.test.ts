// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../src/cli/workload.js";

const SIGNATURES = {
  english: 235336,
  international: 658488,
  russian: 176502,
  brazilian: 199476,
  pool: 172398,
  spanish: 137807,
  portuguese: 137807,
  italian: 198001,
  czech: 146837,
  thai: 242271,
  poddavki: 3176245,
  antidraughts: 4865587,
  killer: 589245,
  breakthrough: 406942,
  frisian: 209612,
  frysk: 860627,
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
