// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const WDL_COEFFICIENTS: Coefficients = {
  english: [168, 257, -62, -15, 28, 8, -16, -19, 0, 40, 17, 7, 3, 1, 26, -43, 49, -18],
  international: [147, 193, -78, -23, 24, -44, 4, 1, 17, 12, 41, 54, 4, -1, 3, 14, -25, -25],
  russian: [182, 243, -55, -46, -7, -33, -18, 6, 12, 13, 4, 22, 25, -30, 21, 1, -34, -20],
  brazilian: [210, 290, -83, -66, -14, -92],
  pool: [212, 301, -75, -58, 32, -67],
  spanish: [224, 275, -55, -42, -77, -90],
  portuguese: [231, 251, -61, -27, -30, -69],
  italian: [172, 249, -57, -100, -18, -55],
  czech: [228, 252, -45, -25, 15, -44],
  thai: [182, 296, -93, -46, 37, -8],
  poddavki: [-199, 161, -207, -39, 58, -34],
  antidraughts: [-427, 151, -53, -36, -2, -27],
  killer: [-23, 171, -43, -65, 106, 98],
  breakthrough: [-687, 152, -2, 13, 0, 0],
  frisian: [51, 190, -124, -15, 48, 37],
  frysk: [222, 298, -75, -39, -26, 33],
  turkish: [136, 186, -26, 10, 67, 49],
  dameo: [-41, 115, -113, -13, 123, 21],
  spantsiretti: [194, 221, -95, -43, 13, -37],
  german: [141, 239, -131, -14, 12, -20],
  filipino: [210, 290, -83, -66, -14, -92],
  nigerian: [157, 227, -77, -6, 30, -57],
  tanzanian: [221, 250, -50, -17, -6, -42],
  jamaican: [212, 301, -75, -58, 32, -67],
};
