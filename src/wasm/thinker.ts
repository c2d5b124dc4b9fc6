// Runs one thread's part of searches and counts.

import { HELPER_TABLE_BYTES, LINE_WORDS } from "../../assembly/contract.js";
import { DamaError } from "../errors.js";
import { Core, createMemory, CORE_BYTES, tableAddress } from "./core.js";
import type {
  PerftJob,
  PerftReport,
  Program,
  SearchJob,
  SearchReport,
  Seat,
  Table,
} from "./jobs.js";
import { Noticeboard } from "./noticeboard.js";
import { Slicer } from "./slicer.js";

const PROGRESS_MS = 100;
/** No system has smaller pages. */
const SYSTEM_PAGE_BYTES = 4096;

/** The memory of all of an engine's threads. */
export function createRoom({ use, bytes, roomBytes }: Table, threads: number): WebAssembly.Memory {
  const address = tableAddress(threads);
  const memory = createMemory(address - CORE_BYTES + roomBytes, threads > 1);
  if (use === "search") {
    // The system gives a page when it is first written, and no search should wait for that.
    const table = new Uint8Array(memory.buffer, address, bytes);
    for (let at = 0; at < bytes; at += SYSTEM_PAGE_BYTES) table[at] = 0;
  }
  return memory;
}

export class Thinker {
  private readonly board: Noticeboard | undefined;
  private loaded: Core | undefined;
  private slicer = new Slicer();
  private hashIsUsed = false;
  private stopping = false;
  /** The running search's limit on the nodes of all threads; 0 in a count. */
  private nodeLimit = 0;
  private onLines: ((count: number, depth: number) => void) | undefined;
  private claim: (() => boolean) | undefined;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly table: Table,
    private readonly seat: Seat,
  ) {
    this.board = seat.board && new Noticeboard(seat.board);
  }

  private get core(): Core {
    if (!this.loaded) throw new DamaError("ENGINE_FAILED", "no variant is loaded");
    return this.loaded;
  }

  /** Changes the rules, which empties the hash table. */
  async load({ module, ruleset, net }: Program): Promise<void> {
    const hooks = {
      shouldStop: (): boolean => {
        const stop = this.mustStop();
        this.slicer.poll(this.core.exports);
        return stop;
      },
      publishLines: (count: number, depth: number): void => this.onLines?.(count, depth),
      claimSubtree: (): boolean => this.claim?.() ?? true,
    };
    this.slicer = new Slicer();
    this.loaded = await Core.create(module, ruleset, this.memory, hooks, this.seat.rank);
    this.core.writeNet(net);
    this.clear();
  }

  clear(): void {
    if (this.hashIsUsed) this.forget(this.table.roomBytes);
    this.hashIsUsed = false;
  }

  /** The leader empties this much of the shared table, and a helper only its own. */
  private forget(bytes: number): void {
    const { exports } = this.core;
    if (this.seat.rank) exports.attachHash(exports.helperTable(), HELPER_TABLE_BYTES);
    else exports.attachHash(tableAddress(this.seat.threads), bytes);
    exports.forget();
  }

  /** Sets or lifts the order to stop, which holds for the running job and the next. */
  setStopping(stopping: boolean): void {
    this.stopping = stopping;
  }

  private mustStop(): boolean {
    if (this.stopping || !this.board) return this.stopping;
    return this.board.halted || (this.nodeLimit > 0 && this.allNodes() >= this.nodeLimit);
  }

  private allNodes(): number {
    const own = this.core.exports.nodesSearched();
    return this.board?.postNodes(this.seat.rank, own) ?? own;
  }

  private async inSlices<T>(call: () => T, betweenSlices?: () => void): Promise<T> {
    const result = await this.slicer.run(this.core.exports, call, betweenSlices);
    this.core.checkOverflow();
    return result;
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

  /** `onIteration` hears of each depth as it is finished, with the nodes of all threads. */
  async search(
    job: SearchJob,
    onIteration?: (report: SearchReport) => void,
  ): Promise<SearchReport> {
    const { exports } = this.core;
    const { variety, clock, freshHashBytes } = job;
    const { rank } = this.seat;
    const threads = freshHashBytes ? 1 : this.seat.threads;
    const start = performance.now();
    let found: Pick<SearchReport, "lines" | "depth"> = { lines: [], depth: 0 };
    const report = (nodes: number): SearchReport => {
      return { ...found, nodes, timeMs: performance.now() - start, threads };
    };
    this.onLines = (count, depth): void => {
      const isDeeper = depth > found.depth;
      found = { lines: this.readLines(count), depth };
      if (isDeeper) onIteration?.(report(this.allNodes()));
    };

    this.hashIsUsed = true;
    this.nodeLimit = threads > 1 ? job.nodes : 0;
    this.slicer.startSlice();
    this.core.writeStates(job.states);
    exports.clearRootMoves();
    for (const move of job.rootMoves) exports.allowRootMove(move);
    if (variety) exports.setVariety(variety.seed, variety.bias, variety.oversightPercent);
    if (freshHashBytes) this.forget(freshHashBytes);
    else exports.attachHash(tableAddress(threads), this.table.bytes);
    exports.setLimits(job.timeMs, job.nodes);
    if (clock && !rank) exports.setClock(clock.remainingMs, clock.incrementMs, clock.movesToGo);
    // A helper that sits out searches to no depth, so that it dates its entries as the leader does.
    const depth = rank < threads ? job.depth : 0;
    await this.inSlices(() => {
      exports.search(depth, job.lines);
    });
    if (!rank) this.board?.halt();
    return report(exports.nodesSearched());
  }

  /** Counts this thread's part, which means nothing if the job was stopped. */
  async perft(job: PerftJob, onProgress?: (share: number) => void): Promise<PerftReport> {
    const { exports } = this.core;
    const { threads } = this.seat;
    const start = performance.now();
    const counts: number[] = [];
    let nextProgress = start + PROGRESS_MS;
    const reportProgress = (): void => {
      if (performance.now() < nextProgress) return;
      nextProgress = performance.now() + PROGRESS_MS;
      onProgress?.((counts.length + exports.perftProgress()) / job.states.length);
    };

    this.nodeLimit = 0;
    this.claim = this.board?.claimer();
    this.slicer.startSlice();
    const { use, bytes } = this.table;
    if (use === "perft") exports.attachCounts(tableAddress(threads), bytes, threads > 1);
    const count = (): number => exports.perft(job.depth, job.keepDuplicates, threads);
    for (const state of job.states) {
      if (this.mustStop()) break;
      this.core.writeStates([state]);
      const leaves = await this.inSlices(count, reportProgress);
      counts.push(leaves);
      if (leaves <= Number.MAX_SAFE_INTEGER) continue;
      this.board?.halt();
      break;
    }
    return { counts, timeMs: performance.now() - start };
  }
}
