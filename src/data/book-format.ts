// Opening books, as `npm run book` writes them. After the header of all data files, each position
// has its key, the number of its sound moves, and for each, from the best: the squares that it
// goes from and to, and its score in a signed byte.

const KEY_BYTES = 6;
const MOVE_BYTES = 3;

/** The top of a 64-bit FNV-1a. The padding carries the text's last characters up there. */
export function bookKey(text: string): number[] {
  let hash = 0xcbf29ce484222325n;
  for (const char of `${text}.....`)
    hash = BigInt.asUintN(64, (hash ^ BigInt(char.charCodeAt(0))) * 0x100000001b3n);
  return Array.from({ length: KEY_BYTES }, (_, at) => Number((hash >> BigInt(56 - 8 * at)) & 255n));
}

export function movesIn(book: Uint8Array, key: number[]): Int8Array[] {
  for (let at = 0; at < book.length;) {
    const start = at + KEY_BYTES + 1;
    const length = book[start - 1] as number;
    if (key.every((byte, place) => book[at + place] === byte)) {
      return Array.from({ length }, (_, rank) =>
        Int8Array.from(book.subarray(start + rank * MOVE_BYTES, start + (rank + 1) * MOVE_BYTES)),
      );
    }
    at = start + length * MOVE_BYTES;
  }
  return [];
}
