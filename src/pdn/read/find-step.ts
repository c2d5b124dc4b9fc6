// Finds the legal move that a line's next written move means.

import { MAX_VICTIMS } from "../../../assembly/contract.js";
import { isWholeRoute, passing, refuse } from "../../game/find-move.js";
import type { Position } from "../../game/position.js";
import type { Square } from "../../types.js";
import type { CoreMove } from "../../wasm/referee.js";
import type { Item, Word } from "../syntax/raw-game.js";
import type { Layout } from "./layout.js";

/** The legal moves that fit a written move, or several written jumps. */
export interface Fit {
  moves: CoreMove[];
  /** Every legal move with the same ends. */
  twins: CoreMove[];
  squares: Square[];
  /** The index of its last item. */
  last: number;
}

/** How many positions are followed at once to settle a capture. */
const MOST_READINGS = 32;

function fitSquares(position: Position, squares: Square[], last: number): Fit | undefined {
  const { numbering, referee, state } = position;
  if (squares.length > MAX_VICTIMS + 1) return undefined;
  const from = numbering.index(squares[0] as Square);
  const twins = referee.movesBetween(
    state,
    from,
    numbering.index(squares[squares.length - 1] as Square),
  );
  const moves = passing(position, twins, squares);
  return moves.length ? { moves, twins, squares, last } : undefined;
}

export class StepFinder {
  constructor(
    private readonly layout: Layout,
    private readonly items: readonly Item[],
  ) {}

  /** The index of the next move, or -1 if the line ends or breaks before one. */
  nextMove(index: number): number {
    for (let next = index + 1; next < this.items.length; next++) {
      const { kind } = this.items[next] as Item;
      if (kind === "move") return next;
      if (kind === "set-up" || kind === "unknown-move") break;
    }
    return -1;
  }

  private routesAt(index: number): Square[][] | string {
    return this.layout.readMove((this.items[index] as Word).text);
  }

  fit(position: Position, index: number): Fit | undefined {
    const routes = this.routesAt(index);
    if (typeof routes === "string") return undefined;
    let all: Fit | undefined;
    for (const squares of routes) {
      const fit = this.fitJoined(position, squares, index);
      if (!all || !fit) all ??= fit;
      else if (fit.last === all.last)
        all = { ...all, moves: all.moves.concat(fit.moves), twins: all.twins.concat(fit.twins) };
    }
    return all;
  }

  /** No reply can start where a move has ended, so one that seems to is that move's next jump. */
  private fitJoined(position: Position, squares: Square[], index: number): Fit | undefined {
    const next = squares.length <= MAX_VICTIMS ? this.nextMove(index) : -1;
    const routes = next < 0 ? "" : this.routesAt(next);
    const onward = typeof routes !== "string" && routes.length === 1 && routes[0];
    const joined =
      onward && onward[0] === squares.at(-1)
        ? this.fitJoined(position, [...squares, ...onward.slice(1)], next)
        : undefined;
    return joined ?? fitSquares(position, squares, index);
  }

  /** Of several moves that fit, those after which most of the line is legal. One piece's whole route wins a tie. */
  settle(position: Position, { moves, squares, last }: Fit): CoreMove[] {
    let readings = moves
      .slice(0, MOST_READINGS)
      .map((first) => ({ first, position: position.after(first), last }));
    while (readings.some(({ first }) => first !== readings[0]?.first)) {
      const onward = readings.flatMap(({ first, position, last }) => {
        const next = this.nextMove(last);
        const fit = next < 0 ? undefined : this.fit(position, next);
        return (
          fit?.moves
            .slice(0, MOST_READINGS)
            .map((move) => ({ first, position: position.after(move), last: fit.last })) ?? []
        );
      });
      if (!onward.length) break;
      // Past the limit, a reading could be ruled out only because it was not followed.
      if (onward.length > MOST_READINGS) break;
      readings = onward;
    }
    const left = [...new Set(readings.map(({ first }) => first))];
    const whole = left.find((move) => isWholeRoute(move, squares));
    return whole && left.every(({ from }) => from === whole.from) ? [whole] : left;
  }

  /** Why nothing fits. */
  refusal(position: Position, index: number): string {
    const routes = this.routesAt(index);
    if (typeof routes === "string") return position.numbering.notASquare(routes);
    const own = position.pieces().filter(({ color }) => color === position.turn);
    const squares =
      routes.length === 1
        ? routes[0]
        : routes.find(([from]) => own.some(({ square }) => square === from));
    if (!squares) return `${position.turn} has no piece on that file`;
    if (squares.length > MAX_VICTIMS + 1) return "no move has so many squares";
    const legal = position.legal();
    return legal.length ? refuse(position, legal, squares).message : "the game is over";
  }
}
