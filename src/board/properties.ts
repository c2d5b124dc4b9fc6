// The properties of an element, which React, Vue and Svelte set instead of its attributes.

import { writeRulesText } from "../notation/rules-text.js";
import type { HouseRules } from "../types.js";

/** An empty attribute, as a template leaves one, is no attribute. */
export const read = (element: Element, name: string): string =>
  element.getAttribute(name)?.trim() ?? "";

/** Some frameworks write a false value out. */
export const isOn = (element: Element, name: string): boolean =>
  element.hasAttribute(name) && read(element, name) !== "false";

/** Gives each attribute a property of the same name. Those of `switches` are booleans. */
export function reflectAttributes(prototype: object, names: string[], switches: string[]): void {
  for (const name of names) {
    Object.defineProperty(prototype, name, {
      get(this: Element) {
        return switches.includes(name) ? isOn(this, name) : this.getAttribute(name);
      },
      set(this: Element, value: HouseRules | string | number | boolean | null | undefined) {
        if (value === null || value === undefined || value === false) this.removeAttribute(name);
        else if (typeof value === "object") this.setAttribute(name, writeRulesText(value));
        else this.setAttribute(name, value === true ? "" : String(value));
      },
    });
  }
}
