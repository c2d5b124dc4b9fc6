// The languages that the board speaks beside English.

import type { BoardWords } from "../types.js";

const LANGUAGES: Record<string, () => Promise<{ default: BoardWords }>> = {
  ar: () => import("./ar.js"),
  de: () => import("./de.js"),
  es: () => import("./es.js"),
  fr: () => import("./fr.js"),
  it: () => import("./it.js"),
  nl: () => import("./nl.js"),
  pt: () => import("./pt.js"),
  ru: () => import("./ru.js"),
  tr: () => import("./tr.js"),
};

export async function phrasesIn(code: string): Promise<BoardWords> {
  return (Object.hasOwn(LANGUAGES, code) && (await LANGUAGES[code]?.())?.default) || {};
}
