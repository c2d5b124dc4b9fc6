// How users' text stands in tags and comments, in both directions.

import { capitalised } from "../notation/plain-text.js";

export const TAG_NAME = /^[A-Z]\w*$/;

const USUAL_TAGS = new Map(
  "Event Site Date Round White Black Result Termination GameType Variant HouseRules FEN"
    .split(" ")
    .map((name) => [name.toLowerCase(), name]),
);

/** The usual tags are known in any letter case, and every name starts with a capital. */
export function tagName(name: string): string {
  return USUAL_TAGS.get(name.toLowerCase()) ?? capitalised(name);
}

export function readString(inside: string): string {
  return inside.includes("\\") ? inside.replace(/\\(["\\])/g, "$1") : inside;
}

/** A backslash is doubled only where it could be taken for an escape. */
export function writeString(value: string): string {
  return `"${value.replace(/"|\\(?=["\\]|$)/g, "\\$&")}"`;
}

/** One space at each end is padding. */
export function readComment(inside: string): string {
  return inside.slice(Number(inside.startsWith(" ")), inside.endsWith(" ") ? -1 : undefined);
}

export const TAG_ON_A_NEW_LINE = /[\n\r]\[\w{1,60} +"/;
/** Straight after a `}`, it says that the comment does end there. To PDN it starts an empty remark. */
export const VOUCHER = "%";

/** A tag and then a `{` are most likely the next game, and its first comment. */
export function seemsUnclosed(inside: string): boolean {
  const tag = inside.search(TAG_ON_A_NEW_LINE);
  return tag >= 0 && inside.includes("{", tag);
}

export function writeComment(comment: string): string {
  const [before, after] = [comment.startsWith(" ") ? " " : "", comment.endsWith(" ") ? " " : ""];
  return `{${before}${comment.replaceAll("}", ")")}${after}}${seemsUnclosed(comment) ? `${VOUCHER}\n` : ""}`;
}

/** The marks of strength, from glyph 1. */
export const STRENGTHS = ["!", "?", "!!", "??", "!?", "?!"];

/** The glyph that a review's verdict is written as. */
export const VERDICT_GLYPHS: Partial<Record<string, number>> = {
  inaccuracy: 6,
  mistake: 2,
  blunder: 4,
};
