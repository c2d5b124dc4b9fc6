// Checks of the arguments of a referee and a bot.

import { MAX_GAME_PLIES } from "../../assembly/contract.js";
import { boolean, callback, type Check, invalid, listOf, numberThat, record } from "../checks.js";
import type { Engine } from "../engine/types.js";
import { checkColor } from "../game/setup.js";
import type {
  BotOptions,
  Referee,
  RefereeOptions,
  RefereeSetup,
  SavedClock,
  TurnOptions,
} from "./types.js";

function withMethod<T>(method: keyof T, expected: string): Check<T> {
  return (value, name) => {
    if (typeof (value as T | null | undefined)?.[method] === "function") return value as T;
    throw invalid(name, expected, value);
  };
}

export const checkEngine = withMethod<Engine>("search", "what createEngine resolves with");
export const checkReferee = withMethod<Referee>("offerDraw", "what createReferee resolves with");

export const checkFinite = numberThat("a finite number", Number.isFinite);
const duration = numberThat("a finite number from 0", (ms) => ms >= 0 && ms < Infinity);

const checkClock = record<SavedClock>(
  {
    baseMs: numberThat("a finite number above 0", (ms) => ms > 0 && ms < Infinity),
    incrementMs: duration,
    leftMs: listOf(duration, MAX_GAME_PLIES),
    since: checkFinite,
    usedMs: duration,
  },
  ["baseMs"],
);

/** `createGame` checks a game's own fields. */
const unchecked = (value: unknown): never => value as never;

export const checkRefereeSetup = record<RefereeSetup>({
  variant: unchecked,
  rules: unchecked,
  fen: unchecked,
  moves: unchecked,
  ended: unchecked,
  clock: checkClock,
  drawOffer: checkColor,
});

export const checkRefereeOptions = record<RefereeOptions>({ now: callback() });

/** The engine's own check is not shared, as that would split the main entry point into one more file. */
const checkLevel = numberThat(
  "a whole number from 1 to 10",
  (level) => Number.isInteger(level) && level >= 1 && level <= 10,
);

export const checkBotOptions = record<BotOptions>({
  level: checkLevel,
  seed: checkFinite,
  book: boolean,
  resigns: boolean,
});

export const checkTurnOptions = record<TurnOptions>({
  signal: withMethod<AbortSignal>("throwIfAborted", "an AbortSignal"),
});
