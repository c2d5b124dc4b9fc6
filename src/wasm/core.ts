// An instance of the core on its memory. Only this file knows the loader.

import { instantiate } from "@assemblyscript/loader";
import {
  MAX_JUMPS,
  MAX_MOVES,
  PATTERN_FILE_BYTES,
  Request,
  STATE_BYTES,
} from "../../assembly/contract.js";
import { invalidData } from "../data/format.js";
import { DamaError } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import { type EndingHooks, forwardTo } from "./endings.js";
import type { Exports as CoreExports } from "./generated/core.js";
import type { SearchJob, State } from "./jobs.js";
import { type Layout, proofBytesFor, solutionBytesFor } from "./layout.js";

/** What a running search or count asks of the host. */
export interface Hooks extends EndingHooks {
  shouldStop(): boolean;
  publishLines(count: number, depth: number): void;
  claimSubtree(): boolean;
  /** In place of the real time. */
  now?(): number;
}

export const NO_HOOKS: Hooks = {
  shouldStop: () => false,
  publishLines: () => undefined,
  claimSubtree: () => true,
  ...forwardTo(() => undefined),
};

export function ruleImports({
  rules,
  drawCounts,
  kingMoveLimit,
  equalPiecesLimit,
}: Ruleset): Record<string, number> {
  return { ruleBits: rules, drawCountBits: drawCounts, kingMoveLimit, equalPiecesLimit };
}

/** Where an instance works. `rank` is 0, except in a helper thread. */
export interface Place {
  memory: WebAssembly.Memory;
  layout: Layout;
  rank?: number;
}

export async function instantiateAt<Exports>(
  module: WebAssembly.Module,
  ruleset: Ruleset,
  { memory, layout, rank = 0 }: Place,
  hooks?: Hooks,
): Promise<Exports> {
  const host = {
    ...ruleImports(ruleset),
    workspaceAddress: layout.workspaces[rank] as number,
    hashAddress: layout.hash,
    patternAddress: layout.patterns,
    solutionAddress: layout.solution,
    proofAddress: layout.proofs,
    helperRank: rank,
    now: (): number => performance.now(),
    ...hooks,
  };
  // The loader's wrappers serve optional arguments, which no export has.
  const { instance } = await instantiate(module, { env: { memory }, host, endings: host });
  return instance.exports as Exports;
}

export class Core<Exports extends CoreExports = CoreExports> {
  /** The memory never grows, so this view stays good. */
  readonly bytes: Uint8Array;
  /** The address of the first state. */
  private readonly stateStack: number;

  private constructor(
    readonly exports: Exports,
    memory: WebAssembly.Memory,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    this.stateStack = exports.stateAddress(0);
  }

  static async create<Exports extends CoreExports = CoreExports>(
    module: WebAssembly.Module,
    ruleset: Ruleset,
    place: Place,
    hooks: Hooks = NO_HOOKS,
  ): Promise<Core<Exports>> {
    return new Core(await instantiateAt<Exports>(module, ruleset, place, hooks), place.memory);
  }

  /** Makes the last of these states the current one, with the others as its past. */
  writeStates(states: readonly State[]): void {
    states.forEach((state, slot) => {
      this.writeState(state, slot);
    });
  }

  /** Makes a state the current one. */
  writeState(state: State, slot = 0): void {
    this.bytes.set(state, this.stateStack + slot * STATE_BYTES);
    this.exports.selectState(slot);
  }

  readState(slot: number): State {
    // At this size, a loop is quicker than `slice`.
    const state = new Uint8Array(STATE_BYTES);
    const { bytes } = this;
    const address = this.stateStack + slot * STATE_BYTES;
    for (let at = 0; at < STATE_BYTES; at++) state[at] = bytes[address + at] as number;
    return state;
  }

  /** Takes the contents of a net's file. */
  writeNet(net: Uint8Array): void {
    if (net.length !== this.exports.netBytes())
      throw invalidData("the net", "its width is not this build's");
    this.bytes.set(net, this.exports.netFileAddress());
    this.exports.unpackNet();
  }

  /** The net with which the contents of a file of patterns start. */
  netIn(patterns: Uint8Array): Uint8Array {
    return patterns.slice(0, this.exports.netBytes());
  }

  /** Takes the rest of those contents. Their net is to be written after them. */
  writePatterns(patterns: Uint8Array): void {
    const weights = patterns.subarray(this.exports.netBytes());
    this.bytes.set(weights.subarray(0, PATTERN_FILE_BYTES), this.exports.patternFileAddress());
    if (weights.length !== this.exports.patternFileBytes())
      throw invalidData("the patterns", "their shape is not this build's");
    this.exports.unpackPatterns();
  }

  /** Writes all that the next search is to know. */
  writeRequest(job: SearchJob, hashBytes: number, threads = 1): void {
    const { clock, variety, rootMoves } = job;
    const fields: Record<Exclude<Request, Request.Length>, number> = {
      [Request.Depth]: job.depth,
      [Request.Lines]: job.lines,
      [Request.RootMoves]: rootMoves.length,
      [Request.TimeMs]: job.timeMs,
      [Request.Nodes]: job.nodes,
      [Request.SoftNodes]: job.nodes,
      [Request.ClockMs]: clock?.remainingMs ?? Infinity,
      [Request.IncrementMs]: clock?.incrementMs ?? 0,
      [Request.MovesToGo]: clock?.movesToGo ?? 0,
      [Request.Seed]: variety?.seed ?? 0,
      [Request.Bias]: variety?.bias ?? 0,
      [Request.OversightPercent]: variety?.oversightPercent ?? 0,
      [Request.HashBytes]: hashBytes,
      [Request.Threads]: threads,
      [Request.TablePieces]: job.tablePieces ?? 0,
      [Request.SolutionBytes]: job.maySolve ? solutionBytesFor(hashBytes) : 0,
      [Request.ProofBytes]: job.mayProve ? proofBytesFor(hashBytes) : 0,
    };
    const request = new Float64Array(
      this.bytes.buffer,
      this.exports.requestAddress(),
      Request.Length,
    );
    request.set(Object.values(fields));
    new Uint16Array(request.buffer, request.byteOffset + request.byteLength).set(rootMoves);
    this.writeStates(job.states);
  }

  /** Throws if the core has had to leave a move out. */
  checkOverflow(): void {
    if (!this.exports.takeOverflow()) return;
    const message = `the limits are ${MAX_MOVES} moves, and ${MAX_JUMPS} jumps to find one piece's`;
    throw new DamaError("LIMIT_EXCEEDED", `a position has too many ways to capture: ${message}`);
  }
}
