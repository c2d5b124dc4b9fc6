import { MAX_GAME_PLIES } from "../../assembly/contract.js";
import { type Check, listOf, oneOf, record, text } from "../checks.js";
import { DamaError } from "../errors.js";
import { checkHouseRules } from "../house-rules.js";
import type { Color, Setup, SetupInput, Variant } from "../types.js";
import { VARIANT_NAMES } from "../variants.js";

const checkName = oneOf(...VARIANT_NAMES);
export const checkVariant: Check<Variant> = (value, name) =>
  value === "checkers" || value === "american" ? "english" : checkName(value, name);
export const checkColor: Check<Color> = oneOf("white", "black");

type Ended = NonNullable<Setup["ended"]>;

const endedFields = record<Record<string, unknown>>({
  resigned: checkColor,
  agreedDraw: oneOf(true),
  timedOut: checkColor,
  claimed: oneOf(true),
});

const checkEnded: Check<Ended> = (value, name) => {
  const ended = endedFields(value, name);
  if (Object.keys(ended).length === 1) return ended as Ended;
  const message = `${name} must have one of resigned, agreedDraw, timedOut and claimed`;
  throw new DamaError("INVALID_OPTION", message);
};

const setupFields = record<SetupInput>(
  {
    variant: checkVariant,
    rules: checkHouseRules,
    fen: (value, name) => (value === null ? value : text(value, name)),
    moves: listOf(text, MAX_GAME_PLIES),
    ended: checkEnded,
  },
  ["variant"],
);

/** Returns a copy that shares nothing with the caller's. */
export const checkSetup: Check<Setup> = (value, name) => {
  const setup = setupFields(value, name);
  if (setup.fen === null) delete setup.fen;
  return setup as Setup;
};
