// What an engine and its worker say to each other. One request is open at a time.

import type { ErrorCode } from "../errors.js";
import type { MemoryPlan, ThreadInfo } from "../wasm/jobs.js";
import type { SearchThread } from "../wasm/search-thread.js";

export interface Opening {
  hash: MemoryPlan;
  info: ThreadInfo;
  /** The leader sends the memory down each of these, and a helper awaits it on its one. */
  ports: MessagePort[];
}

/** But for the first, a request calls the thread's method of that name. */
type Requests = SearchThread & { open(opening: Opening): void };

type Loading = "keep" | "load" | "loadEndings" | "loadPatterns";
export type Kind = "open" | Loading | "clear" | "search" | "evaluate" | "perft";

/** What a request brings, what hears of its progress, and its answer. */
export type Body<K extends Kind> = Parameters<Requests[K]>[0];
export type OnProgress<K extends Kind> = Parameters<Requests[K]>[1];
export type Answer<K extends Kind> = Awaited<ReturnType<Requests[K]>>;

export type Request = {
  [K in Kind]: { kind: K; body: Body<K>; stopped: boolean; wantsProgress: boolean };
}[Kind];

export type ToWorker = Request | { kind: "stop" };

export type FromWorker =
  | { kind: "progress" | "answer"; body: unknown }
  | { kind: "error"; code: ErrorCode; message: string };
