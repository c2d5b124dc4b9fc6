// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const WDL_COEFFICIENTS: Coefficients = {
  english: [168, 257, -62, -15, 28, 8, -16, -19, 0, 40, 17, 7, 3, 1, 26, -43, 49, -18],
  international: [147, 193, -78, -23, 24, -44, 4, 1, 17, 12, 41, 54, 4, -1, 3, 14, -25, -25],
  russian: [182, 243, -55, -46, -7, -33, -18, 6, 12, 13, 4, 22, 25, -30, 21, 1, -34, -20],
  brazilian: [210, 290, -83, -66, -14, -92],
  pool: [212, 301, -75, -58, 32, -67],
  spanish: [193, 219, -85, -65, -13, -76],
  portuguese: [186, 205, -79, -43, 29, -23],
  italian: [159, 232, -72, -121, 5, -57],
  czech: [222, 227, -67, -34, 51, -13],
  thai: [177, 286, -79, -49, 95, 27],
  poddavki: [-196, 185, -197, -20, 2, 8],
  antidraughts: [-420, 117, -39, -50, 0, -28],
  killer: [-23, 171, -43, -65, 106, 98],
  breakthrough: [-705, 154, -2, 12, 0, 0],
  frisian: [77, 193, -114, -44, 42, 67],
  frysk: [211, 311, -88, -66, -42, 8],
  turkish: [136, 186, -26, 10, 67, 49],
  dameo: [-41, 115, -113, -13, 123, 21],
  spantsiretti: [194, 221, -95, -43, 13, -37],
  german: [140, 273, -139, -10, 15, -47],
  filipino: [210, 290, -83, -66, -14, -92],
  nigerian: [157, 227, -77, -6, 30, -57],
  tanzanian: [214, 267, -2, -24, 42, -6],
  jamaican: [212, 301, -75, -58, 32, -67],
};
