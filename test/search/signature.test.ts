// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../../src/measure/workload.js";

const SIGNATURES = {
  english: 247681,
  international: 985799,
  russian: 243611,
  brazilian: 225207,
  pool: 203467,
  spanish: 222115,
  portuguese: 222115,
  italian: 243450,
  czech: 171525,
  thai: 362173,
  poddavki: 2303117,
  antidraughts: 6998530,
  killer: 931087,
  breakthrough: 483255,
  frisian: 447716,
  frysk: 2436265,
  turkish: 43455,
  dameo: 448763,
  spantsiretti: 492465,
  german: 341113,
  filipino: 225207,
  nigerian: 621787,
  tanzanian: 244075,
  jamaican: 203467,
};

/** Of the variants that have patterns. */
const FULL_SIGNATURES = {
  english: 202109,
  international: 860344,
  russian: 214091,
  brazilian: 268389,
  pool: 211204,
  spanish: 214634,
  portuguese: 214634,
  italian: 201893,
  czech: 222935,
  thai: 459746,
  poddavki: 2332074,
  antidraughts: 5472164,
  killer: 845825,
  breakthrough: 977251,
  frisian: 397708,
  frysk: 1892116,
  turkish: 57268,
  spantsiretti: 353650,
  german: 464624,
  filipino: 268389,
  nigerian: 796460,
  tanzanian: 237249,
  jamaican: 211204,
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
