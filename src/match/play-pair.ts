// The two games of an opening, with the players on either side of it.

import type { Game } from "../game/game.js";
import { otherColor } from "../notation/squares.js";
import type { Library } from "../play/library.js";
import type { Color, Setup } from "../types.js";
import type { Contestant, TimeControl } from "./contestant.js";
import { type Adjudicate, type GameResult, playGame, type Seat } from "./play-game.js";
import type { Tally } from "./tally.js";

export interface MatchGame extends GameResult {
  game: Game;
  /** The opening's number, then 1 or 2: `17.2`. */
  round: string;
  names: Record<Color, string>;
}

export interface PairPlan {
  /** The referee's. */
  library: Library;
  setup: Setup;
  control: TimeControl;
  seed: number;
  /** Ends play at once. Pairs that are under way do not count. */
  signal?: AbortSignal;
  adjudicate?: Adjudicate;
  onGame?: (game: MatchGame) => void;
}

export interface PairResult {
  /** A's, from each game that has a result. */
  points: number[];
  faults: Tally["faults"];
}

/** Where one game at a time is played. */
export type Table = Record<"a" | "b", Seat>;

export function tableFor(a: Contestant, b: Contestant): Table {
  const fresh = { moves: 0, thinkingMs: 0, hasStarted: false };
  return { a: { player: a, ...fresh }, b: { player: b, ...fresh } };
}

/** Nothing, if the signal cuts it short. */
export async function playPair(
  plan: PairPlan,
  table: Table,
  index: number,
  fen: string,
): Promise<PairResult | undefined> {
  const points: number[] = [];
  const faults: Tally["faults"] = [];
  for (const aStarts of [true, false]) {
    const game = await plan.library.createGame({ ...plan.setup, fen });
    const colorOfA = aStarts ? game.turn : otherColor(game.turn);
    const seats = { white: table.b, black: table.b, [colorOfA]: table.a };
    const seed = (plan.seed * 100_003 + 2 * index + Number(aStarts)) % 2 ** 31;
    const result = await playGame(game, seats, plan.control, seed, plan);
    if (!result) return undefined;
    const { winner, fault } = result;
    if (winner !== undefined) points.push(winner ? Number(winner === colorOfA) : 0.5);
    if (fault) {
      const { by, kind, detail } = fault;
      faults.push({ player: by === colorOfA ? "A" : "B", kind, detail });
    }
    const nameOf = (color: Color): string =>
      `${color === colorOfA ? "A" : "B"}: ${seats[color].player.name}`;
    const names = { white: nameOf("white"), black: nameOf("black") };
    plan.onGame?.({ ...result, game, round: `${index + 1}.${aStarts ? 1 : 2}`, names });
  }
  return { points, faults };
}
