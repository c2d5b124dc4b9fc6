// A game's moves so far, with every position that they have passed through.

import { MAX_GAME_PLIES } from "../../assembly/contract.js";
import { DamaError } from "../errors.js";
import { type Ruleset, rulesetOf } from "../house-rules.js";
import { readFen, startDiagram, writeFen } from "../notation/fen.js";
import { Numbering } from "../notation/squares.js";
import type { Move, Outcome, Setup } from "../types.js";
import type { State } from "../wasm/jobs.js";
import { loadReferee } from "../wasm/load.js";
import type { CoreMove } from "../wasm/referee.js";
import { findMove } from "./find-move.js";
import { Occurrences } from "./occurrences.js";
import { outcomeFromCore, outcomeFromPlayers } from "./outcome.js";
import { Position } from "./position.js";

/** What a game starts from, with the rules worked out. */
type Start = Pick<Setup, "variant" | "rules" | "fen"> & { ruleset: Ruleset };

export function copyMove(move: Move): Move {
  return { ...move, path: [...move.path], captured: [...move.captured] };
}

/** The FEN from which a game can start here, so with any Frisian count of king moves. */
export function fenOf({ referee, state, numbering, turn }: Position): string {
  return writeFen({ turn, pieces: referee.piecesWithStreaks(state, numbering) }, numbering);
}

/** It never changes: a move gives a new record, which links to the one before. */
export class GameRecord {
  readonly plies: number;

  private constructor(
    readonly start: Start,
    readonly position: Position,
    /** The last move, and the game before it. */
    readonly last?: { move: Move; before: GameRecord },
    readonly ended?: Setup["ended"],
  ) {
    this.plies = last ? last.before.plies + 1 : 0;
  }

  /** Replays a checked set-up. */
  static async open(setup: Setup): Promise<GameRecord> {
    const { moves = [], ended, ...rest } = setup;
    const ruleset = rulesetOf(setup.variant, setup.rules);
    const numbering = new Numbering(setup.variant);
    const diagram =
      setup.fen === undefined ? startDiagram(numbering) : readFen(setup.fen, numbering);
    const referee = await loadReferee(ruleset);
    const first = Position.of(referee, numbering, diagram);
    const fen = setup.fen === undefined ? {} : { fen: fenOf(first) };

    let record = new GameRecord({ ...rest, ...fen, ruleset }, first);
    for (const move of moves) {
      try {
        record = record.play(move);
      } catch (error) {
        if (error instanceof DamaError) error.message = `moves[${record.plies}]: ${error.message}`;
        throw error;
      }
    }
    return ended ? record.end(ended) : record;
  }

  /** The current state, after those that it could repeat. */
  recentStates(): State[] {
    const { referee, state } = this.position;
    const states = [state];
    let back = referee.repeatablePlies(state);
    for (let link = this.last; link && back-- > 0; link = link.before.last) {
      states.push(link.before.position.state);
    }
    return states.reverse();
  }

  /** A caller that asks after each move keeps its `occurrences`. */
  outcome(occurrences = new Occurrences()): Outcome | null {
    const { ended } = this;
    if (ended && !("claimed" in ended)) return outcomeFromPlayers(ended);
    const { referee, state, turn } = this.position;
    const code = referee.outcome(state, () => occurrences.pliesAgo(this));
    const outcome = outcomeFromCore(code, turn);
    return ended ? outcomeFromPlayers(ended, outcome) : outcome;
  }

  legal(): CoreMove[] {
    return this.ended ? [] : this.position.legal();
  }

  /** The legal moves, of which there must be some. */
  legalOrRefuse(): CoreMove[] {
    const legal = this.legal();
    if (legal.length) return legal;
    const { winner, reason } = this.outcome() ?? {};
    const message = `the game is over: ${winner ? `${winner} has won` : "it is drawn"} (${reason})`;
    throw new DamaError("ILLEGAL_MOVE", message, { reason: "game-over", moves: [] });
  }

  play(given: unknown): GameRecord {
    const legal = this.legalOrRefuse();
    const move = findMove(this.position, legal, given);
    if (this.plies >= MAX_GAME_PLIES) {
      throw new DamaError("LIMIT_EXCEEDED", `a game may have ${MAX_GAME_PLIES} plies at most`);
    }
    const last = { move: this.position.describe(move, legal), before: this };
    return new GameRecord(this.start, this.position.after(move), last);
  }

  /** With an ending that comes from the players, or with none. */
  end(ended: Setup["ended"]): GameRecord {
    if (ended) this.legalOrRefuse();
    if (ended && "claimed" in ended && !this.outcome()) {
      const message = "there is nothing to claim: no third occurrence, and no count has run out";
      throw new DamaError("ILLEGAL_MOVE", message, { reason: "no-claim", moves: [] });
    }
    return new GameRecord(this.start, this.position, this.last, ended);
  }

  moves(): Move[] {
    const moves: Move[] = [];
    for (let link = this.last; link; link = link.before.last) moves.push(link.move);
    return moves.reverse();
  }

  toSetup(): Setup {
    const { variant, rules, fen } = this.start;
    return {
      variant,
      ...(rules && { rules: { ...rules } }),
      ...(fen && { fen }),
      moves: this.moves().map((move) => move.notation),
      ...(this.ended && { ended: { ...this.ended } }),
    };
  }
}
