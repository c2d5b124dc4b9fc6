// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Variant } from "../types.js";

export const WDL_COEFFICIENTS: Readonly<Record<Variant, readonly number[]>> = {
  english: [100, -79, 30, 196, -50, -28],
  international: [78, -79, 25, 118, -30, -8],
  russian: [123, -69, -4, 186, -20, -40],
  brazilian: [124, -62, -26, 194, -1, -64],
  pool: [109, -56, 23, 176, -7, -36],
  spanish: [122, -76, 4, 132, 0, -20],
  portuguese: [135, -54, 16, 123, -8, -31],
  italian: [90, -85, 20, 160, -88, -28],
  czech: [119, -53, 44, 135, -31, -7],
  thai: [81, -107, 41, 178, -20, 14],
  poddavki: [-237, -145, 205, 58, 10, 49],
  antidraughts: [-358, -223, 167, 57, -53, -101],
  killer: [-23, -76, 82, 106, -64, 106],
  breakthrough: [-768, -1, 0, 82, 21, 0],
  frisian: [-32, -120, 74, 121, -7, 44],
  frysk: [111, -70, 6, 198, -57, -8],
};
