// One position and its legal moves, in the variant's own terms.

import { WaypointOrder, MAX_ROUTES } from "../../assembly/contract.js";
import { DamaError } from "../errors.js";
import { type Diagram, writeFen } from "../notation/fen.js";
import { writeMoveText } from "../notation/move-text.js";
import { type Numbering, otherColor } from "../notation/squares.js";
import type { Color, Move, Piece, Square } from "../types.js";
import type { State } from "../wasm/jobs.js";
import type { CoreMove, Referee, Route } from "../wasm/referee.js";

/** It never changes, so games and engines may share it. */
export class Position {
  constructor(
    readonly referee: Referee,
    readonly numbering: Numbering,
    readonly state: State,
    readonly turn: Color,
  ) {}

  static of(referee: Referee, numbering: Numbering, diagram: Diagram): Position {
    return new Position(referee, numbering, referee.setUp(diagram, numbering), diagram.turn);
  }

  pieces(): Piece[] {
    return this.referee.pieces(this.state, this.numbering);
  }

  /** The pieces and the side to move, as FEN. Callers store it, so its form must never change. */
  key(): string {
    return writeFen({ turn: this.turn, pieces: this.pieces() }, this.numbering);
  }

  legal(): CoreMove[] {
    return this.referee.moves(this.state);
  }

  after(move: CoreMove): Position {
    const state = this.referee.after(this.state, move);
    return new Position(this.referee, this.numbering, state, otherColor(this.turn));
  }

  withoutKingStreaks(): Position {
    const state = this.referee.withoutKingStreaks(this.state);
    return new Position(this.referee, this.numbering, state, this.turn);
  }

  /** A route of the move that meets the waypoints, if it has one. */
  routeBy(move: CoreMove, waypoints: readonly Square[], how: WaypointOrder): Route | undefined {
    const indexes = waypoints.map((square) => this.numbering.index(square));
    if (move.victims) return this.referee.routes(this.state, move, 1, indexes, how)[0];
    const meets =
      !indexes.length || (how === WaypointOrder.Start && indexes.join() === String(move.to));
    return meets ? { victims: [], landings: [move.to] } : undefined;
  }

  private build(move: CoreMove, route: Route | undefined, inFull: boolean): Move {
    const { numbering } = this;
    const from = numbering.square(move.from);
    const to = numbering.square(move.to);
    const path = [from, to];
    const captured = route ? route.victims.map((at) => numbering.square(at)) : [];
    if (route && route.landings.length > 1) {
      path.splice(1, 1, ...route.landings.map((at) => numbering.square(at)));
    }
    return {
      from,
      to,
      path,
      captured,
      crowns: this.referee.crowns(this.state, move),
      notation: writeMoveText(inFull ? path : [from, to], move.victims > 0, numbering),
    };
  }

  /** `legal` is the list that the move is from. */
  describe(move: CoreMove, legal: readonly CoreMove[]): Move {
    const hasTwin =
      legal.length > 1 && legal.some((m) => m !== move && m.from === move.from && m.to === move.to);
    return this.build(
      move,
      move.victims ? this.routeBy(move, [], WaypointOrder.Among) : undefined,
      hasTwin,
    );
  }

  /** The move once for each of its routes. */
  describeRoutes(move: CoreMove, legal: readonly CoreMove[]): Move[] {
    const routes = move.victims ? this.referee.routes(this.state, move, MAX_ROUTES) : [];
    if (routes.length === MAX_ROUTES) {
      const message = `a capture has too many routes to list; the limit is ${MAX_ROUTES - 1}`;
      throw new DamaError("LIMIT_EXCEEDED", message);
    }
    if (routes.length < 2) return [this.describe(move, legal)];
    return routes.map((route) => this.build(move, route, true));
  }

  /** A line of play, given as each move's index in its position's list. */
  describeLine(indexes: readonly number[]): Move[] {
    const line: Move[] = [];
    indexes.reduce<Position>((position, index) => {
      const legal = position.legal();
      const move = legal[index];
      if (!move) throw new DamaError("ENGINE_FAILED", "the search gave a move that is not legal");
      line.push(position.describe(move, legal));
      return position.after(move);
    }, this);
    return line;
  }
}
