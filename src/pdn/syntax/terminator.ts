// The result that ends a game's moves, and the Result tag that keeps it.

import { show } from "../../errors.js";
import { plainText } from "../../notation/plain-text.js";
import { resultMeaning, spelled } from "../result.js";
import { MOST_SYNTAX_NOTES } from "./problems.js";
import type { Draft } from "./raw-game.js";
import type { Source } from "./source.js";
import type { Token } from "./token.js";

/** Such as `*`, `?` or `-`. */
const isOpenResult = (result: string): boolean => !/[\p{L}\p{N}]/u.test(result);

/** Games are written with `*` at the end, so a result lives in its tag. */
export function keepResult({ tags, notes }: Draft, terminator: Token): void {
  if (terminator.text === "*") return;
  const text = spelled(terminator.text);
  const tagged = tags.get("Result")?.text ?? "";
  if (isOpenResult(tagged)) tags.set("Result", { ...terminator, text });
  else if (resultMeaning(tagged) !== resultMeaning(text) && notes.length <= MOST_SYNTAX_NOTES) {
    const message = `the game ends with ${text}, but its Result tag, which is kept, is ${show(tagged)}`;
    notes.push({ at: terminator.at, kind: "guess", message });
  }
}

/** For a Result tag after the moves. */
export function keepResultTag(game: Draft, tag: Token): void {
  if (isOpenResult(game.tags.get("Result")?.text ?? "")) game.tags.set("Result", tag);
  else if (!isOpenResult(tag.text)) keepResult(game, tag);
}

/**
 * Programs end a game with whatever its Result tag holds, though `4-6` looks like a move, and `?`
 * like a mark. `end` is where the game's last token ends.
 */
export function dropRepeatedResult(game: Draft, source: Source, end: number): void {
  const { tags, body, notes } = game;
  const result = tags.get("Result")?.text;
  if (!result) return;
  const start = end - result.length;
  if (start <= game.from || !/[\s.]/.test(source.slice(start - 1, start))) return;
  if (plainText(source.slice(start, end)) !== plainText(result)) return;
  const isWithin = (each: object): boolean =>
    "at" in each && (each.at as number) >= start && (each.at as number) < end;
  body.end = body.items.find(isWithin)?.start ?? body.end;
  body.items = body.items.filter((item) => !isWithin(item));
  game.notes = notes.filter((note) => !isWithin(note));
}
