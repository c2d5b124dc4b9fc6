// Ends a test game early, once the players' own searches leave no doubt of its result.

import { DECISIVE } from "../../assembly/contract.js";
import { fittedWdl } from "../../src/engine/wdl.js";
import type { Variant } from "../../src/types.js";
import { menOf } from "../../src/variants.js";

/** A game is over once both sides have agreed for so many plies that it is won, or even in an ending. */
const WON = { logits: 3, plies: 4 };
const EVEN = { logits: 0.3, plies: 8 };
/** A game is in its ending once kings move, or this share of the pieces is left. */
const ENDING_SHARE = 0.4;

/** What a search says, for the side to move. */
export interface Opinion {
  score: number;
  /** The logit of the points that it expects. */
  logits: number;
  isProvenDraw: boolean;
  /** Asked only of an even game. Kings move if the last move was a king's, and took nothing. */
  stage: () => { pieces: number; kingsMove: boolean };
}

/** It follows one game. */
export class Adjudicator {
  /** In logits, for the first side. */
  private readonly leads: number[] = [];

  constructor(private readonly variant: Variant) {}

  /** The first side's points, if this search settles the game. */
  hear(isFirstSide: boolean, { score, logits, isProvenDraw, stage }: Opinion): number | undefined {
    if (isProvenDraw) return 0.5;
    if (Math.abs(score) >= DECISIVE) return Number(score > 0 === isFirstSide);
    this.leads.push(isFirstSide ? logits : -logits);
    if (this.lately(WON.plies, (lead) => lead > WON.logits)) return 1;
    if (this.lately(WON.plies, (lead) => lead < -WON.logits)) return 0;
    if (!this.lately(EVEN.plies, (lead) => Math.abs(lead) < EVEN.logits)) return undefined;
    const { pieces, kingsMove } = stage();
    if (kingsMove) return 0.5;
    if (pieces > ENDING_SHARE * 2 * menOf(this.variant)) return undefined;
    // In a variant with few draws, an even score means only that either side may win.
    return fittedWdl(this.variant, { score: 0, pieces, kings: 0 }).draw > 0.5 ? 0.5 : undefined;
  }

  private lately(plies: number, holds: (lead: number) => boolean): boolean {
    return this.leads.length >= plies && this.leads.slice(-plies).every(holds);
  }
}
