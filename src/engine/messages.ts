// What an engine and its worker say to each other. One request is open at a time.

import type { ErrorCode } from "../errors.js";
import type {
  Endings,
  EvaluateJob,
  PerftJob,
  PerftReport,
  Program,
  SearchJob,
  SearchReport,
  ThreadInfo,
  MemoryPlan,
} from "../wasm/jobs.js";

export interface Opening {
  hash: MemoryPlan;
  info: ThreadInfo;
  /** The leader sends the memory down each of these, and a helper awaits it on its one. */
  ports: MessagePort[];
}

/** A file's place among those that the worker was told to keep. */
export type Kept = number;

/** For each kind of request: what it brings, what it reports as it goes, and its answer. */
export interface Requests {
  open: { body: Opening; progress: never; answer: null };
  keep: { body: Uint8Array; progress: never; answer: null };
  load: { body: Omit<Program, "net"> & { net: Kept }; progress: never; answer: null };
  loadEndings: { body: Endings & { kept?: Kept }; progress: never; answer: null };
  loadPatterns: { body: Kept; progress: never; answer: null };
  clear: { body: "all" | "stale"; progress: never; answer: null };
  search: { body: SearchJob; progress: SearchReport; answer: SearchReport };
  evaluate: { body: EvaluateJob; progress: never; answer: number[] };
  perft: { body: PerftJob; progress: number; answer: PerftReport };
}

export type Kind = keyof Requests;

export type Request = {
  [K in Kind]: { kind: K; body: Requests[K]["body"]; stopped: boolean; wantsProgress: boolean };
}[Kind];

export type ToWorker = Request | { kind: "stop" };

export type FromWorker =
  | { kind: "progress" | "answer"; body: unknown }
  | { kind: "error"; code: ErrorCode; message: string };
