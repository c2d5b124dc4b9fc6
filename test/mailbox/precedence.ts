import { isKingAt, type Move, type Position } from "./position.js";
import type { Rules } from "./rules.js";
import type { Criterion } from "./variants.js";

const MAN_VALUE = 100;
// For every n up to 20, this puts n kings between 2n - 1 and 2n men.
const KING_VALUE = 199;

/** `kings` says of each victim, in jumping order, whether it is a king. More is better. */
const MERIT: Record<Criterion, (kings: boolean[], move: Move) => number> = {
  "most pieces": (kings) => kings.length,
  "highest value": (kings) => kings.reduce((sum, k) => sum + (k ? KING_VALUE : MAN_VALUE), 0),
  "capturing with a king": (_, move) => Number(move.byKing),
  "most kings": (kings) => kings.filter(Boolean).length,
  // As a binary fraction, a king outweighs all the kings after it.
  "kings met earliest": (kings) => kings.reduce((sum, k, i) => sum + Number(k) / 2 ** i, 0),
};

/** The captures that the player may choose from. */
export function takingPrecedence(rules: Rules, position: Position, captures: Move[]): Move[] {
  let left = captures;
  for (const criterion of rules.precedence) {
    if (left.length === 1) break;
    const merits = left.map((move) => {
      const kings = move.victims.map((victim) => isKingAt(position, victim));
      return MERIT[criterion](kings, move);
    });
    const best = merits.reduce((a, b) => Math.max(a, b), 0);
    left = left.filter((_, index) => merits[index] === best);
  }
  return left;
}
