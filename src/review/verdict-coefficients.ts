// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const VERDICT_COEFFICIENTS: Coefficients = {
  english: [108, 172, -73, -19, 36, 7, -24, -20, -7, 47, -3, 19, 7, -2, 31, -50, 49, -18],
  international: [80, 123, -83, -24, 22, -41, 2, 3, 24, 4, 43, 50, 0, 2, 3, 15, -31, -21],
  russian: [114, 182, -71, -39, 1, -38, -2, 5, 16, 10, -3, 21, 27, -31, 19, 3, -20, -30],
  brazilian: [110, 184, -87, -69, -14, -92],
  pool: [116, 196, -76, -62, 32, -67],
  spanish: [144, 178, -85, -60, -12, -78],
  portuguese: [142, 155, -80, -38, 29, -24],
  italian: [105, 177, -89, -118, 9, -53],
  czech: [150, 158, -54, -48, 44, -8],
  thai: [67, 181, -96, -44, 98, 24],
  poddavki: [-331, 85, -196, -21, 2, 8],
  antidraughts: [-520, 52, -36, -48, 0, -28],
  killer: [-107, 96, -52, -56, 111, 94],
  breakthrough: [-764, 90, -2, 9, 0, 0],
  frisian: [-11, 115, -122, -45, 42, 67],
  frysk: [132, 230, -92, -64, -42, 8],
  turkish: [78, 116, -16, 9, 67, 49],
  dameo: [-65, 65, -105, -14, 121, 21],
  spantsiretti: [78, 146, -98, -44, 13, -37],
  german: [26, 184, -146, -8, 16, -48],
  filipino: [110, 184, -87, -69, -14, -92],
  nigerian: [88, 148, -78, -4, 28, -56],
  tanzanian: [140, 156, -18, -8, 56, -22],
  jamaican: [116, 196, -76, -62, 32, -67],
};
