// The languages that the board speaks beside English. Each is fetched when a board first needs it.

import type { BoardWords } from "./types.js";

const LANGUAGES: Record<string, () => Promise<{ default: BoardWords }>> = {
  ar: () => import("./languages/ar.js"),
  de: () => import("./languages/de.js"),
  es: () => import("./languages/es.js"),
  fr: () => import("./languages/fr.js"),
  it: () => import("./languages/it.js"),
  nl: () => import("./languages/nl.js"),
  pt: () => import("./languages/pt.js"),
  ru: () => import("./languages/ru.js"),
  tr: () => import("./languages/tr.js"),
};

/** A game can be played in English, so a failed download does not stand in its way. */
export async function loadLanguage(code: string): Promise<BoardWords> {
  if (!Object.hasOwn(LANGUAGES, code)) return {};
  const module = await LANGUAGES[code]?.().catch(console.error);
  return module?.default ?? {};
}
