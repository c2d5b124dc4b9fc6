// Opens the game that a viewer's attributes name. It has the PDN reader, so it is fetched when needed.

import { defined, invalid } from "../checks.js";
import { DamaError, show } from "../errors.js";
import { checkVariant } from "../game/setup.js";
import { readPdnGames } from "../pdn/read/read.js";
import { openStudy } from "../study/study.js";
import type { Study } from "../study/types.js";

/** The attributes, and the element's own text. Each is empty if it is not given. */
export type Source = Record<"src" | "pdn" | "game" | "variant" | "encoding" | "text", string>;

/** In pieces, so that the rest of a large file is not downloaded once the game is found. */
async function* download(url: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  const response = await fetch(url, { signal });
  if (!response.ok) {
    throw new DamaError(
      "INVALID_OPTION",
      `the server answered ${response.status} for ${show(url)}`,
    );
  }
  const reader = response.body?.getReader();
  try {
    for (let piece; (piece = (await reader?.read())?.value);) yield piece;
  } finally {
    reader?.cancel().catch(() => undefined);
  }
}

export async function studyOf(source: Source, signal: AbortSignal): Promise<Study> {
  const { src, pdn, game, variant, encoding, text } = source;
  if (!/^(0*[1-9]\d*)?$/.test(game)) throw invalid("game", "a whole number from 1", game);
  const options = defined({
    variant: variant ? checkVariant(variant.toLowerCase(), "variant") : undefined,
    encoding: encoding || undefined,
  });
  let count = 0;
  for await (const each of readPdnGames(src ? download(src, signal) : [pdn || text], options)) {
    if (++count === Number(game || 1)) return openStudy(each);
  }
  if (!count) throw new DamaError("INVALID_PDN", "the PDN has no game");
  throw new DamaError("INVALID_OPTION", `game is ${game}, but the PDN has only ${count}`);
}
