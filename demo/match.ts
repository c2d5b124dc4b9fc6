// The page's state: a game, the point in it that is on the board, and who plays.

import {
  type Color,
  createGame,
  type Game,
  type Line,
  type Move,
  type Setup,
  VARIANTS,
} from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";

export interface Preferences {
  side: Color | "both";
  /** 0 is full strength. */
  level: number;
  flipped: boolean;
  analyse: boolean;
}

/** The score is White's, and says who wins; `winIn` says only how soon. */
export type Evaluation = Pick<Line, "score" | "winIn">;

export class Match {
  /** By ply, as far as they have been searched. */
  readonly evaluations: (Evaluation | undefined)[] = [];

  private constructor(
    readonly game: Game,
    /** The same game, wound back to what the board shows. */
    readonly shown: Game,
    /** The PDN game that this is, until its moves are changed. */
    public source: PdnGame | undefined,
  ) {}

  static async open(setup: Setup, source?: PdnGame): Promise<Match> {
    const game = await createGame(setup);
    const unended = game.toJSON();
    delete unended.ended;
    return new Match(game, await createGame(unended), source);
  }

  get ply(): number {
    return this.shown.history().length;
  }

  get length(): number {
    return this.game.history().length;
  }

  get isLive(): boolean {
    return this.ply === this.length;
  }

  /** 1 if the game began with the second player's move, which its numbering must allow for. */
  get offset(): number {
    const firstIsToMove = this.game.turn === VARIANTS[this.game.variant].firstMover;
    return (this.length + (firstIsToMove ? 0 : 1)) % 2;
  }

  setupAt(ply: number): Setup {
    const setup = this.game.toJSON();
    delete setup.ended;
    return { ...setup, moves: setup.moves?.slice(0, ply) ?? [] };
  }

  turnAt(ply: number): Color {
    const { turn } = this.game;
    if ((this.length - ply) % 2 === 0) return turn;
    return turn === "white" ? "black" : "white";
  }

  goTo(ply: number): void {
    const from = this.ply;
    for (let at = from; at > Math.max(ply, 0); at--) this.shown.undo();
    for (const move of this.game.history().slice(from, Math.max(ply, 0))) this.shown.play(move);
  }

  play(move: Move | string): Move {
    const played = this.game.play(move);
    this.source = undefined;
    this.goTo(Infinity);
    return played;
  }

  /** Takes back everything after this ply, a resignation included. */
  cutAt(ply: number): void {
    this.goTo(ply);
    for (let left = this.length - ply + (this.game.toJSON().ended ? 1 : 0); left > 0; left--) {
      this.game.undo();
    }
    this.evaluations.length = Math.min(this.evaluations.length, ply + 1);
    this.source = undefined;
  }
}
