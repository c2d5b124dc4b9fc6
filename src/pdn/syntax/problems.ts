// Problems are noted by their place in the text, and given line numbers at the end.

import type { PdnProblem } from "../types.js";

export interface Note extends Omit<PdnProblem, "line"> {
  at: number;
}

/** A game that is not PDN at all would otherwise have a problem for every word. */
export const MOST_SYNTAX_NOTES = 100;

export function addSyntaxNote(notes: Note[], at: number, message: string): void {
  if (notes.length > MOST_SYNTAX_NOTES) return;
  const isLast = notes.length === MOST_SYNTAX_NOTES;
  const more = isLast ? "; the game's later faults of syntax are not listed" : "";
  notes.push({ at, kind: "syntax", message: message + more });
}
