// Magic bitboards for the diagonals that wrap round a word of 32 bits. A product gathers a
// diagonal's inner squares into an index, under which a table has all that a piece there sees.

const INDEX_BITS = 5;
const SQUARES = 32;

const setOf = (bits: readonly number[]): number => bits.reduce((set, bit) => set | (1 << bit), 0);

/** The squares of a ray up to the first that is not empty, and that one. */
function seenAlong(ray: readonly number[], empty: number): number {
  const stop = ray.findIndex((bit) => !((empty >>> bit) & 1));
  return setOf(stop < 0 ? ray : ray.slice(0, stop + 1));
}

/** A square's mask, magic and upward ray, then its table. Its rays run outward from it. */
function wordsFor(up: readonly number[], down: readonly number[]): [number[], number[]] {
  const inner = [...up.slice(0, -1), ...down.slice(0, -1)];
  const subsets = Array.from({ length: 2 ** inner.length }, (_, subset) =>
    setOf(inner.filter((_, nth) => (subset >> nth) & 1)),
  );
  for (let trial = 1; ; trial++) {
    const magic = Math.imul(trial, 0x9e3779b9);
    const table = new Map<number, number>();
    const fits = subsets.every((empty) => {
      const index = Math.imul(empty, magic) >>> (32 - INDEX_BITS);
      const seen = seenAlong(up, empty) | seenAlong(down, empty);
      return (table.get(index) ?? seen) === seen && table.set(index, seen);
    });
    const entries = Array.from({ length: 2 ** INDEX_BITS }, (_, index) => table.get(index) ?? 0);
    if (fits) return [[setOf(inner), magic, setOf(up), 0], entries];
  }
}

/** Each square's four words, and then each one's table. */
export function magicWords(raysOf: (square: number) => [up: number[], down: number[]]): number[] {
  const squares = Array.from({ length: SQUARES }, (_, square) => wordsFor(...raysOf(square)));
  return [...squares.flatMap(([head]) => head), ...squares.flatMap(([, table]) => table)];
}
