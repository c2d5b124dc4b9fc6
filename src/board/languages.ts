// Fetches a language when a board first needs it. A page in English does not even fetch their list.

import type { BoardWords } from "./types.js";

/** A game can be played in English, so a failed download does not stand in its way. */
export async function loadLanguage(code: string): Promise<BoardWords> {
  try {
    if (code && code !== "en") return await (await import("./languages/index.js")).phrasesIn(code);
  } catch (error) {
    console.error(error);
  }
  return {};
}
