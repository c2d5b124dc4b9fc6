// The one comment in which `dama annotate` lists what it has added to a game:
//
//   [%dama v2 Hq3xV0ab 9kLm Zp4_ ...]
//
// The first word is for the tags and the comments before the moves, and then each ply has one. A word
// is its notes' fingerprints in a row, or a dot. A note that has been edited no longer fits.

import { createHash } from "node:crypto";

/** Whether a note is Dama's. Each fingerprint stands for one note, so a person's copy of it stays. */
export type IsOwn = (text: string) => boolean;

export const MARK = /\[%dama\s+v2\s([\w\s.-]*)\]/;
/** Files that have a mark on each move give its fingerprints in hexadecimal. */
export const MOVE_MARK = /\[%dama((?:\s+[\da-f]{6})+)\s*\]/;

/** In base 64, they make four characters. */
const FINGERPRINT_BYTES = 3;
const WORDS_IN_A_LINE = 12;

/** Other programs wrap lines and join comments, which changes no fingerprint. */
function fingerprint(text: string): string {
  const words = text.trim().split(/\s+/).join(" ");
  return createHash("sha256").update(words).digest().toString("base64url", 0, FINGERPRINT_BYTES);
}

export function ownBy(word = ""): IsOwn {
  const listed = new Set(word.match(/.{4}/g));
  return (text) => listed.delete(fingerprint(text));
}

export function ownByMoveMark(digits: string): IsOwn {
  return ownBy(Buffer.from(digits.replaceAll(/\s/g, ""), "hex").toString("base64url"));
}

/** `places` has the texts of the notes for each word. */
export function writeMark(places: readonly (readonly string[])[]): string {
  const words = places.map((texts, at) => {
    const gap = (at + 1) % WORDS_IN_A_LINE ? " " : "\n";
    return gap + (texts.map(fingerprint).join("") || ".");
  });
  return `[%dama v2${words.join("")}]`;
}
