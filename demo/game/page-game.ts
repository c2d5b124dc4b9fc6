// The page's state: a study, and unless that is a file's game, the referee whose game is its main line.

import type { Color, Game, MoveInput, Setup } from "dama-engine";
import type { PdnGame } from "dama-engine/pdn";
import { createReferee, type Referee, type RefereeSetup, type TimeControl } from "dama-engine/play";
import { openStudy, type SavedStudy, type Study } from "dama-engine/study";

export interface Players {
  side: Color | "both";
  /** 0 is full strength. */
  level: number;
}

export interface SavedPageGame extends SavedStudy {
  /** What the referee knows beside the game. A file's game has none. */
  referee?: Pick<RefereeSetup, "clock" | "drawOffer"> | undefined;
  /** Nobody plays in a game or a position that is only studied. */
  players?: Players | undefined;
}

export const startOf = ({ variant, rules }: Setup, fen?: string): Setup => ({
  variant,
  ...(rules && { rules }),
  ...(fen && { fen }),
});

export class PageGame {
  flipped = false;

  private constructor(
    readonly study: Study,
    public referee: Referee | undefined,
    readonly players: Players | undefined,
  ) {}

  /** The cursor is at the end of the game. */
  static async open({ referee, players, ...saved }: SavedPageGame): Promise<PageGame> {
    const study = await openStudy(saved);
    study.setMainLine(study.mainLine);
    const judge = referee && (await createReferee({ ...study.mainLine.toJSON(), ...referee }));
    return new PageGame(study, judge, players);
  }

  static async start({ clock, ...setup }: RefereeSetup, players?: Players): Promise<PageGame> {
    const saved = (await openStudy(setup)).toJSON();
    return PageGame.open({ ...saved, referee: clock ? { clock } : {}, players });
  }

  static async ofFile(game: PdnGame): Promise<PageGame> {
    const pageGame = await PageGame.open((await openStudy(game)).toJSON());
    pageGame.study.goTo([]);
    return pageGame;
  }

  /** A new game from the position on the board, so that each move is credited to whoever made it. */
  playFromHere(players: Players, clock?: TimeControl): Promise<PageGame> {
    const { game, path } = this.study;
    const start = game.toJSON();
    const setup = startOf(start, path.length ? game.fen() : start.fen);
    return PageGame.start({ ...setup, ...(clock && { clock }) }, players);
  }

  toJSON(): SavedPageGame {
    const { clock, drawOffer } = this.referee?.toJSON() ?? {};
    const referee = this.referee && { ...(clock && { clock }), ...(drawOffer && { drawOffer }) };
    return { ...this.study.toJSON(), referee, players: this.players };
  }

  /** The path to the end of the game. */
  get end(): number[] {
    return this.study.mainLine.history().map(() => 0);
  }

  /** How many of the moves that led to the cursor are the game's own. */
  get pliesInGame(): number {
    const { length } = this.end;
    return [...this.study.path, -1].findIndex((choice, ply) => choice !== 0 || ply === length);
  }

  get isInVariation(): boolean {
    return this.pliesInGame < this.study.path.length;
  }

  get isAtEnd(): boolean {
    return this.study.path.join() === this.end.join();
  }

  /** Whether a move on the board carries the game on. Anywhere else it makes a variation. */
  get isLive(): boolean {
    return !!this.referee && this.isAtEnd;
  }

  /** The user's colour in a game against Dama. */
  get user(): Color | undefined {
    return this.players?.side === "both" ? undefined : this.players?.side;
  }

  get isDamasTurn(): boolean {
    const { user, referee } = this;
    return !!user && !!referee && referee.game.turn !== user && !referee.outcome();
  }

  /** The game to move in. Away from play, moves may be tried past a resignation. */
  get position(): Game {
    const { game } = this.study;
    return this.isLive ? game : game.clone(game.history().length);
  }

  /** Brings the study up to the referee's game, and returns whether it was behind. */
  follow(): boolean {
    const game = this.referee?.game;
    if (!game || JSON.stringify(game) === JSON.stringify(this.study.mainLine)) return false;
    this.study.setMainLine(game);
    return true;
  }

  play(move: MoveInput): void {
    if (this.isLive) this.referee?.move(this.user ?? this.referee.game.turn, move);
    else this.study.play(move);
    this.follow();
  }

  /** How many plies lead back to the user's last turn. None take back a resignation or an agreement. */
  get pliesToUndo(): number | undefined {
    const { user, study } = this;
    const reason = study.game.outcome()?.reason;
    const isUsersTurn = study.game.turn === user;
    const plies = reason === "resignation" || reason === "agreement" ? 0 : isUsersTurn ? 2 : 1;
    return this.isLive && plies <= study.path.length ? plies : undefined;
  }

  async undo(): Promise<void> {
    const { referee, pliesToUndo } = this;
    if (!referee || pliesToUndo === undefined) return;
    if (pliesToUndo) referee.takeBack(pliesToUndo);
    else {
      const setup = referee.toJSON();
      delete setup.ended;
      this.referee = await createReferee(setup);
    }
    this.follow();
  }

  /** Removes the innermost variation that the cursor is in. */
  deleteVariation(): void {
    const { path } = this.study;
    const first = Math.max(path.findLastIndex(Boolean), this.pliesInGame);
    if (first >= path.length) return;
    this.study.goTo(path.slice(0, first + 1));
    this.study.remove();
  }
}
