// From a score to how games end. `npm run fit-wdl` fits the model to the engine's own games.

import type { GameRecord } from "../game/record.js";
import type { Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import type { Line } from "./types.js";
import { WDL_COEFFICIENTS } from "./wdl-coefficients.js";

/** What the model knows of a position. The counts are of both sides together. */
export interface Standing {
  score: number;
  pieces: number;
  kings: number;
}

/** Its logarithm is linear in the measures, with every other coefficient from `at` on. */
function term(row: readonly number[], at: number, measures: number[]): number {
  return Math.exp(
    measures.reduce((sum, each, place) => sum + each * (row[at + 2 * place] ?? 0), 0) / 100,
  );
}

/**
 * The chance of a win is logistic in the lead, less a margin that is left to draws, and a loss is
 * the other side's win. A row has two coefficients, in hundredths, for each measure of material:
 * for the margin and for the slope. A short row leaves the later measures out.
 */
export function chancesOf(
  variant: Variant,
  row: readonly number[],
  { score, pieces, kings }: Standing,
): { win: number; loss: number } {
  // From -1 on an empty board to 1 at the start.
  const fullness = Math.min(pieces / VARIANT_ROWS[variant].men, 2) - 1;
  const kingShare = kings / pieces;
  // With an odd number, a lead is more likely to be a piece than a matter of position.
  const isOdd = pieces % 2;
  const curves = [fullness ** 2, kingShare ** 2, fullness * kingShare, isOdd * kingShare];
  const measures = [1, fullness, kingShare, isOdd, 4 / Math.max(pieces, 4), ...curves];
  const margin = term(row, 0, measures);
  // The first man of a lead tells more than the next.
  const lead = term(row, 1, measures) * Math.asinh(score / 100);
  return { win: 1 / (1 + Math.exp(margin - lead)), loss: 1 / (1 + Math.exp(margin + lead)) };
}

/** In whole thousandths, so that runtimes agree whatever the last bit of their `exp`. */
export function fittedWdl(variant: Variant, standing: Standing): Line["wdl"] {
  const chances = chancesOf(variant, WDL_COEFFICIENTS[variant], standing);
  const [win, loss] = [Math.round(1000 * chances.win), Math.round(1000 * chances.loss)];
  return { win: win / 1000, draw: (1000 - win - loss) / 1000, loss: loss / 1000 };
}

/** `score` and `proven` are for the side to move at the end of `record`. */
export function wdlOf(record: GameRecord, score: number, proven: Line["proven"]): Line["wdl"] {
  if (proven) return { win: 0, draw: 0, loss: 0, [proven]: 1 };
  const { variant, ruleset } = record.start;
  const pieces = record.position.pieces();
  // House rules that turn the goal round play with another variant's net, and so its scores.
  return fittedWdl(ruleset.net === VARIANT_ROWS[variant].net ? variant : ruleset.net, {
    score,
    pieces: pieces.length,
    kings: pieces.filter((piece) => piece.king).length,
  });
}
