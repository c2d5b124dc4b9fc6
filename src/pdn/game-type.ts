// The GameType and Variant tags.

import { show } from "../errors.js";
import type { Variant } from "../types.js";
import { VARIANT_NAMES, VARIANT_ROWS } from "../variants.js";

/** A variant that has no number in the standard takes that of its nearest relative, if it has one. */
const STANDARD_TYPES: Readonly<Record<Variant, number | null>> = {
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
  turkish: 30,
  dameo: null,
  spantsiretti: 41,
  german: 23,
  filipino: 26,
  nigerian: 20,
  tanzanian: 29,
  jamaican: 23,
};

/** Its importer goes by GameType alone, so these are the numbers that are written. */
export const LIDRAUGHTS_TYPES: Readonly<Partial<Record<Variant, number>>> = {
  breakthrough: 96,
  frysk: 97,
  antidraughts: 98,
};
const FROM_POSITION = 99;

const GAME_TYPES = { ...STANDARD_TYPES, ...LIDRAUGHTS_TYPES };

/** Written after the number, where that stands for another board, or for one that few programs know. */
const FIELDS: Readonly<Partial<Record<Variant, string>>> = {
  turkish: "W,8,8,A0,0",
  spantsiretti: "W,10,8,A0,0",
  filipino: "W,8,8,A0,1",
  nigerian: "W,10,10,N2,1",
  jamaican: "B,8,8,A1,1",
};

/** The GameType that is written. It is empty for a game that has none. */
export function gameTypeOf(variant: Variant): string {
  return [GAME_TYPES[variant], FIELDS[variant]].filter(Boolean).join();
}

export function scoresTwoPoints(variant: Variant): boolean {
  return STANDARD_TYPES[variant] === STANDARD_TYPES.international;
}

/** Of the variants that share a number, the first owns it. */
const BY_NUMBER = new Map<number | null, Variant>([
  ...Object.entries(GAME_TYPES)
    .reverse()
    .map(([variant, number]) => [number, variant as Variant] as const),
  [FROM_POSITION, "international"],
]);

/** What sites and players also call them. */
const OTHER_NAMES: Partial<Record<Variant, string[]>> = {
  english: ["american", "americanenglish", "americancheckers", "checkers"],
  international: ["polish"],
  russian: ["shashki"],
  pool: ["americanpool"],
  breakthrough: ["brkthru"],
  // "Dama" alone is also what Italians, Czechs and Filipinos call their own games.
  turkish: ["turkishdama", "turkishcheckers", "Türk Daması", "turkdamasi"],
  spantsiretti: ["spantsireti", "spancireti", "spancirety"],
  german: ["germancheckers", "deutschedame"],
  filipino: ["filipinocheckers", "filipinodama", "philippine"],
  nigerian: ["nigeriancheckers"],
  tanzanian: ["tanzaniancheckers"],
  jamaican: ["jamaicancheckers", "jamaicanpool"],
};

const lettersOf = (name: string): string => name.toLowerCase().replace(/draughts|[^a-z]/g, "");
const BY_NAME = new Map(
  VARIANT_NAMES.flatMap((variant) =>
    [variant, VARIANT_ROWS[variant].title, ...(OTHER_NAMES[variant] ?? [])].map(
      (name) => [lettersOf(name), variant] as const,
    ),
  ),
);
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
  let typed = number ? BY_NUMBER.get(Number(number)) : BY_NAME.get(lettersOf(gameType));
  // The standard tells Jamaican from pool by the fields alone.
  if (typed === "pool" && layout?.toUpperCase() === FIELDS.jamaican) typed = "jamaican";
  const named = BY_NAME.get(lettersOf(variantTag));
  const variant = named ?? typed;
  const declared: Declared = variant
    ? { variant, ...(layout && { layout }) }
    : { isForeign: !!number };

  if (named && number && typed !== named && Number(number) !== STANDARD_TYPES[named]) {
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
