// The GameType and Variant tags.

import { show } from "../errors.js";
import type { Variant } from "../types.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../variants.js";

/** A variant that has no number of its own takes that of the game whose moves it uses. */
export const GAME_TYPES: Readonly<Record<Variant, number>> = {
  international: 20,
  english: 21,
  italian: 22,
  pool: 23,
  spanish: 24,
  russian: 25,
  brazilian: 26,
  portuguese: 28,
  czech: 29,
  thai: 31,
  frisian: 40,
  poddavki: 25,
  antidraughts: 20,
  killer: 20,
  breakthrough: 20,
  frysk: 40,
};

const LIDRAUGHTS_TYPES: [number, Variant][] = [
  [96, "breakthrough"],
  [97, "frysk"],
  [98, "antidraughts"],
  [99, "international"],
];
/** Of the variants that share a number, the first owns it. */
const BY_NUMBER = new Map([
  ...Object.entries(GAME_TYPES)
    .reverse()
    .map(([variant, number]) => [number, variant as Variant] as const),
  ...LIDRAUGHTS_TYPES,
]);

const lettersOf = (name: string): string => name.toLowerCase().replace(/draughts|[^a-z]/g, "");
const BY_NAME = new Map<string, Variant>([
  ...VARIANT_NAMES.flatMap((variant) =>
    [variant, VARIANT_ROWS[variant].title].map((name) => [lettersOf(name), variant] as const),
  ),
  ...["american", "americanenglish", "americancheckers", "checkers"].map(
    (name) => [name, "english"] as const,
  ),
]);
/** What sites write in the Variant tag when it has nothing to add. */
const SAYS_NOTHING = ["", "standard", "fromposition"];

/** What a game's tags say that it is. */
export interface Declared {
  variant?: Variant;
  /** GameType's fields after its number. */
  layout?: string;
  /** GameType names a game that Dama does not play. */
  isForeign?: boolean;
  doubt?: { tag: "GameType" | "Variant"; message: string };
}

export function declaredBy(gameType = "", variantTag = ""): Declared {
  const [, number, layout] = /^(\d+)(?:,(.*))?$/.exec(gameType.replace(/\s/g, "")) ?? [];
  const typed = number ? BY_NUMBER.get(Number(number)) : BY_NAME.get(lettersOf(gameType));
  const named = BY_NAME.get(lettersOf(variantTag));
  const variant = named ?? typed;
  const declared: Declared = variant
    ? { variant, ...(layout && { layout }) }
    : { isForeign: !!number };

  if (named && number && typed !== named && Number(number) !== GAME_TYPES[named]) {
    const message = `GameType ${show(gameType)} is not ${named}, which the Variant tag names and is taken`;
    return { variant: named, doubt: { tag: "GameType", message } };
  }
  if (!named && !SAYS_NOTHING.includes(lettersOf(variantTag))) {
    const message = `the Variant tag ${show(variantTag)} names none that Dama knows, and is ignored`;
    return { ...declared, doubt: { tag: "Variant", message } };
  }
  if (!typed && !number && /\w/.test(gameType)) {
    const message = `cannot read GameType ${show(gameType)}, which is ignored`;
    return { ...declared, doubt: { tag: "GameType", message } };
  }
  return declared;
}
