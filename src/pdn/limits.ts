import { DamaError } from "../errors.js";

/** In bytes, or in a string's characters. */
export const MAX_PDN_SIZE = 24 * 2 ** 20;
const MAX_NESTING = 256;
const MAX_GAMES = 500_000;

export function tooLarge(what: string): DamaError {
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

export function checkGameCount(count: number): void {
  if (count <= MAX_GAMES) return;
  throw new DamaError("LIMIT_EXCEEDED", `the PDN has more games than the limit of ${MAX_GAMES}`);
}
