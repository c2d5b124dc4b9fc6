// The Result and Termination tags. A result gives the first mover's score first.

import { plainText } from "../notation/plain-text.js";
import { otherColor } from "../notation/squares.js";
import type { Color, Setup, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import { scoresTwoPoints } from "./game-type.js";

type Tags = Record<string, string>;

const IN_ONE_POINT: Partial<Record<string, string>> = {
  "2-0": "1-0",
  "0-2": "0-1",
  "1-1": "1/2-1/2",
};

/** As the standard spells it. */
export const spelled = (result: string): string =>
  plainText(result.replace(/½|0[.,]5/g, "1/2"))
    .replaceAll(" ", "")
    .replace(":", "-");

/** The same for both ways to score a game. */
export function resultMeaning(result: string): string {
  const bare = spelled(result);
  return Object.hasOwn(IN_ONE_POINT, bare) ? (IN_ONE_POINT[bare] as string) : bare;
}

export function writeResult(winner: Color | null, variant: Variant): string {
  const result = !winner ? "1-1" : winner === VARIANT_ROWS[variant].firstMover ? "2-0" : "0-2";
  return scoresTwoPoints(variant) ? result : resultMeaning(result);
}

/** Null for a draw, and undefined if the tag has no result, as with `*` and `0-0`. */
export function winnerIn({ Result = "" }: Tags, variant: Variant): Color | null | undefined {
  const scores = plainText(Result.replace(/½|1\/2|0,5/g, "0.5")).match(/[\d.]+/g);
  const [first = 0, second = 0] = scores?.length === 2 ? scores.map(Number) : [];
  const { firstMover } = VARIANT_ROWS[variant];
  if (first === second) return first ? null : undefined;
  return first > second ? firstMover : first < second ? otherColor(firstMover) : undefined;
}

type Ended = NonNullable<Setup["ended"]>;

/** "Time forfeit" is chess's term, and the one that lidraughts reads and writes. */
export function terminationOf(ended: Ended): string {
  if ("resigned" in ended) return "resignation";
  if ("timedOut" in ended) return "time forfeit";
  return "claimed" in ended ? "claim" : "agreement";
}

/** The ending by the players that the tags tell of. */
export function endedBy(tags: Tags, variant: Variant): Ended | undefined {
  const termination = tags.Termination?.toLowerCase();
  if (!termination) return undefined;
  if (termination === "claim") return { claimed: true };
  const winner = winnerIn(tags, variant);
  if (!winner)
    return winner === null && termination === "agreement" ? { agreedDraw: true } : undefined;
  const loser = otherColor(winner);
  if (termination === "resignation") return { resigned: loser };
  return termination === "time forfeit" ? { timedOut: loser } : undefined;
}
