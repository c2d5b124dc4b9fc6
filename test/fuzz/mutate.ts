import { pick } from "../../src/match/random.js";

const PIECES = [
  ...'[]{}()"\\/%*$!?.,:;-x= \n\r\t\0KWBGPah0123456789é\u2028\ud800',
  ...[
    "...",
    "1-0",
    "1/2-1/2",
    "0-0",
    "99999999999999999999",
    "1e999",
    "-1",
    "NaN",
    "__proto__",
    "constructor",
  ],
  ...['[FEN "', '[GameType "', '[Variant "', '[HouseRules "', '"]', '/FEN "B::"/', "\n\n"],
];

/** One to four edits. `others` lend parts of themselves. */
export function mutate(text, others, random) {
  let result = text;
  for (let edits = 1 + random(4); edits > 0; edits--) {
    const from = random(result.length + 1);
    const to = Math.min(result.length, from + random(pick([2, 4, 30], random)));
    const [before, part, after] = [result.slice(0, from), result.slice(from, to), result.slice(to)];
    const other = pick(others, random);
    const lent = random(other.length);
    result = pick(
      [
        () => before + after,
        () => before + pick(PIECES, random) + after,
        () => before + pick(PIECES, random) + part + after,
        () => before + part.repeat(pick([2, 3, 300], random)) + after,
        () => before + other.slice(lent, lent + random(60)) + after,
        () => before + (part + after).replace(/\d+/, String(random(55))),
        () => before + part.toUpperCase() + after,
        () => (random(4) ? before + String.fromCharCode(random(256)) + after : before),
      ],
      random,
    )();
  }
  return result;
}

/** In some encoding, with a few bytes damaged. */
export function damagedBytes(text, random) {
  const bytes = Buffer.from(text, pick(["utf8", "utf16le", "latin1"], random));
  for (let left = random(4); left > 0 && bytes.length; left--)
    bytes[random(bytes.length)] = random(256);
  return bytes;
}
