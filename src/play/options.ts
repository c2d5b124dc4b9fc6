// Checks of the arguments of a referee and a bot.

import { MAX_GAME_PLIES } from "../../assembly/contract.js";
import {
  boolean,
  callback,
  checkLevel,
  duration,
  finite,
  listOf,
  positive,
  record,
  unchecked,
  withMethod,
} from "../checks.js";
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

export const checkEngine = withMethod<Engine>("search", "what createEngine resolves with");
export const checkReferee = withMethod<Referee>("offerDraw", "what createReferee resolves with");

const checkClock = record<SavedClock>(
  {
    baseMs: positive,
    incrementMs: duration,
    leftMs: listOf(duration, MAX_GAME_PLIES),
    since: finite,
    usedMs: duration,
  },
  ["baseMs"],
);

/** `createGame` checks a game's own fields. */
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

export const checkBotOptions = record<BotOptions>({
  level: checkLevel,
  seed: finite,
  book: boolean,
  resigns: boolean,
});

export const checkTurnOptions = record<TurnOptions>({
  signal: withMethod<AbortSignal>("throwIfAborted", "an AbortSignal"),
});
