// Tells what `dama annotate` wrote on a move from what people wrote.
//
// Dama's notes are followed by the comment `[%dama 3fa9c1 07be52]`, which has a
// fingerprint of each. A note that someone has edited no longer fits, and is theirs.

import { createHash } from "node:crypto";
import type { PdnNode } from "../pdn/types.js";

/** What a move has. Before the first move there are only comments. */
export type Notes = Pick<PdnNode, "comments" | "glyphs" | "variations">;

const MARK = /\[%dama((?:\s+[\da-f]{6})+)\s*\]/;
const FINGERPRINT_DIGITS = 6;
/** No comment of Dama's has more characters. */
const LONGEST_COMMENT = 1000;

/** Other programs wrap lines and join comments, which changes no fingerprint. */
function fingerprint(text: string): string {
  const words = text.trim().split(/\s+/).join(" ");
  return createHash("sha256").update(words).digest("hex").slice(0, FINGERPRINT_DIGITS);
}

const glyphText = (glyph: number): string => `$${glyph}`;

function lineText(line: readonly PdnNode[]): string {
  const words = line.flatMap((node) => [
    ...(node.commentsBefore ?? []),
    node.fen ?? "",
    node.move.notation,
    ...node.glyphs.map(glyphText),
    ...node.comments,
    ...node.variations.map((variation) => `(${lineText(variation)})`),
  ]);
  return words.join(" ");
}

export function hasOwnNotes({ comments }: Pick<Notes, "comments">): boolean {
  return comments.some((text) => MARK.test(text));
}

export function addOwnNotes(target: Notes, { comments, glyphs, variations }: Notes): void {
  const texts = [...comments, ...glyphs.map(glyphText), ...variations.map(lineText)];
  target.comments.push(...comments, `[%dama ${texts.map(fingerprint).join(" ")}]`);
  target.glyphs.push(...glyphs);
  target.variations.push(...variations);
}

/** Cuts off the comments that another program has joined to the front of the mark. */
function withoutOwnEnd(text: string, isOwn: (text: string) => boolean): string {
  const starts = [...text.matchAll(/\S+/g)].map((word) => word.index);
  const start = starts.findLast(
    (at) => text.length - at <= LONGEST_COMMENT && isOwn(text.slice(at)),
  );
  return start === undefined ? text.trim() : withoutOwnEnd(text.slice(0, start), isOwn);
}

/** Keeps the order. Dama's notes were added last, so the last of two alike is asked first. */
function others<T>(notes: readonly T[], isOwn: (note: T) => boolean): T[] {
  return notes
    .toReversed()
    .filter((note) => !isOwn(note))
    .reverse();
}

/** Returns what is left without the notes that the mark lists, and without the mark. */
export function withoutOwnNotes(notes: Notes): Notes {
  const { comments, glyphs, variations } = notes;
  const at = comments.findLastIndex((text) => MARK.test(text));
  const marked = comments[at] ?? "";
  const mark = MARK.exec(marked);
  if (!mark) return { comments, glyphs, variations };

  // Each fingerprint stands for one note, so a person's copy of it stays.
  const listed = new Set(mark[1]?.split(/\s+/));
  const isOwn = (text: string): boolean => listed.delete(fingerprint(text));
  const joined = [
    withoutOwnEnd(marked.slice(0, mark.index), isOwn),
    marked.slice(mark.index + mark[0].length).trim(),
  ];
  return {
    comments: [
      ...others(comments.slice(0, at), isOwn),
      ...joined.filter((text) => text),
      ...comments.slice(at + 1),
    ],
    glyphs: others(glyphs, (glyph) => isOwn(glyphText(glyph))),
    variations: others(variations, (line) => isOwn(lineText(line))),
  };
}
