// Bytes into text, a piece at a time. A PDN file never names its encoding.

import { invalid } from "../../checks.js";

/** What jschardet may answer besides Unicode, and what people call each. */
const CODE_PAGES: Partial<Record<string, string>> = {
  "Windows-1252": "Latin-1",
  "Windows-1251": "CP1251",
  IBM866: "CP866",
};
const CANDIDATES = ["utf-8", "utf-16", "utf-16le", "utf-16be", ...Object.keys(CODE_PAGES)];

/** Two bytes that are a mark or half a character: such a file is no ASCII with other letters in it. */
// eslint-disable-next-line no-control-regex
const WIDE_START = /[\xfe\xff]{2}|[\0-\x08]/;
const ANY_UTF_16 = /^utf-?16$/i;
const SAMPLE_BYTES = 65_536;
const SAMPLE_WORDS = 40;

const binary = (bytes: Uint8Array): string =>
  Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");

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

/** To `TextDecoder`, plain "UTF-16" is little-endian whatever its mark says. */
function withByteOrder(name: string, bytes: Uint8Array): string {
  if (!ANY_UTF_16.test(name)) return name;
  const isBig = bytes[0] === 0xfe || (bytes[0] !== 0xff && bytes.indexOf(0) % 2 === 0);
  return isBig ? "utf-16be" : "utf-16le";
}

/** The one place that asks what an encoding is. The library is large, so it is loaded only now. */
async function detect(bytes: Uint8Array, isWide: boolean): Promise<string> {
  const all = binary(bytes.subarray(0, SAMPLE_BYTES));
  // Among a file's moves and English tags, its few other letters would count for nothing.
  // The empty word at the end shows that the last letter is not cut short.
  const words = [...new Set(all.match(/[a-z]?[\x80-\xff]+[a-z]?|(?<![\x80-\xff])$/gi))];
  const sample = isWide ? all : ["", ...words.slice(0, SAMPLE_WORDS)].join("|");
  const jschardet = await import("jschardet");
  const { encoding } = jschardet.detect(sample, { detectEncodings: CANDIDATES });
  // It takes UTF-16 with few letters for binary data, and may overrule a mark's byte order.
  return encoding?.replace(/-[lb]e$/, "") ?? "utf-16";
}

export class Decoder {
  /** What was guessed or lost, and the first character that it may have touched. */
  doubt: { at: number; message: string } | undefined;
  private decoder: TextDecoder | undefined;
  private codePage: string | undefined;
  /** The bytes that wait for the encoding to be known. */
  private held = new Uint8Array(0);
  private isWide: boolean | undefined;
  private length = 0;

  constructor(private readonly named: string | undefined) {}

  private get sampleSize(): number {
    return this.named && !ANY_UTF_16.test(this.named) ? 0 : SAMPLE_BYTES;
  }

  /** The text that is certain so far. */
  async push(bytes: Uint8Array, isLast: boolean): Promise<string> {
    if (this.decoder) return this.decode(this.decoder, bytes, isLast);
    const held = new Uint8Array(this.held.length + bytes.length);
    held.set(this.held);
    held.set(bytes, this.held.length);
    this.held = held;
    if (this.isWide === undefined && held.length < 2 && !isLast) return "";
    this.isWide ??= WIDE_START.test(binary(held.subarray(0, 2)));

    // ASCII is the same in every encoding that is left. The sample starts with its last letter.
    const other = this.isWide || this.named ? 0 : held.findIndex((byte) => byte > 127);
    const ascii = other < 0 ? held.length - Number(!isLast) : Math.max(other - 1, 0);
    const text = new TextDecoder().decode(held.subarray(0, ascii));
    this.length += ascii;
    this.held = held.subarray(ascii);
    if (other < 0 || (!isLast && this.held.length < this.sampleSize)) return text;

    const name = this.named ?? (await detect(this.held, this.isWide));
    this.codePage = this.named ? undefined : CODE_PAGES[name];
    this.decoder = decoderFor(withByteOrder(name, this.held));
    return text + this.decode(this.decoder, this.held, isLast);
  }

  private decode(decoder: TextDecoder, bytes: Uint8Array, isLast: boolean): string {
    // Unless it streams, Node 20 leaves out Windows-1252's own quotes and letters.
    const text = decoder.decode(bytes, { stream: true }) + (isLast ? decoder.decode() : "");
    const first = this.doubt ? -1 : text.search(this.codePage ? /[^\0-\x7f]/ : /\uFFFD/);
    if (first >= 0) {
      const message = this.codePage
        ? `the text is not UTF-8, and is read as ${this.codePage}; name the encoding if that is wrong`
        : `some bytes are not ${decoder.encoding}, and are read as \uFFFD`;
      this.doubt = { at: this.length + first, message };
    }
    this.length += text.length;
    return text;
  }
}
