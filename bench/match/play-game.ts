// One game between two players, refereed by this checkout's rules.

import type { Game } from "../../src/entries/node.js";
import { messageOf } from "../../src/errors.js";
import type { Limits, Player } from "./players.js";

export type Fault = "crash" | "illegal move" | "loss on time";

export interface TimeControl {
  limits: Limits;
  clock?: { baseMs: number; incrementMs: number };
}

export interface Seat {
  player: Player;
  moves: number;
  thinkingMs: number;
}

export interface GameResult {
  /** For the player who moved first. */
  points: number;
  fault?: { by: Seat; kind: Fault; detail: string };
}

/** Some variants have no count that ends a shuffle, so a game this long is drawn. */
const LONGEST_GAME = 1000;

/** A claim ends the game. `seats` are in the order in which they move. */
export async function playGame(
  game: Game,
  seats: readonly [Seat, Seat],
  { limits, clock }: TimeControl,
  seed: number,
): Promise<GameResult> {
  const firstMover = game.turn;
  const remaining = new Map(seats.map((seat) => [seat, clock?.baseMs ?? Infinity]));
  const forfeit = (by: Seat, kind: Fault, why: string): GameResult => ({
    points: by === seats[0] ? 0 : 1,
    fault: { by, kind, detail: `${why}, at ${game.fen()}` },
  });

  for (const seat of seats) {
    try {
      await seat.player.newGame(game, seed);
    } catch (error) {
      return forfeit(seat, "crash", messageOf(error));
    }
  }

  for (let ply = 0; ply < LONGEST_GAME && !game.outcome(); ply++) {
    const seat = seats[ply % 2] as Seat;
    const [only, other] = game.moves();
    // With no clock to charge, a forced move is not worth a search.
    if (only && !other && !clock) {
      game.play(only);
      continue;
    }
    const remainingMs = remaining.get(seat) ?? 0;
    const start = performance.now();
    let move;
    try {
      const onClock = clock && { clock: { remainingMs, incrementMs: clock.incrementMs } };
      move = await seat.player.choose(game, onClock ?? limits);
    } catch (error) {
      return forfeit(seat, "crash", messageOf(error));
    }
    const spent = performance.now() - start;
    seat.moves++;
    seat.thinkingMs += spent;
    if (spent > remainingMs) {
      return forfeit(seat, "loss on time", `${spent.toFixed(0)} ms of ${remainingMs.toFixed(0)}`);
    }
    remaining.set(seat, remainingMs - spent + (clock?.incrementMs ?? 0));
    try {
      game.play(move);
    } catch (error) {
      return forfeit(seat, "illegal move", messageOf(error));
    }
  }
  const winner = game.outcome()?.winner;
  return { points: winner ? Number(winner === firstMover) : 0.5 };
}
