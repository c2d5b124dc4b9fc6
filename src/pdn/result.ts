// The Result and Termination tags. A result gives the first mover's score first.

import { otherColor } from "../notation/squares.js";
import type { Color, Setup, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import { GAME_TYPES } from "./game-type.js";

const IN_ONE_POINT: Partial<Record<string, string>> = {
  "2-0": "1-0",
  "0-2": "0-1",
  "1-1": "1/2-1/2",
};

export function isOpenResult(result: string): boolean {
  return ["", "*", "?"].includes(result.trim());
}

/** The same for both ways to score a game. */
export function resultMeaning(result: string): string {
  const bare = result.replaceAll(" ", "").replaceAll("½", "1/2");
  return Object.hasOwn(IN_ONE_POINT, bare) ? (IN_ONE_POINT[bare] as string) : bare;
}

export function writeResult(winner: Color | null, variant: Variant): string {
  const result = !winner ? "1-1" : winner === VARIANT_ROWS[variant].firstMover ? "2-0" : "0-2";
  return GAME_TYPES[variant] === GAME_TYPES.international ? result : resultMeaning(result);
}

/** The resignation or agreement that the tags tell of. */
export function endedBy(tags: Record<string, string>, variant: Variant): Setup["ended"] {
  const { firstMover } = VARIANT_ROWS[variant];
  switch (`${tags.Termination?.toLowerCase() ?? ""} ${resultMeaning(tags.Result ?? "")}`) {
    case "resignation 1-0":
      return { resigned: otherColor(firstMover) };
    case "resignation 0-1":
      return { resigned: firstMover };
    case "agreement 1/2-1/2":
      return { agreedDraw: true };
    default:
      return undefined;
  }
}
