// Written by `npm run fit-wdl`. `chancesOf` says what the numbers mean.

import type { Coefficients } from "../variants.js";

// prettier-ignore
export const VERDICT_COEFFICIENTS: Coefficients = {
  english: [124, 234, -53, -43, 16, -14, -8, -10, 14, 4, -11, -3, 9, -23, 11, 2, -41, -16],
  international: [103, 139, -73, -17, 17, -66, 0, 0, -6, 34, 23, 5, -12, -1, 21, 30, -14, -28],
  russian: [110, 211, -39, -24, -23, -47, -1, -2, 65, 21, -12, 20, 22, -48, 10, 24, -27, -29],
  brazilian: [135, 224, -64, -54, -27, -103],
  pool: [126, 219, -59, -54, -58, -145],
  spanish: [142, 180, -74, -22, -66, -104],
  portuguese: [142, 166, -69, -20, -32, -68],
  italian: [116, 200, -87, -86, -6, -59],
  czech: [149, 177, -46, -25, 15, -44],
  thai: [90, 211, -102, -41, 39, -10],
  poddavki: [-262, 55, -205, -45, 58, -34],
  antidraughts: [-479, 78, -53, -35, -2, -27],
  killer: [-87, 110, -33, -19, 132, 33],
  breakthrough: [-746, 101, -2, 6, 0, 0],
  frisian: [-6, 149, -133, -11, 49, 36],
  frysk: [134, 229, -79, -40, -26, 33],
  turkish: [75, 136, -67, -39, 25, -18],
  dameo: [-82, 76, -153, -30, 93, 7],
  spantsiretti: [87, 167, -82, -26, 58, 17],
  german: [20, 186, -142, -6, 15, -23],
  filipino: [135, 224, -64, -54, -27, -103],
  nigerian: [91, 142, -77, -26, 31, -61],
  tanzanian: [140, 166, -45, -24, 0, -49],
  jamaican: [126, 219, -59, -54, -58, -145],
};
