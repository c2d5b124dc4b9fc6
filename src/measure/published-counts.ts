// Perft counts from each start position, from depth 1, as others have published them:
// Rein Halbersma (the tests of the dctl library), and for English with duplicates
// kept, Aart Bik (OEIS A133046). The other boards' sources stand beside their counts.

import type { Variant } from "../types.js";

interface Counts extends Record<"merged" | "kept", readonly number[]> {
  /** The depth from which nobody has published these counts, and what gave them. */
  unpublished?: { from: number; source: string };
}

const brazilian: Counts = {
  merged: [
    7, 49, 302, 1469, 7473, 37628, 187302, 907830, 4431766, 21560022, 105491257, 511882477,
    2481546396,
  ],
  kept: [
    7, 49, 302, 1469, 7473, 37628, 187302, 907836, 4431847, 21566606, 105534946, 512171742,
    2483592238,
  ],
};

const pool: Counts = {
  merged: [
    7, 49, 302, 1469, 7482, 37986, 190146, 929896, 4570534, 22435955, 110833952, 544005148,
    2668385616,
  ],
  kept: [
    7, 49, 302, 1469, 7482, 37986, 190146, 929902, 4570615, 22442551, 110877932, 544300084,
    2670481140,
  ],
};

const russian: Counts = {
  merged: [
    7, 49, 302, 1469, 7482, 37986, 190146, 929899, 4570586, 22444032, 110917189, 544770444,
    2673979569,
  ],
  kept: [
    7, 49, 302, 1469, 7482, 37986, 190146, 929905, 4570667, 22450628, 110961169, 545059387,
    2675994747, 13138899366,
  ],
};

const english: Counts = {
  merged: [
    7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388617999,
    1766564893,
  ],
  kept: [
    7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673,
    1766623630, 7978439499, 36263167175, 165629569428, 758818810990, 3493881706141, 16114043592799,
    74545030871553, 345100524480819, 1602372721738102, 7437536860666213,
  ],
};

const czech: Counts = {
  merged: [
    7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963671, 18368918, 84967210, 386262109,
    1749707352,
  ],
  kept: [
    7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963671, 18368918, 84967210, 386267783,
    1749766090,
  ],
};

const spanish: Counts = {
  merged: [
    7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866, 17743464, 81383200, 365728331,
    1637958247,
  ],
  kept: [
    7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860866, 17743464, 81383200, 365734003,
    1638016958,
  ],
};

const italian: Counts = {
  merged: [
    7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384, 81647058, 367911475,
    1655211086,
  ],
  kept: [
    7, 49, 302, 1469, 7361, 36473, 177532, 828783, 3860875, 17761384, 81647058, 367917147,
    1655269811,
  ],
};

const international: Counts = {
  merged: [9, 81, 658, 4265, 27117, 167140, 1049442, 6483961, 41022423, 258895763, 1665861398],
  kept: [
    9, 81, 658, 4265, 27117, 167140, 1049442, 6483971, 41022614, 258935682, 1666207133, 10752899471,
  ],
};

const frisian: Counts = {
  merged: [9, 81, 658, 3874, 21265, 102431, 540126, 2825779, 15605069, 85817725, 491186430],
  kept: [9, 81, 658, 3880, 21345, 103584, 550314, 2907905, 16204497, 90161025, 521287205],
};

const thai: Counts = {
  merged: [7, 49, 392, 3136, 26592, 218695, 1820189, 14533014, 114530830, 861842812, 6304986761],
  kept: [7, 49, 392, 3136, 26592, 218695, 1820189, 14533014, 114530830, 861842812, 6304986761],
};

/**
 * From Sanavesa's kish 1.1.7. Its own counts are higher from depth 7, where it takes each landing
 * between two jumps along one line for a route.
 */
const turkish: Counts = {
  merged: [8, 64, 708, 7538, 85090, 931312, 10782308, 123285642],
  kept: [8, 64, 708, 7538, 85090, 931312],
  unpublished: { from: 7, source: "kish, with its routes merged" },
};

const INDEPENDENT = "a generator written apart from Dama";

/** Depth 1 is from the tests of Mind Sports Games' strategygames. */
const dameo: Counts = {
  merged: [52, 2704, 135930, 6253934, 275931640],
  kept: [52],
  unpublished: { from: 2, source: INDEPENDENT },
};

/** Halbersma's counts for this board are with International captures. They differ from depth 5. */
const spantsiretti: Counts = {
  merged: [9, 81, 658, 4265, 27132, 168316, 1040706, 6238312, 37612172],
  kept: [],
  unpublished: { from: 1, source: INDEPENDENT },
};

export const PUBLISHED_COUNTS: Partial<Record<Variant, Counts>> = {
  brazilian,
  pool,
  russian,
  english,
  czech,
  spanish,
  italian,
  international,
  frisian,
  thai,
  turkish,
  dameo,
  spantsiretti,
  // Halbersma's counts for killer equal these: no king takes a king so early.
  killer: international,
  // These differ from their relatives only in how a game is won or drawn.
  portuguese: spanish,
  poddavki: russian,
  antidraughts: international,
  // These are their relatives' mirror images.
  filipino: brazilian,
  jamaican: pool,
};
