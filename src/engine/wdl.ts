// From a score to how games end. `npm run fit-wdl` fits the model to the engine's own games.

import type { GameRecord } from "../game/record.js";
import type { Piece, Variant } from "../types.js";
import { type Coefficients, menOf, VARIANT_ROWS } from "../variants.js";
import type { Line } from "./types.js";
import { WDL_COEFFICIENTS } from "./wdl-coefficients.js";

/** What the model knows of a position. The counts are of both sides together. */
export interface Standing {
  score: number;
  pieces: number;
  kings: number;
}

/** A score above this that is not proven is a table's win, which a draw count may cut short. */
export const MAX_EVALUATION = 20_000;
/** What such a win gets. No evaluation gets more, so only a proof is a certain win. */
const MOST_CHANCE = 0.99;

export function standingOf(pieces: readonly Piece[], score: number): Standing {
  return { score, pieces: pieces.length, kings: pieces.filter(({ king }) => king).length };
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
  const fullness = Math.min(pieces / menOf(variant), 2) - 1;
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
export function fittedWdl(
  variant: Variant,
  standing: Standing,
  coefficients: Coefficients = WDL_COEFFICIENTS,
): Line["wdl"] {
  const { score } = standing;
  const chances =
    Math.abs(score) > MAX_EVALUATION
      ? { win: Number(score > 0), loss: Number(score < 0) }
      : chancesOf(variant, coefficients[variant], standing);
  const thousandths = (chance: number): number => Math.round(1000 * Math.min(chance, MOST_CHANCE));
  const [win, loss] = [thousandths(chances.win), thousandths(chances.loss)];
  return { win: win / 1000, draw: (1000 - win - loss) / 1000, loss: loss / 1000 };
}

/** `score` and `proven` are for the side to move at the end of `record`. */
export function wdlOf(
  record: GameRecord,
  score: number,
  proven: Line["proven"],
  coefficients?: Coefficients,
): Line["wdl"] {
  if (proven) return { win: 0, draw: 0, loss: 0, [proven]: 1 };
  const { variant, ruleset } = record.start;
  // House rules that turn the goal round play with another variant's net, and so its scores.
  const model = ruleset.net === VARIANT_ROWS[variant].net ? variant : ruleset.net;
  return fittedWdl(model, standingOf(record.position.pieces(), score), coefficients);
}
