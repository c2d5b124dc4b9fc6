// Bytes as text that gzips nearly as well as they do. Base64 spreads a byte over two letters in
// three different ways, which costs a net a fifth more, and WebAssembly two thirds.
//
// Most bytes are small numbers, so those from -20 to 43 are one letter each, from ? to ~. Before
// any other stands a digit, which adds 64 to it that many times.

const LEAST = -20;
const FIRST_LETTER = 63;
const ZERO = 48;

/** Tables are compressed already, so base64 is their shortest text. */
export const isInBase64 = (name: string): boolean => name.endsWith(".tables");

export function toLetters(bytes: Uint8Array): string {
  const letters = new Uint8Array(2 * bytes.length);
  let length = 0;
  for (const byte of bytes) {
    const value = (byte - LEAST) & 255;
    if (value >> 6) letters[length++] = ZERO + (value >> 6);
    letters[length++] = FIRST_LETTER + (value & 63);
  }
  return new TextDecoder().decode(letters.subarray(0, length));
}

/** It runs once, before any compiler has warmed up, where a plain loop is the quickest. */
export function fromLetters(text: string): Uint8Array<ArrayBuffer> {
  const bytes = new TextEncoder().encode(text);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const high = (bytes[at] as number) < FIRST_LETTER ? (bytes[at++] as number) - ZERO : 0;
    bytes[length++] = (high << 6) + (bytes[at] as number) - FIRST_LETTER + LEAST;
  }
  return bytes.slice(0, length);
}
