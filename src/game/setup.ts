import { MAX_GAME_PLIES } from "../../assembly/contract.js";
import { type Check, listOf, oneOf, record, text } from "../checks.js";
import { DamaError } from "../errors.js";
import { checkHouseRules } from "../house-rules.js";
import type { Color, Setup } from "../types.js";
import { VARIANT_NAMES } from "../variants.js";

export const checkVariant = oneOf(...VARIANT_NAMES);
export const checkColor: Check<Color> = oneOf("white", "black");

const endedFields = record<{ resigned?: Color; agreedDraw?: true }>({
  resigned: checkColor,
  agreedDraw: oneOf(true),
});

const checkEnded: Check<NonNullable<Setup["ended"]>> = (value, name) => {
  const { resigned, agreedDraw } = endedFields(value, name);
  if (resigned && !agreedDraw) return { resigned };
  if (agreedDraw && !resigned) return { agreedDraw };
  throw new DamaError("INVALID_OPTION", `${name} must have either resigned or agreedDraw`);
};

/** Returns a copy that shares nothing with the caller's. */
export const checkSetup: Check<Setup> = record<Setup>(
  {
    variant: checkVariant,
    rules: checkHouseRules,
    fen: text,
    moves: listOf(text, MAX_GAME_PLIES),
    ended: checkEnded,
  },
  ["variant"],
);
