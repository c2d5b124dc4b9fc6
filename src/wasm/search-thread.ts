// Runs one thread's part of searches and counts.

import { LINE_WORDS, LineWord, Request, STATE_BYTES } from "../../assembly/contract.js";
import { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import { Core, instantiateAt, type Place } from "./core.js";
import { type EndingExports, forwardTo } from "./endings.js";
import type {
  Endings,
  EvaluateJob,
  Kept,
  MemoryPlan,
  PerftJob,
  PerftReport,
  Program,
  SearchJob,
  SearchReport,
  ThreadInfo,
} from "./jobs.js";
import { HASH_PART_BYTES } from "./jobs.js";
import { createMemory, type Layout, layOut } from "./layout.js";
import { SharedSignals } from "./shared-signals.js";
import { type CoreExports, Slicer } from "./slicer.js";

const PROGRESS_MS = 100;
/** So much of a stale hash table is emptied before each search. */
const SWEEP_BYTES = 2 ** 22;
/** No system has smaller pages. */
const SYSTEM_PAGE_BYTES = 4096;

function layoutFor(hash: MemoryPlan, threads: number): Layout {
  return layOut({ ...hash, threads, net: true, solves: hash.use === "search" });
}

/** The memory of all of an engine's threads. */
export function createEngineMemory(hash: MemoryPlan, threads: number): WebAssembly.Memory {
  return createMemory(layoutFor(hash, threads));
}

export class SearchThread {
  /** The order to stop, which holds for the running job and the next. */
  stopping = false;
  private readonly files: Uint8Array[] = [];
  private readonly signals: SharedSignals | undefined;
  private readonly layout: Layout;
  private loaded: Core<CoreExports> | undefined;
  private ruleset: Ruleset | undefined;
  private endings: EndingExports | undefined;
  /** The small evaluation's net, that of the patterns, and whichever of them the core has. */
  private nets: Partial<Record<"small" | "full" | "written", Uint8Array>> = {};
  private slicer = new Slicer();
  private hashIsUsed = false;
  /** From this byte on, the hash table may have entries of other rules. */
  private staleFrom = Infinity;
  /** The running search's limit on the nodes of all threads; 0 in a count. */
  private nodeLimit = 0;
  private onLines: ((count: number, depth: number) => void) | undefined;
  private claim: (() => boolean) | undefined;

  constructor(
    private readonly memory: WebAssembly.Memory,
    private readonly hash: MemoryPlan,
    private readonly info: ThreadInfo,
  ) {
    this.layout = layoutFor(hash, info.threads);
    this.signals = info.signals && new SharedSignals(info.signals);
  }

  private get core(): Core<CoreExports> {
    if (!this.loaded) throw new DamaError("ENGINE_FAILED", "no variant is loaded");
    return this.loaded;
  }

  private get table(): Uint8Array {
    return new Uint8Array(this.memory.buffer, this.layout.hash, this.hash.bytes);
  }

  private get place(): Place {
    return { memory: this.memory, layout: this.layout, rank: this.info.rank };
  }

  /** The system gives a page of the hash table when it is first written, and no search should wait for that. */
  touchPages(from: number, to?: number): void {
    if (this.info.rank || this.hash.use !== "search") return;
    const part = this.table.subarray(from, to);
    for (let at = 0; at < part.length; at += SYSTEM_PAGE_BYTES) part[at] = 0;
  }

  keep(file: Uint8Array): void {
    this.files.push(file);
  }

  /**
   * Changes the rules. A large hash table takes long to empty, so only its first part is
   * emptied now. Searches keep to that part, and each empties a little of the rest.
   */
  async load({ module, ruleset, net: kept }: Omit<Program, "net"> & { net: Kept }): Promise<void> {
    const net = this.files[kept] as Uint8Array;
    const hooks = {
      shouldStop: (): boolean => {
        const stop = this.mustStop();
        this.slicer.poll(this.core.exports);
        return stop;
      },
      publishLines: (count: number, depth: number): void => this.onLines?.(count, depth),
      claimSubtree: (): boolean => this.claim?.() ?? true,
      ...forwardTo(() => this.endings),
    };
    this.ruleset = ruleset;
    this.endings = undefined;
    this.slicer = new Slicer();
    this.loaded = await Core.create<CoreExports>(module, ruleset, this.place, hooks);
    this.nets = { small: net };
    this.useNet(net);
    if (!this.hashIsUsed) return;
    this.staleFrom = Math.min(HASH_PART_BYTES, this.hash.hashBytes);
    this.forget(this.staleFrom);
  }

  /** Adds to the rules that are loaded. The leader must have done so before any helper. */
  async loadEndings({ module, tables: sent, kept }: Endings & { kept?: Kept }): Promise<void> {
    const tables = kept === undefined ? sent : this.files[kept];
    const { bytes } = this.core;
    const { layout } = this;
    this.endings = await instantiateAt<EndingExports>(module, this.ruleset as Ruleset, this.place);
    if (tables && !this.info.rank) bytes.set(tables, layout.tables);
    this.endings.openTables(tables ? layout.tables : 0, layout.cache, layout.end - layout.cache);
  }

  /** Adds to the rules that are loaded. The threads share the tables, which the leader fills. */
  loadPatterns(kept: Kept): void {
    const patterns = this.files[kept] as Uint8Array;
    if (!this.info.rank) this.core.writePatterns(patterns);
    this.nets.full = this.core.netIn(patterns);
  }

  private useNet(net: Uint8Array | undefined): void {
    if (!net || net === this.nets.written) return;
    this.core.writeNet(net);
    this.nets.written = net;
  }

  /** `"stale"` empties the table only if it still has entries of other rules. */
  clear(what: "all" | "stale"): void {
    if (what === "stale" ? this.staleFrom >= this.hash.bytes : !this.hashIsUsed) return;
    this.forget(this.hash.hashBytes);
    this.hashIsUsed = false;
    this.staleFrom = Infinity;
  }

  /** Keeps the request that has been written to the table's first part, and empties more of the rest. */
  private avoidStale(): void {
    const request = new Float64Array(this.memory.buffer, this.core.exports.requestAddress());
    request[Request.HashBytes] = HASH_PART_BYTES;
    if (!this.info.rank) this.table.fill(0, this.staleFrom, this.staleFrom + SWEEP_BYTES);
    this.staleFrom += SWEEP_BYTES;
  }

  private forget(hashBytes: number): void {
    this.core.exports.forget(hashBytes);
    this.endings?.forgetSolution();
    this.endings?.forgetProofs();
  }

  private mustStop(): boolean {
    if (this.stopping || !this.signals) return this.stopping;
    return this.signals.halted || (this.nodeLimit > 0 && this.allNodes() >= this.nodeLimit);
  }

  private allNodes(): number {
    const own = this.core.exports.nodesSearched();
    return this.signals?.postNodes(this.info.rank, own) ?? own;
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
      const line = words.subarray(rank * LINE_WORDS);
      const moves = line.subarray(LineWord.Moves).subarray(0, line[LineWord.Length]);
      return {
        score: line[LineWord.Score] ?? 0,
        isProvenDraw: !!line[LineWord.IsProvenDraw],
        moves: Array.from(moves),
      };
    });
    return lines.sort((a, b) => b.score - a.score);
  }

  /** `onIteration` hears of each depth as it is finished, with the nodes of all threads. */
  async search(
    job: SearchJob,
    onIteration?: (report: SearchReport) => void,
  ): Promise<SearchReport> {
    const { exports } = this.core;
    const { freshHashBytes } = job;
    const { rank } = this.info;
    const threads = freshHashBytes ? 1 : this.info.threads;
    const start = performance.now();
    let found: Pick<SearchReport, "lines" | "depth"> = { lines: [], depth: 0 };
    const report = (nodes: number): SearchReport => {
      return {
        ...found,
        nodes,
        tableHits: exports.tableHits(),
        timeMs: performance.now() - start,
        threads,
      };
    };
    this.onLines = (count, depth): void => {
      const isDeeper = depth > found.depth;
      found = { lines: this.readLines(count), depth };
      if (isDeeper) onIteration?.(report(this.allNodes()));
    };

    this.useNet(job.usesPatterns ? this.nets.full : this.nets.small);
    this.hashIsUsed = true;
    this.nodeLimit = threads > 1 ? job.nodes : 0;
    this.slicer.startSlice();
    if (freshHashBytes) this.forget(freshHashBytes);
    // A helper that sits out searches to no depth, so that it dates its entries as the leader does.
    const own = rank ? { ...job, clock: undefined, depth: threads > 1 ? job.depth : 0 } : job;
    this.core.writeRequest(own, freshHashBytes ?? this.hash.bytes, threads);
    if (!freshHashBytes && this.staleFrom < this.hash.bytes) this.avoidStale();
    await this.inSlices(exports.search);
    if (!rank) this.signals?.halt();
    return report(exports.nodesSearched());
  }

  /** The leader does it all. The helpers only keep track of which net they share. */
  evaluate({ states, counts, usesPatterns }: EvaluateJob): number[] {
    const { core } = this;
    this.useNet(usesPatterns ? this.nets.full : this.nets.small);
    if (this.info.rank) return [];
    let end = 0;
    const scores = counts.map((count) => {
      for (let slot = 0; slot < count; slot++)
        core.writeState(states.subarray(end, (end += STATE_BYTES)), slot);
      return core.exports.quietScore();
    });
    core.checkOverflow();
    return scores;
  }

  /** Counts this thread's part, which means nothing if the job was stopped. */
  async perft(job: PerftJob, onProgress?: (share: number) => void): Promise<PerftReport> {
    const { exports } = this.core;
    const { threads } = this.info;
    const start = performance.now();
    const counts: number[] = [];
    let nextProgress = start + PROGRESS_MS;
    const reportProgress = (): void => {
      if (performance.now() < nextProgress) return;
      nextProgress = performance.now() + PROGRESS_MS;
      onProgress?.((counts.length + exports.perftProgress()) / job.states.length);
    };

    this.nodeLimit = 0;
    this.claim = this.signals?.claimer();
    this.slicer.startSlice();
    const { use, bytes } = this.hash;
    if (use === "perft") exports.attachCounts(this.layout.hash, bytes, threads > 1);
    const count = (): number => exports.perft(job.depth, job.keepDuplicates, threads);
    for (const state of job.states) {
      if (this.mustStop()) break;
      this.core.writeStates([state]);
      const leaves = await this.inSlices(count, reportProgress);
      counts.push(leaves);
      if (leaves <= Number.MAX_SAFE_INTEGER) continue;
      this.signals?.halt();
      break;
    }
    return { counts, timeMs: performance.now() - start };
  }
}
