// Runs searches and counts. A thread cannot hear a message in mid-call, so every
// few milliseconds the core's call stack is suspended, and resumed a task later.

import { LINE_WORDS } from "../../assembly/contract.js";
import { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import { Core, CORE_BYTES, createMemory, type State } from "./core.js";

/** All that it takes to play by one set of rules. */
export interface Program {
  module: WebAssembly.Module;
  ruleset: Ruleset;
  net: Uint8Array;
}

export interface SearchJob {
  /** The position, after those that it could repeat. */
  states: State[];
  /** Indexes into the position's move list; at least one. */
  rootMoves: number[];
  depth: number;
  nodes: number;
  timeMs: number;
  clock?: { remainingMs: number; incrementMs: number; movesToGo: number } | undefined;
  lines: number;
  /** Misjudges the root's moves, as `seed` decides. */
  variety?: { seed: number; bias: number; oversightPercent: number } | undefined;
  /** Uses only this much of the hash table, and nothing that earlier searches learned. */
  freshHashBytes?: number | undefined;
}

export interface SearchReport {
  /** Each move is an index into the list of the position before it. */
  lines: { score: number; moves: number[] }[];
  depth: number;
  nodes: number;
  timeMs: number;
}

export interface PerftJob {
  states: State[];
  depth: number;
  keepDuplicates: boolean;
}

export interface PerftReport {
  /** One for each state. */
  counts: number[];
  timeMs: number;
}

const SLICE_MS = 4;
const PROGRESS_MS = 100;

/** Lets the thread's waiting messages and timers run. A timeout would idle for 4 ms. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { setImmediate } = globalThis as { setImmediate?: (run: () => void) => void };
    if (setImmediate) {
      setImmediate(resolve);
      return;
    }
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

export class Thinker {
  private readonly memory: WebAssembly.Memory;
  private loaded: Core | undefined;
  private hashIsUsed = false;
  private stopping = false;
  private sliceEnd = 0;
  /** Where the call stack lies while it is suspended; otherwise 0. */
  private suspendedAt = 0;
  private onLines: ((count: number, depth: number) => void) | undefined;

  /** `roomBytes` is the most that any job may ask for as its hash table. */
  constructor(
    private readonly hashBytes: number,
    private readonly roomBytes: number,
  ) {
    this.memory = createMemory(roomBytes);
  }

  private get core(): Core {
    if (!this.loaded) throw new DamaError("ENGINE_FAILED", "no variant is loaded");
    return this.loaded;
  }

  /** Changes the rules, which empties the hash table. */
  async load({ module, ruleset, net }: Program): Promise<void> {
    this.suspendedAt = 0;
    this.loaded = await Core.create(module, ruleset, this.memory, {
      shouldStop: () => this.poll(),
      publishLines: (count, depth) => this.onLines?.(count, depth),
    });
    this.core.writeNet(net);
    this.clear();
  }

  clear(): void {
    if (!this.hashIsUsed) return;
    this.core.exports.attachHash(CORE_BYTES, this.roomBytes);
    this.core.exports.forget();
    this.hashIsUsed = false;
  }

  /** Sets or lifts the order to stop, which holds for the running job and the next. */
  setStopping(stopping: boolean): void {
    this.stopping = stopping;
  }

  /** The core calls this twice around a suspension: to begin it, and on its way back in. */
  private poll(): boolean {
    const { exports } = this.core;
    if (this.suspendedAt) {
      exports.asyncify_stop_rewind();
      this.suspendedAt = 0;
    } else if (performance.now() >= this.sliceEnd) {
      this.suspendedAt = exports.openSuspendArea();
      exports.asyncify_start_unwind(this.suspendedAt);
    }
    return this.stopping;
  }

  private async inSlices<T>(call: () => T, betweenSlices?: () => void): Promise<T> {
    const { exports } = this.core;
    for (;;) {
      const result = call();
      if (!this.suspendedAt) {
        this.core.checkOverflow();
        return result;
      }
      exports.asyncify_stop_unwind();
      betweenSlices?.();
      await nextTask();
      this.sliceEnd = performance.now() + SLICE_MS;
      exports.asyncify_start_rewind(this.suspendedAt);
    }
  }

  private readLines(count: number): SearchReport["lines"] {
    const address = this.core.exports.rootLinesAddress();
    const words = new Int16Array(this.memory.buffer, address, count * LINE_WORDS);
    const lines = Array.from({ length: count }, (_, rank) => {
      const [score = 0, length = 0] = words.subarray(rank * LINE_WORDS, rank * LINE_WORDS + 2);
      const start = rank * LINE_WORDS + 2;
      return { score, moves: Array.from(words.subarray(start, start + length)) };
    });
    return lines.sort((a, b) => b.score - a.score);
  }

  /** `onIteration` hears of each depth as it is finished. */
  async search(
    job: SearchJob,
    onIteration?: (report: SearchReport) => void,
  ): Promise<SearchReport> {
    const { exports } = this.core;
    const start = performance.now();
    const spent = (): Pick<SearchReport, "nodes" | "timeMs"> => ({
      nodes: exports.nodesSearched(),
      timeMs: performance.now() - start,
    });
    let found: Pick<SearchReport, "lines" | "depth"> = { lines: [], depth: 0 };
    this.onLines = (count, depth): void => {
      const isDeeper = depth > found.depth;
      found = { lines: this.readLines(count), depth };
      if (isDeeper) onIteration?.({ ...found, ...spent() });
    };

    this.hashIsUsed = true;
    this.sliceEnd = start + SLICE_MS;
    this.core.writeStates(job.states);
    exports.clearRootMoves();
    for (const move of job.rootMoves) exports.allowRootMove(move);
    const { variety, clock, freshHashBytes } = job;
    if (variety) exports.setVariety(variety.seed, variety.bias, variety.oversightPercent);
    exports.attachHash(CORE_BYTES, freshHashBytes ?? this.hashBytes);
    if (freshHashBytes) exports.forget();
    exports.setLimits(job.timeMs, job.nodes);
    if (clock) exports.setClock(clock.remainingMs, clock.incrementMs, clock.movesToGo);
    await this.inSlices(() => {
      exports.search(job.depth, job.lines);
    });
    return { ...found, ...spent() };
  }

  /** The counts mean nothing if the job was stopped. */
  async perft(job: PerftJob, onProgress?: (share: number) => void): Promise<PerftReport> {
    const { exports } = this.core;
    const start = performance.now();
    const counts: number[] = [];
    let nextProgress = start + PROGRESS_MS;
    const reportProgress = (): void => {
      if (performance.now() < nextProgress) return;
      nextProgress = performance.now() + PROGRESS_MS;
      onProgress?.((counts.length + exports.perftProgress()) / job.states.length);
    };

    this.sliceEnd = start + SLICE_MS;
    for (const state of job.states) {
      if (this.stopping) break;
      this.core.writeStates([state]);
      const count = (): number => exports.perft(job.depth, job.keepDuplicates);
      counts.push(await this.inSlices(count, reportProgress));
    }
    return { counts, timeMs: performance.now() - start };
  }
}
