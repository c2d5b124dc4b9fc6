// The public types of `dama-engine/play`.

import type { Game } from "../game/game.js";
import type { Color, Move, MoveInput, Outcome, SetupInput } from "../types.js";

/** Each side begins with `baseMs`, and gains `incrementMs` with each move. */
export interface TimeControl {
  baseMs: number;
  incrementMs?: number;
}

/** A time control, and what its clocks have measured. */
export interface SavedClock extends TimeControl {
  /** What the mover had left after each move. Where there are more moves, the first were not timed. */
  leftMs?: readonly number[];
  /** When the turn began, by the referee's `now`, if a clock is running. */
  since?: number;
  /** How long the turn had lasted when the game ended. */
  usedMs?: number;
}

export interface RefereeSetup extends SetupInput {
  clock?: SavedClock;
  drawOffer?: Color;
}

export interface RefereeOptions {
  /** The time in ms; `Date.now` by default. */
  now?: () => number;
}

/**
 * Keeps a game between two sides, with its clocks. It sets no timer: a fallen flag is found when it
 * is next asked anything.
 */
export interface Referee {
  /** A copy of the game. */
  readonly game: Game;
  /** Whose offer of a draw stands. It lapses when the other side moves. */
  readonly drawOffer: Color | null;
  /** Plays the move. It refuses the wrong side, and a move after the flag has fallen. */
  move(color: Color, move: MoveInput): Move;
  /** An offer that meets the other side's ends the game. */
  offerDraw(color: Color): void;
  resign(color: Color): void;
  /** One ply by default. The clocks go back too, and a game that had ended goes on. */
  takeBack(plies?: number): void;
  /** That side's time in ms, or `Infinity` with no clock. */
  remaining(color: Color): number;
  /** How the game stands now, which may be a loss on time. Claims are made at once. */
  outcome(): Outcome | null;
  /** `createReferee` gives the same game back, its clock still running. */
  toJSON(): RefereeSetup;
}

export interface BotOptions {
  /** 1 to 10; full strength by default. */
  level?: number;
  /** Makes its choices repeatable. Without one, its games vary. */
  seed?: number;
  /** Whether it uses the opening book; false by default. */
  book?: boolean;
  /** Whether it resigns a lost game, as by default. */
  resigns?: boolean;
}

export interface TurnOptions {
  /** Rejects with the signal's reason, and makes no move. */
  signal?: AbortSignal;
}

export interface Bot {
  /** Moves, resigns or agrees a draw for the side to move. It does nothing if the game ends or changes first. */
  takeTurn(referee: Referee, options?: TurnOptions): Promise<void>;
}
