// The threads that share one memory: a leader, and any helpers. They live and die together.

import { DECISIVE, PROVEN } from "../../assembly/contract.js";
import type { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import type {
  Endings,
  EvaluateJob,
  Kept,
  MemoryPlan,
  PerftJob,
  PerftReport,
  SearchJob,
  SearchReport,
} from "../wasm/jobs.js";
import { loadProgram } from "../wasm/load.js";
import { SharedSignals } from "../wasm/shared-signals.js";
import { onAbort } from "./abort.js";
import type { Answer, Body, Kind } from "./messages.js";
import { type RequestOptions, Session, type Starter } from "./session.js";

export interface Starters {
  leader: Starter;
  helper: Starter;
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** A helper's lines are taken if it has looked deeper, unless the leader's have a result. Only the leader checks a table's win. */
function betterOf(best: SearchReport, other: SearchReport): SearchReport {
  const hasResult = best.lines.every(
    ({ score, isProvenDraw }) => isProvenDraw || Math.abs(score) >= DECISIVE,
  );
  const isUnchecked = other.lines.some(
    ({ score }) => Math.abs(score) >= DECISIVE && Math.abs(score) < PROVEN,
  );
  return other.depth > best.depth && !hasResult && !isUnchecked ? other : best;
}

export class ThreadPool {
  /** Why it has ended, once it has. */
  failure: DamaError | undefined;
  private readonly sessions: Session[];
  private readonly signals: SharedSignals | undefined;
  /** A new table needs no clearing. */
  private lastClear = Infinity;
  private loadedRules = "";
  private loadedEndings: Endings | undefined;
  private hasPatterns = false;
  private readonly keptFiles: Uint8Array[] = [];

  /** `onDeath` hears if a worker ends without being told to. */
  constructor(
    readonly threads: number,
    onDeath: (failure: DamaError) => void,
  ) {
    const die = (failure: DamaError): void => {
      void this.close(failure);
      onDeath(failure);
    };
    this.sessions = Array.from({ length: threads }, () => new Session(die));
    this.signals = threads > 1 ? SharedSignals.for(threads) : undefined;
  }

  /**
   * The leader makes the memory and hands it straight to the helpers. If this thread
   * ever held it, it would outlast the workers until a garbage collection here.
   */
  async open({ leader, helper }: Starters, hash: MemoryPlan): Promise<void> {
    const { threads, signals } = this;
    const channels = this.sessions.slice(1).map(() => new MessageChannel());
    const openings = this.sessions.map((session, rank) => {
      const own = channels[rank - 1];
      const ports = own ? [own.port2] : channels.map(({ port1 }) => port1);
      const info = { rank, threads, signals: signals?.buffer };
      return session.open(rank ? helper : leader, { hash, info, ports });
    });
    try {
      await Promise.all(openings);
    } catch (error) {
      await this.close(error as DamaError);
      throw error;
    }
  }

  /** Ends every worker. An open request, and any later one, rejects with `reason`. */
  async close(reason: DamaError): Promise<void> {
    this.failure ??= reason;
    this.signals?.halt();
    await Promise.all(this.sessions.map((session) => session.close(reason)));
  }

  /** Asks every thread, and settles once all are idle again. Only the leader tells of progress. */
  private async ask<K extends Kind>(
    kind: K,
    body: Body<K>,
    options: RequestOptions<K> = {},
  ): Promise<Answer<K>[]> {
    if (this.failure) throw this.failure;
    const halt = (): void => this.signals?.halt();
    this.signals?.wipe();
    if (options.signal?.aborted) halt();
    const stopListening = onAbort(options.signal, halt);
    const answers = this.sessions.map((session, rank) =>
      session.request(kind, body, rank ? {} : options),
    );
    try {
      return await Promise.all(answers);
    } catch (error) {
      halt();
      await Promise.allSettled(answers);
      // After a trap, an instance is not to be trusted.
      if ((error as Partial<DamaError> | null)?.code === "ENGINE_FAILED") this.loadedRules = "";
      throw error;
    } finally {
      stopListening();
    }
  }

  /**
   * Sends one of the package's own files, unless the threads have it. An engine that serves several
   * variants changes rules at most moves, and a copy each time would be megabytes of garbage.
   */
  private async keep(file: Uint8Array): Promise<Kept> {
    if (!this.keptFiles.includes(file)) {
      await this.ask("keep", file);
      this.keptFiles.push(file);
    }
    return this.keptFiles.indexOf(file);
  }

  /** Has the threads play by these rules. A change forgets the hash table. */
  async load(ruleset: Ruleset): Promise<void> {
    const rules = JSON.stringify(ruleset);
    if (rules === this.loadedRules) return;
    this.loadedRules = "";
    this.loadedEndings = undefined;
    this.hasPatterns = false;
    const program = await loadProgram(ruleset, this.threads > 1);
    await this.ask("load", { ...program, net: await this.keep(program.net) });
    this.loadedRules = rules;
  }

  /** Adds to the rules that are loaded. */
  async loadEndings(endings: Endings): Promise<void> {
    if (endings === this.loadedEndings) return;
    const { module, tables, isBuiltIn } = endings;
    const kept = tables && isBuiltIn ? { kept: await this.keep(tables) } : undefined;
    for (const [rank, session] of this.sessions.entries()) {
      const sent = rank || kept ? tables?.slice(0, 0) : tables;
      await session.request("loadEndings", { module, tables: sent, ...kept });
    }
    this.loadedEndings = endings;
  }

  /** Adds to the rules that are loaded. */
  async loadPatterns(patterns: Uint8Array): Promise<void> {
    if (!this.hasPatterns) await this.ask("loadPatterns", await this.keep(patterns));
    this.hasPatterns = true;
  }

  /** Obeys the engine's `clear()` of this number, unless it has. */
  async clear(number: number): Promise<void> {
    if (number > this.lastClear) await this.ask("clear", "all");
    this.lastClear = number;
  }

  /** Finishes at once the emptying that a change of rules began. */
  async clearStale(): Promise<void> {
    await this.ask("clear", "stale");
  }

  async search(job: SearchJob, options: RequestOptions<"search">): Promise<SearchReport> {
    const reports = await this.ask("search", job, options);
    const working = job.freshHashBytes ? reports.slice(0, 1) : reports;
    return {
      ...working.reduce(betterOf),
      nodes: sum(working.map(({ nodes }) => nodes)),
      tableHits: sum(working.map(({ tableHits }) => tableHits)),
      timeMs: Math.max(...working.map(({ timeMs }) => timeMs)),
    };
  }

  async evaluate(job: EvaluateJob): Promise<number[]> {
    return (await this.ask("evaluate", job))[0] as number[];
  }

  async perft(job: PerftJob, options: RequestOptions<"perft">): Promise<PerftReport> {
    const reports = await this.ask("perft", job, options);
    return {
      counts: job.states.map((_, at) => sum(reports.map(({ counts }) => counts[at] ?? 0))),
      timeMs: Math.max(...reports.map(({ timeMs }) => timeMs)),
    };
  }
}
