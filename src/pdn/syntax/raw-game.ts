// A game as it is written, before the rules have seen it.

import type { Tags } from "./header.js";
import type { Note } from "./problems.js";
import type { Source } from "./source.js";

export interface Word {
  kind: "move" | "dots" | "unknown-move" | "strength" | "glyph" | "comment" | "set-up";
  text: string;
  at: number;
  /** Where its move number stands, or else `at`. */
  start: number;
}

/** A main line, or a variation. */
export interface RawLine {
  kind: "line";
  items: Item[];
  start: number;
  end: number;
}

export type Item = Word | RawLine;

/** What the parser has of a game so far. */
export interface Draft {
  tags: Tags;
  body: RawLine;
  notes: Note[];
  variations: number;
  /** Where the game before it ends. */
  from: number;
}

export interface RawGame extends Draft {
  /** It holds all of the game's text. */
  source: Source;
  to: number;
  /** The game after it starts with a tag. */
  precedesTags: boolean;
}

export const emptyLine = (start: number): RawLine => ({
  kind: "line",
  items: [],
  start,
  end: start,
});

export function countMoves(items: readonly Item[]): number {
  return items.reduce((count, item) => count + Number(item.kind === "move"), 0);
}

/** A terminator fills in the Result tag, which is not to have tags. */
export function hasTags({ tags }: Draft): boolean {
  return [...tags.values()].some(({ kind }) => kind === "tag");
}

/** Dutch and French print put Black's moves in brackets. Takes each lone move out of its own. */
export function unbracketed(line: RawLine): RawLine {
  const items = line.items.flatMap((item, index) => {
    if (item.kind !== "line") return item;
    const isReply = index > 0 && countMoves(item.items) === 1;
    const inner = unbracketed(item);
    return isReply ? inner.items : inner;
  });
  return items.every((item, index) => item === line.items[index]) ? line : { ...line, items };
}
