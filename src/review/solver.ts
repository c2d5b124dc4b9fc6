// The searches behind a solution: which moves win in one position, and how the effort is shared out.

import { MAX_LINES } from "../../assembly/contract.js";
import { defined } from "../checks.js";
import type { Engine, Line, SearchOptions } from "../engine/types.js";
import type { Game } from "../game/game.js";
import type { Move } from "../types.js";

/** With no limit, each search gets a million nodes. */
export interface SolveOptions {
  /** For the whole solution. */
  timeMs?: number;
  /** For each of its searches, as `nodes` is. */
  depth?: number;
  nodes?: number;
  /** Rejects with the signal's reason. */
  signal?: AbortSignal;
}

const DEFAULT_NODES = 1_000_000;
/** A search is first tried with this share of its time and nodes, which is often enough for a proof. */
const TRIAL_SHARE = 1 / 8;
/** Of the time that is left, for the search that decides whether there is a win, and for each later one. */
const FIRST_SHARE = 1 / 2;
const LATER_SHARE = 1 / 8;
/** Of the whole time. A very long line runs over, which is better than leaving it unfinished. */
const LEAST_SHARE = 1 / 200;

export const isWin = ({ wdl }: Line): boolean => wdl.win > 1 / 2;
export const isLoss = ({ wdl }: Line): boolean => wdl.loss > 1 / 2;
export const moveOf = (line: Line): Move => line.pv[0] as Move;

/** It serves one solution, whose time runs from when it is made. */
export class Solver {
  private readonly deadline: number;

  constructor(
    private readonly engine: Engine,
    private readonly options: SolveOptions,
  ) {
    this.deadline = performance.now() + (options.timeMs ?? Infinity);
  }

  private async search(
    game: Game,
    which: Pick<SearchOptions, "multiPv" | "rootMoves">,
    timeShare = LATER_SHARE,
  ): Promise<Line[]> {
    const { timeMs, depth, signal } = this.options;
    const nodes =
      this.options.nodes ?? ((timeMs ?? depth) === undefined ? DEFAULT_NODES : undefined);
    const ms =
      timeMs && Math.max((this.deadline - performance.now()) * timeShare, timeMs * LEAST_SHARE);
    const part = (share: number): SearchOptions =>
      defined({
        timeMs: ms && ms * share,
        nodes: nodes && Math.ceil(nodes * share),
        depth,
        signal,
      });
    const run = async (limits: SearchOptions): Promise<Line[]> => {
      signal?.throwIfAborted();
      const result = await this.engine.search(game, { ...limits, ...which });
      signal?.throwIfAborted();
      const { score, winIn, proven, wdl, pv, lines } = result;
      return lines.length ? lines : [{ score, winIn, proven, wdl, pv }];
    };

    // The tables give each move's verdict at once. To choose among wins, their lengths are needed.
    const known = await run({ ...part(1), depth: 1 });
    const isChoice = !which.rootMoves;
    const isSettled = ({ proven, winIn }: Line): boolean =>
      !!proven && (!isChoice || proven === "draw" || winIn !== null);
    if (known.every(isSettled)) return known;
    if (nodes === undefined && ms === undefined) return run(part(1));
    const tried = await run(part(TRIAL_SHARE));
    return tried.every(({ proven }) => proven) ? tried : run(part(1 - TRIAL_SHARE));
  }

  /** What a position is worth. Where that is no win, no line follows, so the search gets all the time. */
  async value(game: Game, needsLine: (value: Line) => boolean = isWin): Promise<Line> {
    const [line] = (await this.search(game, {}, FIRST_SHARE)) as [Line];
    if (line.proven || needsLine(line) || performance.now() >= this.deadline) return line;
    const { depth, nodes } = this.options;
    return (depth ?? nodes ?? this.deadline === Infinity) ? line : this.best(game, 1);
  }

  async best(game: Game, timeShare?: number): Promise<Line> {
    return (await this.search(game, {}, timeShare))[0] as Line;
  }

  async lineOf(game: Game, { notation }: Move): Promise<Line> {
    return (await this.search(game, { rootMoves: [notation] }))[0] as Line;
  }

  /** The lines of the other moves: all that win, and at least the best. */
  async rivalsOf(game: Game, move: Move): Promise<Line[]> {
    const without = (...taken: Move[]): string[] =>
      game
        .moves()
        .map(({ notation }) => notation)
        .filter((notation) => taken.every((each) => each.notation !== notation));
    const others = without(move);
    if (!others.length) return [];
    // One line goes far deeper than many, and usually shows that there is no dual.
    const [rival] = (await this.search(game, { rootMoves: others })) as [Line];
    const rootMoves = without(move, moveOf(rival));
    if (!isWin(rival) || !rootMoves.length) return [rival];
    const multiPv = Math.min(rootMoves.length, MAX_LINES);
    return [rival, ...(await this.search(game, { rootMoves, multiPv }))];
  }
}
