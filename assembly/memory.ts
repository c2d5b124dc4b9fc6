// The map of a workspace. `src/wasm/layout.ts` places the workspaces, the net and the tables.
//
// Instances may share a memory, so static data is never written, and whatever
// changes lives in a global or in the workspace that the host gave the instance.

import {
  CONSTANT_SLOT_BYTES,
  LINE_WORDS,
  MAX_GAME_PLIES,
  MAX_LINES,
  MAX_MOVES,
  MAX_PLY,
  MAX_ROUTES,
  MAX_TABLE_PIECES,
  NET_ROW_BYTES,
  Request,
  ROUTE_BYTES,
  STATE_BYTES,
  WORKSPACE_BYTES,
} from "./contract";
import { workspaceAddress } from "./host";

const KB: usize = 1024;

// Regions of a workspace: each starts where the one before it ends.
export const THREAD: usize = 0;
export const THREAD_BYTES: usize = 320;

export const ACCUMULATORS: usize = THREAD + THREAD_BYTES;
export const ACCUMULATORS_BYTES: usize = 16 * (64 + NET_ROW_BYTES);

export const EVAL_CACHE: usize = ACCUMULATORS + ACCUMULATORS_BYTES;
export const EVAL_CACHE_BYTES: usize = 128 * KB;

export const HISTORY: usize = EVAL_CACHE + EVAL_CACHE_BYTES;
export const HISTORY_BYTES: usize = 16 * KB;

/** Where the moves of a list that is being sorted will go. */
export const PLACES: usize = HISTORY + HISTORY_BYTES;
const PLACES_BYTES: usize = 64 * KB;

/** The route being walked, and the waypoints that it must meet. */
export const TRACER: usize = PLACES + PLACES_BYTES;

/** The states of the game, then those of the line being searched. */
export const STATE_STACK: usize = TRACER + KB;

/** The move lists of the line being searched, end to end. */
export const MOVE_STACK: usize = STATE_STACK + (MAX_GAME_PLIES + MAX_PLY + 16) * STATE_BYTES;
export const MOVE_STACK_BYTES: usize = 1536 * KB;

export const VISITED: usize = MOVE_STACK + MOVE_STACK_BYTES;
export const VISITED_BYTES: usize = 512 * KB;

/** The best line from each ply. */
export const PLY_LINES: usize = VISITED + VISITED_BYTES;

/** The best lines from the root. */
export const ROOT_LINES: usize = PLY_LINES + (MAX_PLY + 2) * LINE_WORDS * 2;

/** What the host asks of a search. The root's moves follow it. */
export const REQUEST: usize = (ROOT_LINES + MAX_LINES * LINE_WORDS * 2 + 7) & ~7;

/** The root's moves, as indexes into its list, best first. */
export const ROOT_ORDER: usize = REQUEST + Request.Length * 8;

/** The call stack, while the host has it suspended. */
const SUSPENDED: usize = ROOT_ORDER + MAX_MOVES * 2;
const SUSPENDED_BYTES: usize = 128 * KB;

export const ROUTES: usize = SUSPENDED + SUSPENDED_BYTES;

// The module for endings has the rest.
/** Room for the ways to choose from 0 to 64 things. */
export const BINOMIAL_ROW: i32 = 72;
export const BINOMIALS: usize = (ROUTES + MAX_ROUTES * ROUTE_BYTES + 63) & ~63;

/** The kings' squares, then two for each side's men. */
export const RANGES: usize = BINOMIALS + MAX_TABLE_PIECES * BINOMIAL_ROW * 4;
export const RANGE_BYTES: usize = 672;

/** A file's endings, and those that a search can reach. */
export const TABLEBASES: usize = RANGES + 5 * RANGE_BYTES;
export const TABLEBASE_BYTES: usize = 16 * KB;

/** Small records: two solvers, their row, a block's row, and a position turned round. */
export const SOLVER: usize = TABLEBASES + 2 * TABLEBASE_BYTES;
export const SOLVER_BYTES: usize = 64 + 256;
export const GROUP_SOLVER: usize = SOLVER + SOLVER_BYTES;
export const SOLVER_ROW: usize = GROUP_SOLVER + SOLVER_BYTES;
export const BLOCK_ROW: usize = SOLVER_ROW + 128;
export const SPARE_STATE: usize = BLOCK_ROW + 64;

/** The block that this thread last unpacked. */
export const OWN_BLOCK: usize = SPARE_STATE + STATE_BYTES;

const WORKSPACE_END: usize = OWN_BLOCK + 4 * KB;

assert(__data_end <= <usize>ASC_MEMORY_BASE + CONSTANT_SLOT_BYTES);
assert(WORKSPACE_END <= <usize>WORKSPACE_BYTES);

/** The address of a region in this instance's workspace. */
@inline
export function region(offset: usize): usize {
  return workspaceAddress + offset;
}

/** Empties the place for a suspended call stack. As Asyncify wants, it starts with its own bounds. */
export function openSuspendArea(): usize {
  const area = region(SUSPENDED);
  store<usize>(area, area + 8);
  store<usize>(area, area + SUSPENDED_BYTES, 4);
  return area;
}
