// One search of a player's. One that ponders has no limits until its prediction comes true.

import { within } from "../engine/abort.js";
import type { SearchOptions, SearchResult } from "../engine/types.js";
import { evenPartMs } from "./search-clock.js";

export type Limits = Pick<SearchOptions, "timeMs" | "nodes" | "depth" | "clock">;

/** As for a search with no limit. */
const DEFAULT_TIME_MS = 1000;

export class RunningSearch {
  readonly result: Promise<SearchResult>;
  private readonly controller = new AbortController();
  private latest: SearchResult | undefined;
  /** Set by a ponder hit. */
  private lateLimits: Limits | undefined;

  constructor(
    search: (options: SearchOptions) => Promise<SearchResult>,
    private readonly limits: Limits,
    private pondering: boolean,
    onInfo?: (info: SearchResult) => void,
  ) {
    const watch = (info: SearchResult): void => {
      this.latest = info;
      onInfo?.(info);
      this.judge();
    };
    this.result = search({
      ...(pondering ? { timeMs: Infinity } : limits),
      ...((pondering || onInfo) && { onInfo: watch }),
      signal: this.controller.signal,
    });
    // Nobody waits for a prediction that has missed.
    this.result.catch(() => undefined);
  }

  /** The running search goes on. Time counts from now; the depth and nodes so far count too. */
  ponderHit(): void {
    if (!this.pondering) return;
    this.pondering = false;
    const { timeMs, clock, depth, nodes } = (this.lateLimits = this.limits);
    const fallback = (clock ?? depth ?? nodes) ? Infinity : DEFAULT_TIME_MS;
    const ms = Math.min(timeMs ?? fallback, clock ? evenPartMs(clock) : Infinity);
    const stop = this.stop.bind(this);
    if (ms < Infinity) within(ms, this.result).then(stop, stop);
    this.judge();
  }

  stop(): void {
    this.controller.abort();
  }

  private judge(): void {
    if (!this.latest || !this.lateLimits) return;
    const { depth = Infinity, nodes = Infinity } = this.lateLimits;
    if (this.latest.depth >= depth || this.latest.nodes >= nodes) this.stop();
  }
}
