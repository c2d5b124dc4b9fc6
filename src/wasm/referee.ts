// Asks the core about the rules. It keeps nothing of a game: every question brings its states.

import {
  WaypointOrder,
  PieceBit,
  ROUTE_BYTES,
  Side,
  STATE_BYTES,
} from "../../assembly/contract.js";
import { type Breach, BREACH_SHIFT, type Refusal } from "../../assembly/refusals.js";
import type { Ruleset } from "../house-rules.js";
import type { Diagram, DiagramPiece } from "../notation/fen.js";
import type { Numbering, SquareIndex } from "../notation/squares.js";
import type { Piece } from "../types.js";
import { Core } from "./core.js";
import type { State } from "./jobs.js";
import { createMemory, layOut } from "./layout.js";

export interface CoreMove {
  /** Its place in the core's list. */
  index: number;
  from: SquareIndex;
  to: SquareIndex;
  victims: number;
}

/** A capture's jumps, in order. */
export interface Route {
  victims: SquareIndex[];
  landings: SquareIndex[];
}

/** All of a thread's referees work in one memory. */
let memory: WebAssembly.Memory | undefined;
/** The state whose moves lie listed there. */
let listed: State | undefined;
/** Between questions, every slot of the trail after the first two holds this, which repeats nothing. */
const BLANK: State = new Uint8Array(STATE_BYTES);

export class Referee {
  private constructor(private readonly core: Core) {}

  static async create(module: WebAssembly.Module, ruleset: Ruleset): Promise<Referee> {
    const layout = layOut();
    memory ??= createMemory(layout);
    return new Referee(await Core.create(module, ruleset, { memory, layout }));
  }

  private write(state: State, slot = 0): void {
    listed = undefined;
    this.core.writeState(state, slot);
  }

  private list(state: State): number {
    this.write(state);
    const count = this.core.exports.listLegalMoves();
    this.core.checkOverflow();
    listed = state;
    return count;
  }

  private ensureListed(state: State): void {
    if (listed !== state) this.list(state);
  }

  private setWaypoints(waypoints: readonly SquareIndex[]): void {
    this.core.exports.clearWaypoints();
    for (const waypoint of waypoints) this.core.exports.addWaypoint(waypoint);
  }

  setUp({ turn, pieces }: Diagram, numbering: Numbering): State {
    listed = undefined;
    this.core.exports.clearBoard(numbering.side(turn));
    for (const { square, color, king, streak } of pieces) {
      const isFar = numbering.side(color) === Side.Far;
      const bits = (isFar ? PieceBit.Far : 0) | (king ? PieceBit.King : 0);
      this.core.exports.placePiece(numbering.index(square), PieceBit.Present | bits);
      if (streak) this.core.exports.setKingStreak(numbering.index(square), streak);
    }
    return this.core.readState(0);
  }

  /** In the order of their squares. */
  pieces(state: State, numbering: Numbering): Piece[] {
    this.write(state);
    const pieces: Piece[] = [];
    for (let square = 1; square <= numbering.squareCount; square++) {
      const bits = this.core.exports.pieceAt(numbering.index(square));
      const color = numbering.color(bits & PieceBit.Far ? Side.Far : Side.Near);
      if (bits) pieces.push({ square, color, king: !!(bits & PieceBit.King) });
    }
    return pieces;
  }

  piecesWithStreaks(state: State, numbering: Numbering): DiagramPiece[] {
    return this.pieces(state, numbering).map((piece) => ({
      ...piece,
      streak: this.core.exports.kingStreakAt(numbering.index(piece.square)),
    }));
  }

  withoutKingStreaks(state: State): State {
    this.write(state);
    this.core.exports.clearKingStreaks();
    return this.core.readState(0);
  }

  /** Of the pieces and the side to move. */
  hashKey(state: State): number {
    this.write(state);
    return this.core.exports.hashKey();
  }

  /** How many states before this one could bear on a repetition. */
  repeatablePlies(state: State): number {
    this.write(state);
    return this.core.exports.repeatablePlies();
  }

  /**
   * `Termination | Result`, or 0. `pliesAgo` says when the same position stood before. Only those states
   * go on the trail, since copying a long run of king moves for each question is slow.
   */
  outcome(state: State, pliesAgo: () => number[]): number {
    const now = this.repeatablePlies(state);
    const slots = [...(now ? pliesAgo() : []), 0].map((plies) => now - plies);
    for (const slot of [0, 1]) this.write(BLANK, slot);
    for (const slot of slots) this.write(state, slot);
    const outcome = this.core.exports.outcome();
    for (const slot of slots) this.write(BLANK, slot);
    return outcome;
  }

  moves(state: State): CoreMove[] {
    const { exports } = this.core;
    const moves: CoreMove[] = [];
    for (let index = 0, count = this.list(state); index < count; index++) {
      const victims = exports.victimCount(index);
      moves.push({ index, from: exports.moveFrom(index), to: exports.moveTo(index), victims });
    }
    return moves;
  }

  /** The legal moves with these ends. It asks the core far less than `moves` does. */
  movesBetween(state: State, from: SquareIndex, to: SquareIndex): CoreMove[] {
    const { exports } = this.core;
    let moves: CoreMove[] | undefined;
    for (let index = 0, count = this.list(state); index < count; index++) {
      if (exports.moveTo(index) !== to || exports.moveFrom(index) !== from) continue;
      const move = { index, from, to, victims: exports.victimCount(index) };
      if (moves) moves.push(move);
      else moves = [move];
    }
    return moves ?? [];
  }

  crowns(state: State, move: CoreMove): boolean {
    this.ensureListed(state);
    return this.core.exports.previewMove(move.index) !== 0;
  }

  after(state: State, move: Pick<CoreMove, "index">): State {
    this.ensureListed(state);
    this.core.exports.previewMove(move.index);
    return this.core.readState(1);
  }

  /** Up to `most` routes of a capture that meet the waypoints. */
  routes(
    state: State,
    move: CoreMove,
    most: number,
    waypoints: readonly SquareIndex[] = [],
    how: WaypointOrder = WaypointOrder.Among,
  ): Route[] {
    const { exports, bytes } = this.core;
    this.ensureListed(state);
    this.setWaypoints(waypoints);
    const routes: Route[] = [];
    const count = exports.traceRoutes(move.index, how, most);
    this.core.checkOverflow();
    for (let at = exports.routesAddress(); routes.length < count; at += ROUTE_BYTES) {
      const route: Route = { victims: [], landings: [] };
      for (let jump = 0; jump < move.victims; jump++) {
        route.victims.push(bytes[at + 2 * jump] as number);
        route.landings.push(bytes[at + 2 * jump + 1] as number);
      }
      routes.push(route);
    }
    return routes;
  }

  /** Why no legal move goes from `from` by the waypoints to `to`. */
  refusal(
    state: State,
    from: SquareIndex,
    waypoints: readonly SquareIndex[],
    to: SquareIndex,
  ): [Refusal, Breach] {
    this.ensureListed(state);
    this.setWaypoints(waypoints);
    const answer: number = this.core.exports.refusal(from, to);
    this.core.checkOverflow();
    // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- the core packs the two
    return [answer % (1 << BREACH_SHIFT), answer >> BREACH_SHIFT];
  }
}
