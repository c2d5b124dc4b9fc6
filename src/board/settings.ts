// The element's attributes, checked.

import { invalid, oneOf } from "../checks.js";
import { readRulesText, writeRulesText } from "../notation/rules-text.js";
import type { Color, HouseRules, Setup, Variant } from "../types.js";

export const SETUP_ATTRIBUTES = ["variant", "fen", "rules"];
const SWITCHES = ["flipped", "readonly"];
export const ATTRIBUTES = [...SETUP_ATTRIBUTES, "opponent", "side", ...SWITCHES];

export interface Settings {
  /** A level, or "remote" where the page plays the other side's moves. */
  opponent?: number | "remote";
  side?: Color;
  flipped?: boolean;
  readonly?: boolean;
}

/** An empty attribute, as a template leaves one, is no attribute. */
const read = (element: Element, name: string): string => element.getAttribute(name)?.trim() ?? "";

/** Some frameworks write a false value out. */
const isOn = (element: Element, name: string): boolean =>
  element.hasAttribute(name) && read(element, name) !== "false";

export function setupOf(element: Element): Setup {
  const [variant, fen, rules] = SETUP_ATTRIBUTES.map((name) => read(element, name));
  return {
    variant: (variant?.toLowerCase() || "international") as Variant,
    ...(fen && { fen }),
    ...(rules && { rules: readRulesText(rules, "rules") }),
  };
}

export function settingsOf(element: Element): Settings {
  const [opponent, side] = [read(element, "opponent"), read(element, "side").toLowerCase()];
  if (!/^([1-9]|10|remote)?$/.test(opponent)) {
    throw invalid("opponent", 'a level from 1 to 10, or "remote"', opponent);
  }
  return {
    ...(opponent && { opponent: opponent === "remote" ? opponent : Number(opponent) }),
    ...(side && { side: oneOf("white", "black")(side, "side") }),
    flipped: isOn(element, "flipped"),
    readonly: isOn(element, "readonly"),
  };
}

/** Gives each attribute a property of the same name, which React, Vue and Svelte set instead. */
export function reflectAttributes(prototype: object): void {
  for (const name of ATTRIBUTES) {
    const isSwitch = SWITCHES.includes(name);
    Object.defineProperty(prototype, name, {
      get(this: Element) {
        return isSwitch ? isOn(this, name) : this.getAttribute(name);
      },
      set(this: Element, value: HouseRules | string | number | boolean | null | undefined) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else if (typeof value === "object") this.setAttribute(name, writeRulesText(value));
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}
