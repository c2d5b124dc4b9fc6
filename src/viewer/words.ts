// What the viewer says, beside the board's phrases.

import { loadLanguage } from "../board/languages.js";
import type { Words } from "../board/words.js";
import type { Line } from "../engine/types.js";
import type { ViewerWords } from "./types.js";

/** A higher score that is not proven is a table's win, which a draw count may cut short. */
const HIGHEST_EVALUATION = 20_000;

export const ENGLISH = {
  moves: "Moves",
  first: "First position",
  previous: "Previous move",
  next: "Next move",
  last: "Last position",
  flip: "Flip",
  "set-up": "From a new position:",
  time: "Time",
  forecast: "Forecast",
  even: "Even",
  leads: "{color} leads by {lead}",
  "should-win": "{color} should win",
  "can-win": "{color} can win",
  "can-win-in": "{color} can win in {n}",
  "can-draw": "A draw with best play",
  graph: "The evaluation after each move",
  "best-line": "Best line",
  depth: "depth {n}",
  rate: "{n} nodes/s",
  deeper: "Go deeper",
  stop: "Stop",
  review: "Review game",
  "stop-review": "Stop ({n} to go)",
  accurate: "{n}% accurate",
  "no-choice": "had no choice",
  inaccuracies: "inaccuracies: {n}",
  mistakes: "mistakes: {n}",
  blunders: "blunders: {n}",
  inaccuracy: "Inaccuracy. Best was {move}",
  mistake: "Mistake. Best was {move}",
  blunder: "Blunder. Best was {move}",
  problem: "Line {line}: {message}",
};

export type Key = keyof typeof ENGLISH;

export const say = (words: Words, key: Key, values?: Record<string, string>): string =>
  words.say(key as never, values);

/** In the languages that the board has, and otherwise in English. */
export async function loadWords(code: string): Promise<ViewerWords> {
  const board = await loadLanguage(code);
  if (!Object.keys(board).length) return ENGLISH;
  const own = await import("./languages.js").catch(console.error);
  return { ...ENGLISH, ...board, ...own?.LANGUAGES[code] };
}

/** Says whom a line for White favours, so that it does not read as the game's result. */
export function forecastOf({ score, winIn, proven }: Line, words: Words): string {
  const values = {
    color: words.say(score > 0 ? "white" : "black"),
    n: String(Math.ceil(Math.abs(winIn ?? 0) / 2)),
    lead: (Math.abs(score) / 100).toFixed(2),
  };
  if (proven === "draw") return say(words, "can-draw");
  if (proven) return say(words, winIn ? "can-win-in" : "can-win", values);
  if (Math.abs(score) > HIGHEST_EVALUATION) return say(words, "should-win", values);
  return say(words, score ? "leads" : "even", values);
}
