// `readPdn` and `readPdnGames`

import { invalid, oneOf, record, text } from "../../checks.js";
import { checkVariant } from "../../game/setup.js";
import { decoderFor } from "../../text/decode.js";
import { checkGames, checkSize, checkVariations } from "../limits.js";
import { parseStream, textOrBytes } from "../syntax/parse-stream.js";
import type { RawGame } from "../syntax/raw-game.js";
import type { PdnGame, ReadPdnOptions } from "../types.js";
import { GameReader, type ReaderOptions } from "./game-reader.js";

const optionFields = record<ReaderOptions>({
  variant: checkVariant,
  encoding: text,
  strict: oneOf<boolean | "reading">(true, false, "reading"),
});

function checkOptions(given: unknown): ReaderOptions {
  const options = optionFields(given, "the options");
  if (options.encoding !== undefined) decoderFor(options.encoding);
  return options;
}

/**
 * Reads every game of a file. What is wrong with a game is in its `problems`. Text with no game at
 * all is `INVALID_PDN`, and blank text gives no games.
 *
 * Input over 24 MB (25,165,824 bytes or characters), with variations nested more than 256 deep, or
 * with more than 500,000 games or 1,000,000 variations is refused with `LIMIT_EXCEEDED` before any
 * move is played. The games take about 40 times the file's size in memory.
 */
export async function readPdn(
  input: string | Uint8Array,
  options: ReadPdnOptions = {},
): Promise<PdnGame[]> {
  const checked = checkOptions(options);
  const whole = textOrBytes(input, "the PDN");
  checkSize(whole.length, typeof whole === "string" ? "characters" : "bytes");
  // All is parsed first, so that a file is refused before any move is played.
  const raws: RawGame[] = [];
  let variations = 0;
  for await (const raw of parseStream([whole], checked)) {
    checkGames(raws.push(raw));
    checkVariations((variations += raw.variations), "the PDN");
  }
  const games: PdnGame[] = [];
  for await (const game of new GameReader(checked).games(raws)) games.push(game);
  return games;
}

/**
 * Yields the games that `readPdn` would give, one at a time, from a file of any size. The limits of
 * `readPdn` apply to each game.
 *
 * A game is yielded once the next has begun, and the reader looks further ahead only to infer a
 * variant or an encoding. Leaving the loop closes the source. A refusal, or the source's own error,
 * is thrown where it is met, so earlier games may have been yielded.
 */
export async function* readPdnGames(
  source: AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>,
  options: ReadPdnOptions = {},
): AsyncIterableIterator<PdnGame> {
  const checked = checkOptions(options);
  const chunks = typeof source === "string" || ArrayBuffer.isView(source) ? [source] : source;
  if (!(Symbol.asyncIterator in Object(chunks) || Symbol.iterator in Object(chunks)))
    throw invalid("the PDN", "an async iterable of bytes or text, such as a stream", source);
  yield* new GameReader(checked).games(parseStream(chunks, checked));
}
