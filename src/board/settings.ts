// The element's attributes, checked.

import { duration, invalid, oneOf, record } from "../checks.js";
import { readRulesText } from "../notation/rules-text.js";
import type { TimeControl } from "../play/types.js";
import type { Color, SetupInput, VariantInput } from "../types.js";
import { isOn, read } from "./properties.js";
import type { Remaining } from "./types.js";

export const SETUP_ATTRIBUTES = ["variant", "fen", "rules"];
export const SWITCHES = ["flipped", "readonly", "premoves", "drawable"];
export const ATTRIBUTES = [...SETUP_ATTRIBUTES, "opponent", "side", "clock", ...SWITCHES];

export interface Settings {
  /** A level, or "remote" where the page plays the other side's moves. */
  opponent?: number | "remote";
  side?: Color;
  flipped?: boolean;
  readonly?: boolean;
  premoves?: boolean;
  drawable?: boolean;
  clock?: TimeControl | undefined;
}

export const checkRemaining = record<Remaining>({ white: duration, black: duration }, [
  "white",
  "black",
]);

export function setupOf(element: Element): SetupInput {
  const [variant, fen, rules] = SETUP_ATTRIBUTES.map((name) => read(element, name));
  return {
    variant: (variant?.toLowerCase() || "international") as VariantInput,
    ...(fen && { fen }),
    ...(rules && { rules: readRulesText(rules, "rules") }),
  };
}

function timeControlOf(text: string): TimeControl {
  const [, base, increment = 0] =
    /^(\d{1,7}(?:\.\d+)?)(?: *\+ *(\d{1,7}(?:\.\d+)?))?$/.exec(text) ?? [];
  if (!Number(base)) throw invalid("clock", 'seconds above 0 and an increment, as "300+3"', text);
  return { baseMs: Number(base) * 1000, incrementMs: Number(increment) * 1000 };
}

export function settingsOf(element: Element): Settings {
  const [opponent, side] = [read(element, "opponent"), read(element, "side").toLowerCase()];
  const clock = read(element, "clock");
  if (!/^([1-9]|10|remote)?$/.test(opponent)) {
    throw invalid("opponent", 'a level from 1 to 10, or "remote"', opponent);
  }
  return {
    ...(opponent && { opponent: opponent === "remote" ? opponent : Number(opponent) }),
    ...(side && { side: oneOf("white", "black")(side, "side") }),
    ...(clock && { clock: timeControlOf(clock) }),
    ...Object.fromEntries(SWITCHES.map((name) => [name, isOn(element, name)])),
  };
}
