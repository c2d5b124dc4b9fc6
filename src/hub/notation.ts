// Hub's positions and moves. On other boards than 10x10 they use the variant's own square numbers too.

import { DamaError, show } from "../errors.js";
import type { Diagram } from "../notation/fen.js";
import { readLetters } from "../notation/letters.js";
import { unreadable } from "../notation/move-text.js";
import type { BareMove } from "../play/followed-game.js";
import type { Variant } from "../types.js";

/** Scan's names, where they are not ours. */
export const SCAN_VARIANTS: Readonly<Record<string, Variant>> = {
  normal: "international",
  bt: "breakthrough",
  losing: "antidraughts",
};

export function readPosition(text: string, squareCount: number): Diagram {
  if (text.length !== squareCount + 1 || !/^[WB][wbWBe]*$/.test(text)) {
    const form = `W or B, then ${squareCount} of w, b, W, B and e`;
    throw new DamaError("INVALID_FEN", `pos must be ${form}, not ${show(text)}`);
  }
  return readLetters(text);
}

/** `32-28`, or a capture's start, end and victims: `28x19x23`. */
export function readMove(text: string): BareMove {
  if (!/^\d+(-\d+|(x\d+){2,})$/.test(text)) {
    throw unreadable(text, "Hub writes 32-28, or a capture's start, end and victims joined by x");
  }
  const [from, to, ...captured] = text.split(/[-x]/).map(Number) as [number, number, ...number[]];
  return { from, to, captured };
}

export function writeMove({ from, to, captured }: BareMove): string {
  const victims = [...captured].sort((a, b) => a - b);
  return [from, to, ...victims].join(captured.length ? "x" : "-");
}

export function scanName(variant: Variant): string {
  return Object.keys(SCAN_VARIANTS).find((name) => SCAN_VARIANTS[name] === variant) ?? variant;
}

/** Frysk is Frisian from another start. */
const OTHER_NAMES: Partial<Record<Variant, string[]>> = {
  english: ["checkers", "american"],
  frysk: ["frisian"],
};

/** What an engine may call a variant, the closest name first. */
export function hubNames(variant: Variant): string[] {
  return [...new Set([scanName(variant), variant, ...(OTHER_NAMES[variant] ?? [])])];
}
