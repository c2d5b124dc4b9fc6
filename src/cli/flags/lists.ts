// Flags whose value has several parts.

import { invalid } from "../../checks.js";
import { DamaError, show } from "../../errors.js";

export type Settings = Record<string, string>;

/** Nothing unless the text is finite numbers with `joiner` between them. */
export function numbersIn(text: string, joiner: string): number[] {
  const parts = text.split(joiner).map((part) => (part.trim() ? Number(part) : NaN));
  return parts.every(Number.isFinite) ? parts : [];
}

export function readSprt(text: string): [number, number] {
  const bounds = numbersIn(text, ",");
  if (bounds.length === 2 && bounds[0] !== bounds[1]) return bounds as [number, number];
  throw invalid("--sprt", "two different numbers, as in 0,10", text);
}

/** `names` are those that are known; without them, any is. */
export function readSettings(text: string, help: string, names?: readonly string[]): Settings {
  const pairs = text.split(",").map((pair) => pair.trim());
  return Object.fromEntries(
    pairs.filter(Boolean).map((pair) => {
      const [, name, value = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (name && (names?.includes(name) ?? true)) return [name, value];
      throw new DamaError("INVALID_OPTION", `${show(pair)} is not a setting\n${help}`);
    }),
  );
}
