// Adds Dama's notes to a game, in place of those that it wrote before, and beside people's.

import type { PdnGame, PdnNode } from "../pdn/types.js";
import { type IsOwn, MARK, MOVE_MARK, ownBy, ownByMoveMark, writeMark } from "./mark.js";

/** What a move has. Before the first move there are only comments. */
export type Notes = Pick<PdnNode, "comments" | "glyphs" | "variations">;

export interface GameNotes {
  tags: Record<string, string>;
  comments: string[];
  moves: Notes[];
}

/** Dama's comments on a move start with this. */
const SCORE = /\[%eval\s+[#\d.-]+\]/g;
/** No comment of Dama's has more characters. */
const LONGEST_COMMENT = 1000;

const tagText = ([name, value]: [string, string]): string => `[${name} ${value}]`;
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

/** Keeps the order. Dama's notes were added last, so the last of two alike is asked first. */
function others<T>(notes: readonly T[], isOwn: (note: T) => boolean): T[] {
  return notes
    .toReversed()
    .filter((note) => !isOwn(note))
    .reverse();
}

function withoutOwnStart(text: string, isOwn: IsOwn): string {
  const end = [...text.slice(0, LONGEST_COMMENT).matchAll(/\S+/g)]
    .map((word) => word.index + word[0].length)
    .find((at) => isOwn(text.slice(0, at)));
  return end === undefined ? text : withoutOwnStart(text.slice(end), isOwn);
}

function withoutOwnEnd(text: string, isOwn: IsOwn): string {
  const start = [...text.matchAll(/\S+/g)]
    .map((word) => word.index)
    .findLast((at) => text.length - at <= LONGEST_COMMENT && isOwn(text.slice(at)));
  return start === undefined ? text : withoutOwnEnd(text.slice(0, start), isOwn);
}

const pieces = (...texts: string[]): string[] => texts.map((text) => text.trim()).filter(Boolean);

/** What is left of a comment that another program may have joined Dama's to. Only a score shows that. */
function unjoined(text: string, isOwn: IsOwn): string[] {
  const scores = [...text.matchAll(SCORE)];
  if (!scores.length) return [text];
  const own = scores.findLast(([score]) => isOwn(score));
  if (!own) {
    const rest = withoutOwnEnd(text, isOwn);
    return rest === text ? [text] : pieces(rest);
  }
  const after = withoutOwnStart(text.slice(own.index + own[0].length), isOwn);
  return pieces(text.slice(0, own.index), withoutOwnEnd(after, isOwn));
}

/** Takes the last such mark out of some comments, and gives what it holds. */
function takeMark(comments: string[], form: RegExp): string | undefined {
  const at = comments.findLastIndex((text) => form.test(text));
  const mark = form.exec(comments[at] ?? "");
  if (!mark) return undefined;
  const { input, index } = mark;
  comments.splice(at, 1, ...pieces(input.slice(0, index), input.slice(index + mark[0].length)));
  return mark[1];
}

function removeComments(place: Pick<Notes, "comments">, isOwn: IsOwn): void {
  place.comments = others(place.comments, isOwn).flatMap((text) => unjoined(text, isOwn));
}

/** `word` is the place's in the game's mark, which a mark of its own outranks. */
function ownAt({ comments }: Pick<Notes, "comments">, word: string | undefined): IsOwn {
  const digits = takeMark(comments, MOVE_MARK);
  return digits === undefined ? ownBy(word) : ownByMoveMark(digits);
}

/** Removes the mark and the notes that it lists. It gives the names of Dama's tags, which keep their places. */
export function removeOwnNotes(pdn: PdnGame): string[] {
  const words = takeMark(pdn.comments, MARK)?.match(/\S+/g) ?? [];
  const isOwnAtStart = ownAt(pdn, words[0]);
  removeComments(pdn, isOwnAtStart);
  for (const [ply, node] of pdn.moves.entries()) {
    const isOwn = ownAt(node, words[ply + 1]);
    node.glyphs = others(node.glyphs, (glyph) => isOwn(glyphText(glyph)));
    node.variations = others(node.variations, (line) => isOwn(lineText(line)));
    removeComments(node, isOwn);
  }
  return Object.entries(pdn.tags)
    .filter((tag) => isOwnAtStart(tagText(tag)))
    .map(([name]) => name);
}

/** `ownTags` is what `removeOwnNotes` gave. Any other tag that the game has stays as it is. */
export function addOwnNotes(pdn: PdnGame, notes: GameNotes, ownTags: readonly string[]): void {
  const tags = Object.entries(notes.tags).filter(
    ([name]) => ownTags.includes(name) || !(name in pdn.tags),
  );
  const kept = Object.entries(pdn.tags).filter(
    ([name]) => !ownTags.includes(name) || name in notes.tags,
  );
  pdn.tags = Object.fromEntries([...kept, ...tags]);

  const places = notes.moves.map(({ comments, glyphs, variations }, ply) => {
    const node = pdn.moves[ply] as PdnNode;
    node.comments.push(...comments);
    node.glyphs.push(...glyphs);
    node.variations.push(...variations);
    return [...comments, ...glyphs.map(glyphText), ...variations.map(lineText)];
  });
  const atStart = [...tags.map(tagText), ...notes.comments];
  pdn.comments.push(...notes.comments, writeMark([atStart, ...places]));
}
