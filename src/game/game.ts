import { invalid } from "../checks.js";
import type {
  Color,
  Continuations,
  Move,
  Outcome,
  Piece,
  Setup,
  Square,
  Variant,
} from "../types.js";
import { loadReferee } from "../wasm/load.js";
import { continuationsOf } from "./continuations.js";
import { copyMove, fenOf, GameRecord } from "./record.js";
import { checkColor, checkSetup } from "./setup.js";

export interface Game {
  readonly variant: Variant;
  readonly turn: Color;
  /** PDN FEN in the variant's notation: White first, by square number, with no ranges. */
  fen(): string;
  pieces(): Piece[];
  /** Routes with the same ends and victims are one move. */
  moves(): Move[];
  /** Plays a move, or throws a `DamaError` that says why not and changes nothing. */
  play(move: Move | string): Move;
  /** A resignation or agreement is taken back first, and gives null. */
  undo(): Move | null;
  history(): Move[];
  /** For click-by-click input: where a path of squares can go on, or the move that it completes. */
  continuations(path: readonly Square[]): Continuations;
  outcome(): Outcome | null;
  resign(color: Color): void;
  agreeDraw(): void;
  /** `createGame(saved)` gives the same game back. */
  toJSON(): Setup;
}

class LiveGame implements Game {
  #record: GameRecord;

  constructor(record: GameRecord) {
    this.#record = record;
  }

  static recordOf(value: unknown): GameRecord | undefined {
    return typeof value === "object" && value && #record in value ? value.#record : undefined;
  }

  get variant(): Variant {
    return this.#record.start.variant;
  }

  get turn(): Color {
    return this.#record.position.turn;
  }

  fen(): string {
    return fenOf(this.#record.position);
  }

  pieces(): Piece[] {
    return this.#record.position.pieces();
  }

  moves(): Move[] {
    const legal = this.#record.legal();
    return legal.map((move) => this.#record.position.describe(move, legal));
  }

  play(move: Move | string): Move {
    this.#record = this.#record.play(move);
    return copyMove(this.#record.last?.move as Move);
  }

  undo(): Move | null {
    const { ended, last } = this.#record;
    if (ended) this.#record = this.#record.end(undefined);
    if (ended || !last) return null;
    this.#record = last.before;
    return copyMove(last.move);
  }

  history(): Move[] {
    return this.#record.moves().map(copyMove);
  }

  continuations(path: readonly Square[]): Continuations {
    if (!Array.isArray(path)) throw invalid("path", "an array of squares", path);
    return continuationsOf(this.#record.position, this.#record.legal(), path);
  }

  outcome(): Outcome | null {
    return this.#record.outcome();
  }

  resign(color: Color): void {
    this.#record = this.#record.end({ resigned: checkColor(color, "color") });
  }

  agreeDraw(): void {
    this.#record = this.#record.end({ agreedDraw: true });
  }

  toJSON(): Setup {
    return this.#record.toSetup();
  }
}

/** Starts or restores a game. It loads the variant once; all else on a game is synchronous. */
export async function createGame(setup: Setup): Promise<Game> {
  return new LiveGame(await GameRecord.open(checkSetup(setup, "the set-up"), loadReferee));
}

/**
 * Fixes a game or a set-up as it is now, to be opened later.
 * @internal Left out of the declarations, which then need no WebAssembly types.
 */
export function snapshot(position: unknown): () => Promise<GameRecord> {
  const record = LiveGame.recordOf(position);
  if (record) return () => Promise.resolve(record);
  // A game from another copy of this package can still give its set-up.
  const game = position as Partial<Game> | null | undefined;
  const setup = checkSetup(
    typeof game?.toJSON === "function" ? game.toJSON() : game,
    "the position",
  );
  return () => GameRecord.open(setup, loadReferee);
}
