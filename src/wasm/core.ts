// An instance of the core on its memory. Only this file knows the loader.

import { instantiate } from "@assemblyscript/loader";
import {
  HELPER_TABLE_BYTES,
  MAX_JUMPS,
  MAX_MOVES,
  SHARED_BYTES,
  STATE_BYTES,
  WORKSPACE_BYTES,
} from "../../assembly/contract.js";
import { DamaError, messageOf } from "../errors.js";
import type { Ruleset } from "../house-rules.js";
import type { CoreExports } from "./exports.js";

/** A position with its draw counts, as the core wrote it. It is never changed. */
export type State = Uint8Array;

/** What a running search or count asks of the host. */
export interface Hooks {
  shouldStop(): boolean;
  publishLines(count: number, depth: number): void;
  claimSubtree(): boolean;
}

const PAGE_BYTES = 65536;
/** Where the core's own memory ends, and the hash table or a trainer's data may start. */
export const CORE_BYTES = SHARED_BYTES + WORKSPACE_BYTES;
const NO_HOOKS: Hooks = {
  shouldStop: () => false,
  publishLines: () => undefined,
  claimSubtree: () => true,
};

/** Where the hash table starts, which is also where one more thread's workspace would. */
export function tableAddress(threads: number): number {
  return CORE_BYTES + (threads - 1) * (WORKSPACE_BYTES + HELPER_TABLE_BYTES);
}

export function createMemory(extraBytes: number, shared = false): WebAssembly.Memory {
  const pages = Math.ceil((CORE_BYTES + extraBytes) / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: pages, maximum: pages, shared });
  } catch (error) {
    const megabytes = Math.round((CORE_BYTES + extraBytes) / 2 ** 20);
    const message = `cannot allocate ${megabytes} MB for the engine and its hash table (hashMb)`;
    throw new DamaError("LIMIT_EXCEEDED", `${message}: ${messageOf(error)}`, { cause: error });
  }
}

export class Core<Exports extends CoreExports = CoreExports> {
  /** The memory never grows, so this view stays good. */
  readonly bytes: Uint8Array;
  /** The address of the first state. */
  private readonly trail: number;

  private constructor(
    readonly exports: Exports,
    memory: WebAssembly.Memory,
    rank: number,
  ) {
    this.bytes = new Uint8Array(memory.buffer);
    exports.attachWorkspace(rank ? tableAddress(rank) : SHARED_BYTES, rank);
    this.trail = exports.stateAddress(0);
  }

  /** `rank` is 0, except in a helper thread. */
  static async create<Exports extends CoreExports = CoreExports>(
    module: WebAssembly.Module,
    ruleset: Ruleset,
    memory: WebAssembly.Memory,
    hooks: Hooks = NO_HOOKS,
    rank = 0,
  ): Promise<Core<Exports>> {
    const host = {
      ruleBits: ruleset.rules,
      drawCountBits: ruleset.drawCounts,
      kingMoveLimit: ruleset.kingMoveLimit,
      equalPiecesLimit: ruleset.equalPiecesLimit,
      now: (): number => performance.now(),
      ...hooks,
    };
    // The loader's wrappers serve optional arguments, which no export has.
    const { instance } = await instantiate(module, { env: { memory }, host });
    return new Core(instance.exports as unknown as Exports, memory, rank);
  }

  /** Makes the last of these states the current one, with the others as its past. */
  writeStates(states: readonly State[]): void {
    states.forEach((state, slot) => {
      this.writeState(state, slot);
    });
  }

  /** Makes a state the current one. */
  writeState(state: State, slot = 0): void {
    this.bytes.set(state, this.trail + slot * STATE_BYTES);
    this.exports.selectState(slot);
  }

  readState(slot: number): State {
    // At this size, a loop is quicker than `slice`.
    const state = new Uint8Array(STATE_BYTES);
    const { bytes } = this;
    const address = this.trail + slot * STATE_BYTES;
    for (let at = 0; at < STATE_BYTES; at++) state[at] = bytes[address + at] as number;
    return state;
  }

  writeNet(net: Uint8Array): void {
    const fits = net.length === this.exports.netBytes();
    if (fits) this.bytes.set(net, this.exports.netAddress());
    if (!fits || !this.exports.unpackNet()) {
      const message = `a net of ${net.length} bytes is not one for this board and build`;
      throw new DamaError("ENGINE_FAILED", message);
    }
    this.exports.resetAccumulators();
  }

  /** Throws if the core has had to leave a move out. */
  checkOverflow(): void {
    if (!this.exports.takeOverflow()) return;
    const message = `the limits are ${MAX_MOVES} moves, and ${MAX_JUMPS} jumps to find one piece's`;
    throw new DamaError("LIMIT_EXCEEDED", `a position has too many ways to capture: ${message}`);
  }
}
