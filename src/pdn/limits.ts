import { DamaError } from "../errors.js";

/** In bytes, or in a string's characters. */
export const MAX_PDN_SIZE = 24 * 2 ** 20;
const MAX_NESTING = 256;
/** Each of these can be a few bytes in a file, and a thousand in memory. */
const MOST_GAMES = 500_000;
const MOST_VARIATIONS = 1_000_000;

function tooLarge(what: string): DamaError {
  const limit = `${MAX_PDN_SIZE} (${MAX_PDN_SIZE / 2 ** 20} MB)`;
  return new DamaError("LIMIT_EXCEEDED", `${what}, and the limit is ${limit}`);
}

export function checkSize(size: number, unit: "bytes" | "characters"): void {
  if (size > MAX_PDN_SIZE) throw tooLarge(`the PDN has ${size} ${unit}`);
}

export function checkNesting(depth: number, where: () => string): void {
  if (depth <= MAX_NESTING) return;
  const message = `${where()}: variations nest deeper than the limit of ${MAX_NESTING}`;
  throw new DamaError("LIMIT_EXCEEDED", message);
}

export function checkGameSize(size: number, where: () => string): void {
  if (size > MAX_PDN_SIZE) throw tooLarge(`${where()}: a game has too many characters`);
}

export function checkGames(count: number): void {
  if (count <= MOST_GAMES) return;
  throw new DamaError("LIMIT_EXCEEDED", `the PDN has more games than the limit of ${MOST_GAMES}`);
}

export function checkVariations(count: number, owner: string): void {
  if (count <= MOST_VARIATIONS) return;
  const message = `${owner} has more variations than the limit of ${MOST_VARIATIONS}`;
  throw new DamaError("LIMIT_EXCEEDED", message);
}
