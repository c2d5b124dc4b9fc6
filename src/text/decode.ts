// Bytes into text, a piece at a time, for all who read a user's file. No such file names its encoding.

import { invalid } from "../checks.js";
import { detect } from "./detect.js";

/** A stream cannot be read twice, so the detector sees this much, from the first byte that is not ASCII. */
const LOOK_AHEAD = 65_536;
/** It also weighs the letters just before that byte. */
const LOOK_BACK = 2;
const ANY_UTF_16 = /^utf-?16$/i;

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

/**
 * What a file's first bytes say, which the detector leaves to its caller: a byte order mark, or
 * the upper half of a character in UTF-16, which is below any byte that text has.
 */
function unicodeOf([first = 32, second = 32, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return "utf-8";
  if ((first === 0xff && second === 0xfe) || second < 9) return "utf-16le";
  return (first === 0xfe && second === 0xff) || first < 9 ? "utf-16be" : undefined;
}

export class Decoder {
  /** What was guessed or lost, and the first character that it may have touched. */
  doubt: { at: number; message: string } | undefined;
  private decoder: TextDecoder | undefined;
  private isGuess = false;
  /** The bytes that wait for the encoding to be known. */
  private held = new Uint8Array(0);
  private length = 0;

  constructor(private readonly named?: string) {
    // To `TextDecoder`, plain "UTF-16" is little-endian whatever its mark says.
    if (named && !ANY_UTF_16.test(named)) this.decoder = decoderFor(named);
  }

  /** The text that is certain so far. */
  async push(bytes: Uint8Array, isLast: boolean): Promise<string> {
    if (this.decoder) return this.decode(this.decoder, bytes, isLast);
    const held = new Uint8Array(this.held.length + bytes.length);
    held.set(this.held);
    held.set(bytes, this.held.length);
    this.held = held;
    if (held.length <= LOOK_BACK && !isLast) return "";
    const unicode = this.length ? undefined : (unicodeOf(held) ?? this.named);
    if (unicode) return this.decode((this.decoder = decoderFor(unicode)), held, isLast);

    // ASCII is the same in every encoding that is left.
    const other = held.findIndex((byte) => byte > 127);
    if (other < 0 && isLast) return this.decode(new TextDecoder(), held, true);
    const ascii = Math.max((other < 0 ? held.length : other) - LOOK_BACK, 0);
    const text = this.decode(new TextDecoder(), held.subarray(0, ascii), true);
    this.held = held.subarray(ascii);
    if (other < 0 || (!isLast && this.held.length < LOOK_AHEAD)) return text;

    this.decoder = decoderFor(await detect(this.held.subarray(0, LOOK_AHEAD)));
    this.isGuess = this.decoder.encoding !== "utf-8";
    return text + this.decode(this.decoder, this.held, isLast);
  }

  private decode(decoder: TextDecoder, bytes: Uint8Array, isLast: boolean): string {
    // Unless it streams, Node 20 leaves out Windows-1252's own quotes and letters.
    const text = decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");
    const first = this.doubt ? -1 : text.search(this.isGuess ? /[^\0-\x7f]/ : /\uFFFD/);
    if (first >= 0) {
      const message = this.isGuess
        ? `the text is not UTF-8, and is read as ${decoder.encoding}; name the encoding if that is wrong`
        : `some bytes are not ${decoder.encoding}, and are read as \uFFFD`;
      this.doubt = { at: this.length + first, message };
    }
    this.length += text.length;
    return text;
  }
}
