// One side of a game over time: its engine, its position, and the search that is running.

import type { Engine, EngineOptions, SearchOptions, SearchResult } from "../engine/types.js";
import { DamaError } from "../errors.js";
import type { Game } from "../game/game.js";
import type { Library, Start } from "./library.js";
import { type BareMove, FollowedGame } from "./followed-game.js";
import { type Limits, RunningSearch } from "./running-search.js";

/** How a player plays, in every search. */
export type Style = Pick<SearchOptions, "level" | "seed" | "book">;

export interface ThinkOptions {
  /** To ponder is to hold the limits back until `ponderHit`. To analyse is to search even a forced move or a book position. */
  mode?: "think" | "ponder" | "analyze";
  onInfo?: (info: SearchResult) => void;
}

/** Long enough for the runtime to optimise the search before a clock runs. */
const WARM_UP_NODES = 200_000;

export class Player {
  private engine: Promise<Engine> | undefined;
  private warmFor: string | undefined;
  private readonly followed: FollowedGame;
  private game: Game | undefined;
  private running: RunningSearch | undefined;

  constructor(
    readonly library: Library,
    private options: EngineOptions = {},
    public style: Style = {},
  ) {
    this.followed = new FollowedGame(library);
  }

  /** Other options end the engine, and the next search makes another. */
  async configure(options: EngineOptions): Promise<void> {
    const names = Object.keys({ ...options, ...this.options }) as (keyof EngineOptions)[];
    if (names.some((name) => options[name] !== this.options[name])) await this.close();
    this.options = options;
  }

  /** Starts a new game with the engine running and the variant loaded, so that no clock pays for either. */
  async warmUp({ variant, rules = {} }: Start): Promise<void> {
    await this.stop();
    const key = JSON.stringify([variant, rules]);
    if (this.warmFor !== key) {
      await (await this.ensureEngine()).search({ variant, rules }, { nodes: WARM_UP_NODES });
      this.warmFor = key;
    }
    await this.newGame();
  }

  /** Forgets what earlier searches learned. */
  async newGame(): Promise<void> {
    await this.stop();
    await (await this.engine)?.clear();
  }

  /** One that is refused leaves the player with no position. */
  async setPosition(start: Start, moves: readonly BareMove[] = []): Promise<void> {
    this.game = undefined;
    this.game = await this.followed.moveTo(start, moves);
  }

  /** Resolves as soon as the search has begun. */
  async think(
    limits: Limits,
    { mode = "think", onInfo }: ThinkOptions = {},
  ): Promise<RunningSearch> {
    await this.stop();
    const { game } = this;
    if (!game) throw new DamaError("INVALID_OPTION", "there is no position to search");
    const { length } = game.moves();
    if (!length) throw new DamaError("ILLEGAL_MOVE", "the position has no legal move");
    const engine = await this.ensureEngine();
    return (this.running = new RunningSearch(
      (options) =>
        engine.search(game, {
          ...this.style,
          ...(mode === "analyze" && { book: false }),
          ...options,
        }),
      length === 1 && mode !== "analyze" ? { depth: 1 } : limits,
      mode === "ponder",
      onInfo,
    ));
  }

  /** Ends the running search, which gives its best move so far. */
  async stop(): Promise<void> {
    this.running?.stop();
    // A failure goes to whoever asked for the search.
    await this.running?.result.catch(() => undefined);
  }

  async close(): Promise<void> {
    await this.stop();
    const engine = await this.engine?.catch(() => undefined);
    this.engine = this.warmFor = undefined;
    await engine?.dispose();
  }

  private ensureEngine(): Promise<Engine> {
    return (this.engine ??= this.library.createEngine(this.options).catch((error: unknown) => {
      this.engine = undefined;
      throw error;
    }));
  }
}
