// The Result and Termination tags. A result gives the first mover's score first.

import { show } from "../errors.js";
import { plainText } from "../notation/plain-text.js";
import { otherColor } from "../notation/squares.js";
import type { Color, Setup, Variant } from "../types.js";
import { VARIANT_ROWS } from "../variants.js";
import { scoresTwoPoints } from "./game-type.js";
import type { Token } from "./syntax/token.js";
import { MOST_SYNTAX_NOTES } from "./syntax/problems.js";
import type { Draft } from "./syntax/raw-game.js";
import type { Source } from "./syntax/source.js";

const IN_ONE_POINT: Partial<Record<string, string>> = {
  "2-0": "1-0",
  "0-2": "0-1",
  "1-1": "1/2-1/2",
};

/** Such as `*`, `?` or `-`. */
const isOpenResult = (result: string): boolean => !/[\p{L}\p{N}]/u.test(result);

/** As the standard spells it. */
const spelled = (result: string): string =>
  plainText(result.replace(/½|0[.,]5/g, "1/2"))
    .replaceAll(" ", "")
    .replace(":", "-");

/** The same for both ways to score a game. */
function resultMeaning(result: string): string {
  const bare = spelled(result);
  return Object.hasOwn(IN_ONE_POINT, bare) ? (IN_ONE_POINT[bare] as string) : bare;
}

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

export function writeResult(winner: Color | null, variant: Variant): string {
  const result = !winner ? "1-1" : winner === VARIANT_ROWS[variant].firstMover ? "2-0" : "0-2";
  return scoresTwoPoints(variant) ? result : resultMeaning(result);
}

type Ended = NonNullable<Setup["ended"]>;

/** "Time forfeit" is chess's term, and the one that lidraughts reads and writes. */
export function terminationOf(ended: Ended): string {
  if ("resigned" in ended) return "resignation";
  if ("timedOut" in ended) return "time forfeit";
  return "claimed" in ended ? "claim" : "agreement";
}

/** The ending by the players that the tags tell of. */
export function endedBy(tags: Record<string, string>, variant: Variant): Ended | undefined {
  const termination = tags.Termination?.toLowerCase();
  if (!termination) return undefined;
  if (termination === "claim") return { claimed: true };
  const { firstMover } = VARIANT_ROWS[variant];
  const result = resultMeaning(tags.Result ?? "");
  if (result === "1/2-1/2") return termination === "agreement" ? { agreedDraw: true } : undefined;
  if (result !== "1-0" && result !== "0-1") return undefined;
  const loser = result === "1-0" ? otherColor(firstMover) : firstMover;
  if (termination === "resignation") return { resigned: loser };
  return termination === "time forfeit" ? { timedOut: loser } : undefined;
}
