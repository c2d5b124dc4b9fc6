// From a caller's bytes or text, in pieces of any size, to parsed games.

import { invalid } from "../../checks.js";
import { Decoder } from "../../text/decode.js";
import type { ReadPdnOptions } from "../types.js";
import { Parser } from "./parser.js";
import type { RawGame } from "./raw-game.js";

/** A larger chunk is taken in parts, so that its games need not all be in memory. */
const PIECE = 65_536;

export function textOrBytes(input: unknown, name: string): string | Uint8Array {
  if (typeof input === "string") return input;
  const view = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
  if (!ArrayBuffer.isView(view)) throw invalid(name, "a string or a Uint8Array", input);
  return new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
}

export async function* parseStream(
  chunks: AsyncIterable<unknown> | Iterable<unknown>,
  { encoding, strict }: ReadPdnOptions,
): AsyncGenerator<RawGame> {
  const decoder = new Decoder(encoding);
  const parser = new Parser(strict === true ? "3.0" : strict || undefined);
  let isDoubtTold = false;
  function* parse(text: string, isLast: boolean): Generator<RawGame> {
    for (const raw of parser.read(text, isLast)) {
      if (!isDoubtTold && decoder.doubt && decoder.doubt.at < raw.to) {
        raw.notes.push({ ...decoder.doubt, kind: "guess" });
        isDoubtTold = true;
      }
      yield raw;
    }
  }

  let kind: string | undefined;
  for await (const given of chunks) {
    const chunk = textOrBytes(given, "each chunk of the PDN");
    if (typeof chunk !== (kind ??= typeof chunk))
      throw invalid("the PDN's chunks", "all text or all bytes", given);
    for (let at = 0; at < chunk.length; at += PIECE) {
      const piece = chunk.slice(at, at + PIECE);
      yield* parse(typeof piece === "string" ? piece : await decoder.push(piece, false), false);
    }
  }
  yield* parse(await decoder.push(new Uint8Array(0), true), true);
}
