// The standard's numbers for the games.

import type { Variant } from "../types.js";

/** A variant that has no number of its own takes that of the game whose moves it uses. */
export const GAME_TYPES: Readonly<Record<Variant, number>> = {
  international: 20,
  english: 21,
  italian: 22,
  pool: 23,
  spanish: 24,
  russian: 25,
  brazilian: 26,
  portuguese: 28,
  czech: 29,
  thai: 31,
  frisian: 40,
  poddavki: 25,
  antidraughts: 20,
  killer: 20,
  breakthrough: 20,
  frysk: 40,
};
