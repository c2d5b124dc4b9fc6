// Problems are noted by their place in the text, and given line numbers at the end.

import type { PdnProblem } from "./types.js";

export interface Note extends Omit<PdnProblem, "line"> {
  at: number;
}

/** A game that is not PDN at all would otherwise have a problem for every word. */
const MOST_SYNTAX_NOTES = 100;

export function addSyntaxNote(notes: Note[], at: number, message: string): void {
  if (notes.length > MOST_SYNTAX_NOTES) return;
  const isLast = notes.length === MOST_SYNTAX_NOTES;
  const more = isLast ? "; the game's later faults of syntax are not listed" : "";
  notes.push({ at, kind: "syntax", message: message + more });
}

/** Gives the line of a place in the text. It counts from the place that it was last asked for. */
export function lineFinder(text: string): (at: number) => number {
  let [place, line] = [0, 1];
  const breaksAt = (at: number): number => {
    const code = text.charCodeAt(at);
    return Number(code === 10 || (code === 13 && text.charCodeAt(at + 1) !== 10));
  };
  return (at) => {
    while (place < at) line += breaksAt(place++);
    while (place > at) line -= breaksAt(--place);
    return line;
  };
}
