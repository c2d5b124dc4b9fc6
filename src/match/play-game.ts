// One game between two players, with Dama's rules as the referee.

import { DamaError, messageOf, show } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import { asMove } from "../play/followed-game.js";
import type { Color } from "../types.js";
import {
  type Contestant,
  EmptyClaim,
  FailedStart,
  type Fault,
  Forfeit,
  Resignation,
  type TimeControl,
} from "./contestant.js";

export interface Seat {
  player: Contestant;
  moves: number;
  thinkingMs: number;
  /** It has once been ready for a game. */
  hasStarted: boolean;
}

export interface GameResult {
  /** Null for a draw, and undefined for no result. */
  winner: Color | null | undefined;
  reason: string;
  fault?: { by: Color; kind: Fault; detail: string };
}

/** Asked after each move. A result ends a game that the rules have not ended. */
export type Adjudicate = () => GameResult | undefined;

/** Some variants have no count that ends a shuffle, so a game this long is drawn. */
const LONGEST_GAME = 1000;

/** Throws if the player to move fails. It returns the time that is then left on its clock. */
async function playMove(
  game: Game,
  seat: Seat,
  { limits, clock }: TimeControl,
  remainingMs: number,
): Promise<number> {
  const [only, other] = game.moves();
  // With no clock to charge, a forced move is not worth a search.
  if (only && !other && !clock) {
    game.play(only);
    return remainingMs;
  }
  const start = performance.now();
  const onClock = clock && { clock: { remainingMs, incrementMs: clock.incrementMs } };
  const move = await seat.player.choose(game, onClock ?? limits);
  const spent = performance.now() - start;
  seat.moves++;
  seat.thinkingMs += spent;
  if (spent > remainingMs) {
    throw new Forfeit("loss on time", `${spent.toFixed(0)} ms of ${remainingMs.toFixed(0)}`);
  }
  try {
    game.play(asMove(move));
  } catch (error) {
    throw new Forfeit("illegal move", messageOf(error));
  }
  return remainingMs - spent + (clock?.incrementMs ?? 0);
}

function faultOf(error: unknown): Fault {
  if (error instanceof EmptyClaim) return "empty claim";
  return error instanceof Forfeit ? error.kind : "crash";
}

/** A claim ends the game. Nothing, if the signal cuts it short. Throws if a player never starts. */
export async function playGame(
  game: Game,
  seats: Readonly<Record<Color, Seat>>,
  control: TimeControl,
  seed: number,
  { signal, adjudicate }: { signal?: AbortSignal; adjudicate?: Adjudicate },
): Promise<GameResult | undefined> {
  const colors = [game.turn, otherColor(game.turn)];
  const remainingMs: Partial<Record<Color, number>> = {};
  let acting = game.turn;
  let fault: GameResult["fault"];
  let verdict: GameResult | undefined;
  try {
    for (acting of colors) {
      if (!signal?.aborted) await seats[acting].player.newGame(game, seed);
      seats[acting].hasStarted = true;
    }
    for (let ply = 0; ply < LONGEST_GAME && !game.outcome() && !signal?.aborted; ply++) {
      acting = game.turn;
      const seat = seats[acting];
      const clock = seat.player.clock ?? control.clock;
      const left = remainingMs[acting] ?? clock?.baseMs ?? Infinity;
      remainingMs[acting] = await playMove(
        game,
        seat,
        { ...control, ...(clock && { clock }) },
        left,
      );
      verdict = adjudicate?.();
      if (verdict) break;
    }
  } catch (error) {
    const { player, hasStarted } = seats[acting];
    if (!signal?.aborted && (!hasStarted || error instanceof FailedStart)) {
      const message = `the player ${show(player.name)} did not start: ${messageOf(error)}`;
      throw new DamaError("INVALID_OPTION", message);
    }
    if (error instanceof Resignation) game.resign(acting);
    else {
      const kind = faultOf(error);
      fault = { by: acting, kind, detail: `${messageOf(error)}, at ${game.fen()}` };
      if (kind === "loss on time") game.timeOut(acting);
    }
  }
  if (signal?.aborted) return undefined;
  for (const color of colors) await seats[color].player.endGame?.(game);
  if (fault) {
    const winner = fault.kind === "empty claim" ? undefined : otherColor(acting);
    return { winner, reason: `${fault.kind}: ${fault.detail}`, fault };
  }
  const { winner = null, reason = `${LONGEST_GAME} plies were played` } =
    game.outcome() ?? verdict ?? {};
  return { winner, reason };
}
