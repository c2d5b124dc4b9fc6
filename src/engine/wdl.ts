// From a score to how games end.

import type { GameRecord } from "../game/record.js";
import type { Line } from "./types.js";

/** `score` and `proven` are for the side to move at the end of `record`. */
export function wdlOf(_record: GameRecord, score: number, proven: Line["proven"]): Line["wdl"] {
  if (proven) return { win: 0, draw: 0, loss: 0, [proven]: 1 };
  const share = (lead: number): number => 1 / (1 + Math.exp((100 - lead) / 40));
  return { win: share(score), draw: 1 - share(score) - share(-score), loss: share(-score) };
}
