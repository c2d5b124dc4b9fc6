// One game between two players, with Dama's rules as the referee.

import { DamaError, messageOf, show } from "../errors.js";
import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import { forcedMove, type Mover, playOut } from "../play/loop.js";
import type { Color, Move } from "../types.js";
import {
  type Contestant,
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

/** Asked between moves. A result ends a game that the rules have not ended. */
export type Adjudicate = () => GameResult | undefined;

/** Some variants have no count that ends a shuffle, so a game this long is drawn. */
const LONGEST_GAME = 1000;

/** A seat's moves in one game, on its clock if it has one. It throws if the player fails. */
function moverAt(seat: Seat, game: Game, control: TimeControl): Mover<Move> {
  const clock = seat.player.clock ?? control.clock;
  const { baseMs = Infinity, incrementMs = 0 } = clock ?? {};
  let remainingMs = baseMs;
  return async () => {
    // On a clock the player is asked, so that it gains its increment.
    const forced = !clock && forcedMove(game);
    if (forced) return forced;
    const start = performance.now();
    const limits = clock ? { clock: { remainingMs, incrementMs } } : control.limits;
    const move = await seat.player.choose(game, limits);
    const spent = performance.now() - start;
    seat.moves++;
    seat.thinkingMs += spent;
    if (spent > remainingMs) {
      throw new Forfeit("loss on time", `${spent.toFixed(0)} ms of ${remainingMs.toFixed(0)}`);
    }
    remainingMs += incrementMs - spent;
    try {
      return game.clone().play(move);
    } catch (error) {
      throw new Forfeit("illegal move", messageOf(error));
    }
  };
}

/** A claim ends the game. Nothing, if the signal cuts it short. Throws if a player never starts. */
export async function playGame(
  game: Game,
  seats: Readonly<Record<Color, Seat>>,
  control: TimeControl,
  seed: number,
  { signal, adjudicate }: { signal?: AbortSignal; adjudicate?: Adjudicate },
): Promise<GameResult | undefined> {
  const colors = [game.turn, otherColor(game.turn)] as const;
  const moverOf = (color: Color): Mover<Move> => moverAt(seats[color], game, control);
  let starting: Color | undefined;
  let fault: GameResult["fault"];
  try {
    for (starting of colors) {
      if (!signal?.aborted) await seats[starting].player.newGame(game, seed);
      seats[starting].hasStarted = true;
    }
    starting = undefined;
    await playOut(game, [moverOf(colors[0]), moverOf(colors[1])], {
      plies: LONGEST_GAME,
      isOver: () => !!signal?.aborted || !!adjudicate?.(),
    });
  } catch (error) {
    const acting = starting ?? game.turn;
    const { player, hasStarted } = seats[acting];
    if (!signal?.aborted && (!hasStarted || error instanceof FailedStart)) {
      const message = `the player ${show(player.name)} did not start: ${messageOf(error)}`;
      throw new DamaError("INVALID_OPTION", message);
    }
    if (error instanceof Resignation) game.resign(acting);
    else {
      const kind = error instanceof Forfeit ? error.kind : "crash";
      fault = { by: acting, kind, detail: `${messageOf(error)}, at ${game.fen()}` };
      if (kind === "loss on time") game.timeOut(acting);
    }
  }
  if (signal?.aborted) return undefined;
  for (const color of colors) await seats[color].player.endGame?.(game);
  if (fault) {
    const winner = fault.kind === "empty claim" ? undefined : otherColor(fault.by);
    return { winner, reason: `${fault.kind}: ${fault.detail}`, fault };
  }
  const { winner = null, reason = `${LONGEST_GAME} plies were played` } =
    game.outcome() ?? adjudicate?.() ?? {};
  return { winner, reason };
}
