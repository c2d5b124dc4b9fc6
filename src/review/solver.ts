// The searches behind a solution: which moves win in one position, and how the effort is shared out.

import { MAX_LINES } from "../../assembly/contract.js";
import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions, SearchResult } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move } from "../types.js";
import { moveOf, movesBut } from "./lines.js";
import { limitsOf } from "./options.js";
import type { SolveOptions } from "./types.js";

const FIRST_TRIAL_NODES = 16_000;
const TRIAL_GROWTH = 8;
/** A proven win is searched this long for its length, which picks the quickest win and the longest defence. */
const LENGTH_NODES = 100_000;
/** Of the time that is left, for the search that decides whether there is a win, and for each later one. */
const FIRST_SHARE = 1 / 2;
const LATER_SHARE = 1 / 8;
/** Of the whole time. A very long line runs over, which is better than leaving it unfinished. */
const LEAST_SHARE = 1 / 200;

export const isWin = ({ wdl }: Line): boolean => wdl.win > 1 / 2;
export const isLoss = ({ wdl }: Line): boolean => wdl.loss > 1 / 2;

/** It serves one solution, whose time runs from when it is made. */
export class Solver {
  private readonly deadline: number;

  constructor(
    private readonly engine: Engine,
    private readonly options: SolveOptions,
  ) {
    this.deadline = performance.now() + (options.timeMs ?? Infinity);
  }

  private async run(game: Game, options: SearchOptions): Promise<SearchResult> {
    const { signal } = this.options;
    signal?.throwIfAborted();
    const result = await this.engine.search(game, { ...options, ...(signal && { signal }) });
    signal?.throwIfAborted();
    return result;
  }

  /**
   * The engine uses all that it is given, even after a proof, so it is given ever longer trials.
   * Stopping it at the proof would leave its hash table different on every run.
   */
  private async search(
    game: Game,
    which: Pick<SearchOptions, "multiPv" | "rootMoves">,
    timeShare = LATER_SHARE,
  ): Promise<Line[]> {
    const { timeMs = Infinity, depth, nodes = Infinity } = limitsOf(this.options);
    const now = performance.now();
    const end = now + Math.max((this.deadline - now) * timeShare, timeMs * LEAST_SHARE);
    const run = (limits: SearchOptions): Promise<SearchResult> =>
      this.run(game, { ...which, ...limits, timeMs: Math.max(end - performance.now(), 0) });

    // The tables give each move's verdict at depth 1.
    let kept = await run({ depth: 1 });
    let spent = 0;
    for (let trial = FIRST_TRIAL_NODES; spent < nodes; trial *= TRIAL_GROWTH) {
      const wantsLength = !which.rootMoves && spent < LENGTH_NODES;
      const isSettled = ({ proven, winIn }: Line): boolean =>
        proven === "draw" || winIn !== null || (!!proven && !wantsLength);
      if (kept.lines.every(isSettled) || performance.now() >= end) break;
      const given = spent + 2 * trial > nodes ? nodes - spent : trial;
      const result = await run(defined({ depth, nodes: given }));
      spent += given;
      // Time may cut a trial off before it has come as far as the last one.
      if (result.depth >= kept.depth || result.lines.every(({ proven }) => proven)) kept = result;
      // Another limit has stopped it.
      if (result.nodes < given / 2 || result.depth === depth) break;
    }
    return kept.lines.length ? kept.lines : [kept];
  }

  /** What a position is worth. Where no line is to follow, that gets all the time. */
  async value(game: Game, needsLine: (value: Line) => boolean = isWin): Promise<Line> {
    const line = await this.best(game, FIRST_SHARE);
    const { timeMs, depth, nodes } = this.options;
    const isOnlyTimed = !!timeMs && !depth && !nodes;
    return line.proven || needsLine(line) || !isOnlyTimed ? line : this.best(game, 1);
  }

  async best(game: Game, timeShare?: number): Promise<Line> {
    return (await this.search(game, {}, timeShare))[0] as Line;
  }

  async lineOf(game: Game, { notation }: Move): Promise<Line> {
    return (await this.search(game, { rootMoves: [notation] }))[0] as Line;
  }

  /** The lines of the other moves: all that win, and at least the best. */
  async rivalsOf(game: Game, move: Move): Promise<Line[]> {
    const others = movesBut(game, move);
    if (!others.length) return [];
    // One line goes far deeper than many, and usually shows that there is no dual.
    const [rival] = (await this.search(game, { rootMoves: others })) as [Line];
    const rootMoves = movesBut(game, move, moveOf(rival));
    if (!isWin(rival) || !rootMoves.length) return [rival];
    const multiPv = Math.min(rootMoves.length, MAX_LINES);
    return [rival, ...(await this.search(game, { rootMoves, multiPv }))];
  }
}
