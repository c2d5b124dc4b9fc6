// Bytes into text. A PDN file never names its encoding.

import { invalid } from "../checks.js";

export interface Decoded {
  text: string;
  /** What was guessed or lost, and the first character that it may have touched. */
  doubt?: { message: string; first: RegExp };
}

const LOST = /\uFFFD/;

export function decoderFor(name: string): TextDecoder {
  // People also write `latin-1`, `cp-1251` and `utf16le`.
  const bare = name.replace(/[-_ ]/g, "");
  for (const label of [name, bare, bare.replace(/^(utf|windows)/i, "$1-")]) {
    try {
      return new TextDecoder(label);
    } catch {
      continue;
    }
  }
  throw invalid("encoding", 'a name such as "utf-8", "latin1", "cp1251" or "cp866"', name);
}

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = decoderFor(encoding);
  // Unless it streams, Node 20 leaves out Windows-1252's own quotes and letters.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function count(text: string, pattern: RegExp): number {
  let found = 0;
  while (pattern.test(text)) found++;
  return found;
}

/** In UTF-16, a zero stands beside each of PDN's own characters. */
function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (!bytes.includes(0)) return undefined;
  const isPlain = (byte = 0): boolean => byte >= 32 && byte < 127;
  let [little, big, narrow] = [0, 0, 0];
  for (let at = 0; at < bytes.length; at += 2) {
    const [first, second] = [bytes[at], bytes[at + 1]];
    if (isPlain(first) && isPlain(second)) narrow++;
    else if (isPlain(first) && second === 0) little++;
    else if (isPlain(second) && first === 0) big++;
  }
  if (Math.max(little, big) <= narrow) return undefined;
  return little >= big ? "utf-16le" : "utf-16be";
}

/** Cyrillic words are runs of high bytes, while Western ones have them among ASCII letters. */
function decodeLegacy(bytes: Uint8Array): [name: string, text: string] {
  const latin = decodeAs("latin1", bytes);
  const inRuns = count(latin, /[^\0-\x7f](?=[^\0-\x7f]{2})/g);
  const amongLetters = count(latin, /[a-z][^\0-\x7f]|[^\0-\x7f][a-z]/gi);
  if (inRuns <= amongLetters) return ["Latin-1", latin];
  const [windows, dos] = [decodeAs("cp1251", bytes), decodeAs("cp866", bytes)];
  const letters = (text: string): number => count(text, /[А-я]/g);
  return letters(windows) >= letters(dos) ? ["CP1251", windows] : ["CP866", dos];
}

export function decode(bytes: Uint8Array, named: string | undefined): Decoded {
  const isOpen = named === undefined || /^utf-?16$/i.test(named);
  const known = (isOpen ? utf16Order(bytes) : undefined) ?? named;
  const encoding = known ?? "utf-8";
  try {
    const { encoding: label } = decoderFor(encoding);
    if (label.startsWith("utf"))
      return { text: new TextDecoder(label, { fatal: true }).decode(bytes) };
  } catch {
    // Some bytes do not fit: they are damage, or the sign of another encoding.
  }
  const text = decodeAs(encoding, bytes);
  const lost = count(text, new RegExp(LOST, "g"));
  if (known !== undefined || count(text, /[^\0-\x7f\uFFFD]/g) > 2 * lost) {
    const message = `some bytes are not ${encoding}, and are read as \uFFFD`;
    return lost ? { text, doubt: { message, first: LOST } } : { text };
  }
  const [name, legacy] = decodeLegacy(bytes);
  const message = `the text is not UTF-8, and is read as ${name}; name the encoding if that is wrong`;
  return { text: legacy, doubt: { message, first: /[^\0-\x7f]/ } };
}

/** A file that ends some lines with a bare LF, as Dama's own do, keeps every CR as text. */
export function withPlainLineEnds(text: string): string {
  return /(?:^|[^\r])\n/.test(text) ? text : text.replace(/\r\n?/g, "\n");
}
