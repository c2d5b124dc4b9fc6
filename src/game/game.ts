import { invalid } from "../checks.js";
import type {
  Color,
  Continuations,
  Move,
  MoveEnds,
  Outcome,
  Piece,
  Setup,
  SetupInput,
  Square,
  Variant,
} from "../types.js";
import { continuationsOf } from "./continuations.js";
import { Occurrences } from "./occurrences.js";
import { copyMove, GameRecord } from "./record.js";
import { checkColor, checkSetup } from "./setup.js";

/** A game in progress. It may be held in a proxy, such as Vue's `ref`, which sees each change. */
export interface Game {
  readonly variant: Variant;
  readonly turn: Color;
  /** PDN FEN in the variant's notation: White first, by square number, with no ranges. */
  fen(): string;
  /** Text that is equal for the same pieces and side to move, in every release. */
  key(): string;
  pieces(): Piece[];
  /** Takes a square's number or its name. */
  pieceAt(square: Square | string): Piece | null;
  /** The legal moves. Routes with the same ends and victims are one move. */
  moves(): Move[];
  /**
   * Plays a move in any form of {@link MoveInput}, and returns it as `moves()` has it. A move that
   * is refused throws a `DamaError` that says why, and changes nothing.
   */
  play(move: Move | MoveEnds | string): Move;
  /**
   * Takes the last move back and returns it, or `null` if there is none. A resignation, agreement,
   * loss on time or claim is taken back first, and also gives `null`.
   */
  undo(): Move | null;
  /** The moves that have been played. */
  history(): Move[];
  /**
   * For click-by-click input: where a path of squares can go on, or the move that it completes. It
   * offers every square on which a flying king may rest. An impossible path gives an empty `next`
   * and no `move`.
   */
  continuations(path: readonly Square[]): Continuations;
  /** How the game has ended, or the claim that stands, or `null`. */
  outcome(): Outcome | null;
  resign(color: Color): void;
  agreeDraw(): void;
  /** That side loses on time. */
  timeOut(color: Color): void;
  /** Makes final the claim that `outcome()` reports. It keeps its `winner` and `reason`. */
  claim(): void;
  /**
   * An independent copy. With `plies`, it is the game as it stood after that many, with no ending
   * by the players.
   */
  clone(plies?: number): Game;
  /** `createGame(saved)` gives the same game back. */
  toJSON(): Setup;
}

interface Progress {
  record: GameRecord;
  occurrences: Occurrences;
}

/**
 * A game may be held in a proxy, as by Vue, which cannot reach private fields and wraps every object
 * that it finds. It leaves a function alone, so one under this key gives the game's `Progress`.
 */
const PROGRESS = Symbol();

function recordOf(game: LiveGame): GameRecord {
  return game[PROGRESS]().record;
}

function change(game: LiveGame, record: GameRecord): void {
  const progress = game[PROGRESS]();
  progress.record = record;
  // A new function tells a watching proxy of the change. A frozen game keeps the old one, which serves.
  Reflect.set(game, PROGRESS, () => progress);
}

function end(game: LiveGame, ended: Setup["ended"]): void {
  change(game, recordOf(game).end(ended));
}

class LiveGame implements Game {
  declare readonly [PROGRESS]: () => Progress;

  constructor(record: GameRecord) {
    const progress = { record, occurrences: new Occurrences() };
    Object.defineProperty(this, PROGRESS, { value: () => progress, writable: true });
  }

  get variant(): Variant {
    return recordOf(this).start.variant;
  }

  get turn(): Color {
    return recordOf(this).position.turn;
  }

  fen(): string {
    return this.key();
  }

  key(): string {
    return recordOf(this).position.key();
  }

  pieces(): Piece[] {
    return recordOf(this).position.pieces();
  }

  pieceAt(given: Square | string): Piece | null {
    const { numbering } = recordOf(this).position;
    const square = numbering.given(given);
    if (!square) throw invalid("square", `a square of the ${this.variant} board`, given);
    return this.pieces().find((piece) => piece.square === square) ?? null;
  }

  moves(): Move[] {
    const record = recordOf(this);
    const legal = record.legal();
    return legal.map((move) => record.position.describe(move, legal));
  }

  play(move: Move | MoveEnds | string): Move {
    const record = recordOf(this).play(move);
    change(this, record);
    return copyMove(record.last?.move as Move);
  }

  undo(): Move | null {
    const { ended, last } = recordOf(this);
    if (ended) end(this, undefined);
    if (ended || !last) return null;
    change(this, last.before);
    return copyMove(last.move);
  }

  history(): Move[] {
    return recordOf(this).moves().map(copyMove);
  }

  continuations(path: readonly Square[]): Continuations {
    if (!Array.isArray(path)) throw invalid("path", "an array of squares", path);
    const record = recordOf(this);
    return continuationsOf(record.position, record.legal(), path);
  }

  outcome(): Outcome | null {
    const { record, occurrences } = this[PROGRESS]();
    return record.outcome(occurrences);
  }

  resign(color: Color): void {
    end(this, { resigned: checkColor(color, "color") });
  }

  agreeDraw(): void {
    end(this, { agreedDraw: true });
  }

  timeOut(color: Color): void {
    end(this, { timedOut: checkColor(color, "color") });
  }

  claim(): void {
    end(this, { claimed: true });
  }

  clone(plies?: number): Game {
    let record = recordOf(this);
    if (plies === undefined) return new LiveGame(record);
    const played = record.plies;
    if (!Number.isInteger(plies) || plies < 0 || plies > played) {
      throw invalid("plies", `a whole number from 0 to ${played}`, plies);
    }
    while (record.last && record.plies > plies) record = record.last.before;
    return new LiveGame(record.end(undefined));
  }

  toJSON(): Setup {
    return recordOf(this).toSetup();
  }
}

/** Starts or restores a game. It loads the variant once; all else on a game is synchronous. */
export async function createGame(setup: SetupInput): Promise<Game> {
  return new LiveGame(await GameRecord.open(checkSetup(setup, "the set-up")));
}

/**
 * Fixes a game or a set-up as it is now, to be opened later.
 * @internal Left out of the declarations, which then need no WebAssembly types.
 */
export function snapshot(position: unknown): () => Promise<GameRecord> {
  const record = position instanceof LiveGame && recordOf(position);
  if (record) return () => Promise.resolve(record);
  // A game from another copy of this package can still give its set-up.
  const game = position as Partial<Game> | null | undefined;
  const setup = checkSetup(
    typeof game?.toJSON === "function" ? game.toJSON() : game,
    "the position",
  );
  return () => GameRecord.open(setup);
}
