// The one map of a memory, which is laid out as it is made and never grows:
//
//   | constants | net | each thread's workspace | hash table | patterns | their file |
//   | the ending being solved | proofs | endgame tables, packed | their cache |
//
// `assembly/memory.ts` has the map of a workspace.

import {
  NET_ADDRESS,
  NET_BYTES,
  PATTERN_FILE_BYTES,
  PATTERN_TABLE_BYTES,
  WORKSPACE_BYTES,
} from "../../assembly/contract.js";
import { DamaError, messageOf } from "../errors.js";

/** What a memory has to hold. A referee needs none of it. */
export interface Needs {
  net?: boolean;
  /** Room for the large part of the evaluation. */
  patterns?: boolean;
  threads?: number;
  hashBytes?: number;
  solves?: boolean;
  /** The largest file of tables. */
  tablesBytes?: number;
}

/** Addresses. */
export interface Layout {
  /** By the thread's rank. */
  workspaces: number[];
  hash: number;
  patterns: number;
  solution: number;
  proofs: number;
  tables: number;
  cache: number;
  /** The cache runs to here. */
  end: number;
}

const PAGE_BYTES = 65536;
/** The cache of unpacked blocks has this many times the room of the tables, up to a limit. */
const CACHE_SHARE = 20;
const MOST_CACHE_BYTES = 64 * 2 ** 20;

const MOST_SOLUTION_BYTES = 256 * 2 ** 20;
const LEAST_PROOF_BYTES = 24 * 2 ** 20;

/** The system gives these pages only once an ending is solved in them. */
export function solutionBytesFor(hashBytes: number): number {
  return Math.min(2 * hashBytes, MOST_SOLUTION_BYTES);
}

/** So it does these. The least is room for any ending of four pieces, or of five on 8x8. */
export function proofBytesFor(hashBytes: number): number {
  return Math.max(LEAST_PROOF_BYTES, Math.min(1.5 * hashBytes, MOST_SOLUTION_BYTES));
}

export function layOut({
  net: hasNet,
  patterns: hasPatterns,
  threads = 1,
  hashBytes = 0,
  solves,
  tablesBytes = 0,
}: Needs = {}): Layout {
  let end = NET_ADDRESS + (hasNet ? NET_BYTES : 0);
  const take = (bytes: number): number => (end += bytes) - bytes;
  const workspaces = Array.from({ length: threads }, () => take(WORKSPACE_BYTES));
  const hash = take(hashBytes);
  const patterns = take(hasPatterns ? PATTERN_TABLE_BYTES + PATTERN_FILE_BYTES : 0);
  const solution = take(solves ? solutionBytesFor(hashBytes) : 0);
  const proofs = take(solves ? proofBytesFor(hashBytes) : 0);
  const tables = take(Math.ceil(tablesBytes / PAGE_BYTES) * PAGE_BYTES);
  const cache = take(Math.min(CACHE_SHARE * tablesBytes, MOST_CACHE_BYTES));
  return { workspaces, hash, patterns, solution, proofs, tables, cache, end };
}

/** `extraBytes` follow the layout's end, for a tool's own data. */
export function createMemory(layout: Layout, extraBytes = 0): WebAssembly.Memory {
  const bytes = layout.end + extraBytes;
  const pages = Math.ceil(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({
      initial: pages,
      maximum: pages,
      shared: layout.workspaces.length > 1,
    });
  } catch (error) {
    const message = `cannot allocate ${Math.round(bytes / 2 ** 20)} MB for the engine and its hash table (hashMb)`;
    throw new DamaError("LIMIT_EXCEEDED", `${message}: ${messageOf(error)}`, { cause: error });
  }
}
