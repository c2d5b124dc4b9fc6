// What a match asks of a player, whether it is Dama or another program.

import type { Game } from "../game/game.js";
import type { BareMove } from "../play/followed-game.js";
import type { Limits } from "../play/running-search.js";

/** An empty claim ends a game that the board has not decided, with no resignation and no result. */
export type Fault = "crash" | "hang" | "illegal move" | "loss on time" | "empty claim";

/** How a contestant says that a fault has ended its game. Any other error is a crash. */
export class Forfeit extends Error {
  constructor(
    readonly kind: Fault,
    why: string,
  ) {
    super(why);
  }
}

export class Resignation extends Error {}

/** It has failed before its first game. Scoring that would measure nothing, so the match is refused. */
export class FailedStart extends Error {}

export interface GameClock {
  baseMs: number;
  incrementMs: number;
}

export interface TimeControl {
  limits: Limits;
  /** Takes the place of the limits. */
  clock?: GameClock;
}

export interface Contestant {
  readonly name: string;
  /** Its own, where it cannot be told the match's. */
  readonly clock?: GameClock;
  /** `seed` is the game's own, for players that choose at random. */
  newGame(game: Game, seed: number): Promise<void>;
  /** The game has a legal move. */
  choose(game: Game, limits: Limits): Promise<BareMove>;
  endGame?(game: Game): Promise<void>;
  /** Also ends a `choose` that is under way. */
  close(): Promise<void>;
}

/** For an answer that no time limit bounds. */
const PATIENCE_MS = 60_000;
const PAST_MOVE_TIME_MS = 10_000;
/** A move past the clock has lost, and is only awaited to say by how much. */
const PAST_CLOCK_MS = 1000;

/** How long another program may be silent. `patienceMs` is the user's own measure of a hang. */
export function allowedMs({ clock, timeMs }: Limits, patienceMs: number | undefined): number {
  if (clock) return clock.remainingMs + PAST_CLOCK_MS;
  if (timeMs === undefined) return patienceMs ?? PATIENCE_MS;
  return timeMs + (patienceMs ?? PAST_MOVE_TIME_MS);
}

/** The fault of a program that has been silent for as long as it may. */
export function silence({ clock }: Limits, awaited: string): Forfeit {
  return new Forfeit(clock ? "loss on time" : "hang", `it never ${awaited}`);
}
