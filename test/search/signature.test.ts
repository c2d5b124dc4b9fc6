// Any change to the search or a net changes a signature. Write the new one here when it is meant.

import * as checked from "dama-engine";
import { expect, test } from "vitest";
import * as release from "../../dist/node.js";
import { benchPositions, PHASES, signatureOf } from "../../src/measure/workload.js";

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
  turkish: 82390,
  dameo: 465045,
  spantsiretti: 215667,
  german: 204546,
  filipino: 179701,
  nigerian: 805117,
  tanzanian: 140658,
  jamaican: 162188,
};

/** Of the variants that have patterns. */
const FULL_SIGNATURES = {
  english: 162883,
  international: 928985,
  russian: 140450,
  brazilian: 118481,
  pool: 158065,
  spanish: 145376,
  portuguese: 145376,
  italian: 158229,
  czech: 124011,
  thai: 382169,
  poddavki: 2332074,
  antidraughts: 5197492,
  killer: 885263,
  breakthrough: 820489,
  frisian: 266631,
  frysk: 986472,
  german: 379905,
  filipino: 118481,
  nigerian: 907026,
  tanzanian: 124654,
  jamaican: 158065,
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
