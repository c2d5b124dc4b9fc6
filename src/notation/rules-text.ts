// House rules as text: `capture=optional,flyingKings=true`.

import { checkHouseRules } from "../house-rules.js";
import type { HouseRules } from "../types.js";

/** `name` is what a refusal calls the text. */
export function readRulesText(text: string, name: string): HouseRules {
  const rules = new Map<string, unknown>();
  for (const [, rule = "", value = "true"] of text.matchAll(/([^,\s][^,\s=]*)(?:=([^,\s]*))?/g)) {
    if (value === "true" || value === "false") rules.set(rule, value === "true");
    else rules.set(rule, /^-?[\d.]+$/.test(value) ? Number(value) : value);
  }
  return checkHouseRules(Object.fromEntries(rules), name);
}

export function writeRulesText(rules: HouseRules): string {
  return Object.entries(rules)
    .map((entry) => entry.join("="))
    .join();
}
