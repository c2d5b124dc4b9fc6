// House rules as text: `capture=optional,flyingKings=true`.

import { DamaError, show } from "../errors.js";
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

/** House rules as a person gives them: as `readRulesText` takes them, or as JSON. */
export function readRules(text: string): HouseRules {
  if (text.trim().startsWith("{")) {
    try {
      return checkHouseRules(JSON.parse(text), "--rules");
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      throw new DamaError("INVALID_OPTION", `--rules ${show(text)} is not JSON: ${error.message}`);
    }
  }
  return readRulesText(text, "--rules");
}
