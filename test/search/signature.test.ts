// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../../src/measure/workload.js";

const SIGNATURES = {
  english: 225144,
  international: 985799,
  russian: 208507,
  brazilian: 224922,
  pool: 209474,
  spanish: 208766,
  portuguese: 208766,
  italian: 234196,
  czech: 201562,
  thai: 281737,
  poddavki: 2210373,
  antidraughts: 6998530,
  killer: 931087,
  breakthrough: 483255,
  frisian: 447716,
  frysk: 2436265,
  turkish: 43455,
  dameo: 448763,
  spantsiretti: 492465,
  german: 297147,
  filipino: 224922,
  nigerian: 621787,
  tanzanian: 201315,
  jamaican: 209474,
};

/** Of the variants that have patterns. */
const FULL_SIGNATURES = {
  english: 175059,
  international: 860344,
  russian: 228375,
  brazilian: 175463,
  pool: 202072,
  spanish: 179219,
  portuguese: 179219,
  italian: 172614,
  czech: 163512,
  thai: 439583,
  poddavki: 2372384,
  antidraughts: 5472164,
  killer: 845825,
  breakthrough: 977251,
  frisian: 397708,
  frysk: 1892116,
  turkish: 57268,
  spantsiretti: 353650,
  german: 430943,
  filipino: 175463,
  nigerian: 796460,
  tanzanian: 189874,
  jamaican: 202072,
};

test.each([
  ["with assertions", checked],
  ["as released", release],
])("the search of every variant has its signatures, %s", async (_, dama) => {
  const found = { small: {}, full: {} };
  for (const evaluation of ["small", "full"]) {
    const engine = await dama.createEngine({ worker: false, evaluation });
    for (const variant of Object.keys(dama.VARIANTS)) {
      if ((await engine.search({ variant }, { depth: 1 })).evaluation !== evaluation) continue;
      found[evaluation][variant] = await signatureOf(
        engine,
        PHASES.flatMap((phase) => benchPositions(variant, phase)),
      );
    }
    await engine.dispose();
  }
  expect(found).toEqual({ small: SIGNATURES, full: FULL_SIGNATURES });
});
