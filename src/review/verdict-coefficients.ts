// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const VERDICT_COEFFICIENTS: Coefficients = {
  english: [108, 172, -73, -19, 36, 7, -24, -20, -7, 47, -3, 19, 7, -2, 31, -50, 49, -18],
  international: [80, 123, -83, -24, 22, -41, 2, 3, 24, 4, 43, 50, 0, 2, 3, 15, -31, -21],
  russian: [114, 182, -71, -39, 1, -38, -2, 5, 16, 10, -3, 21, 27, -31, 19, 3, -20, -30],
  brazilian: [110, 184, -87, -69, -14, -92],
  pool: [116, 196, -76, -62, 32, -67],
  spanish: [142, 180, -74, -22, -66, -104],
  portuguese: [142, 166, -69, -20, -32, -68],
  italian: [116, 200, -87, -86, -6, -59],
  czech: [149, 177, -46, -25, 15, -44],
  thai: [90, 211, -102, -41, 39, -10],
  poddavki: [-262, 55, -205, -45, 58, -34],
  antidraughts: [-479, 78, -53, -35, -2, -27],
  killer: [-107, 96, -52, -56, 111, 94],
  breakthrough: [-746, 101, -2, 6, 0, 0],
  frisian: [-6, 149, -133, -11, 49, 36],
  frysk: [134, 229, -79, -40, -26, 33],
  turkish: [78, 116, -16, 9, 67, 49],
  dameo: [-65, 65, -105, -14, 121, 21],
  spantsiretti: [78, 146, -98, -44, 13, -37],
  german: [20, 186, -142, -6, 15, -23],
  filipino: [110, 184, -87, -69, -14, -92],
  nigerian: [88, 148, -78, -4, 28, -56],
  tanzanian: [140, 166, -45, -24, 0, -49],
  jamaican: [116, 196, -76, -62, 32, -67],
};
