// One face for the three places where a search can run: a browser's worker,
// Node's, and the calling thread.

import { invalid } from "../checks.js";
import { DamaError } from "../errors.js";
import type { FromWorker, ToWorker } from "./messages.js";
import { serve } from "./serve.js";
import type { EngineWorker } from "./types.js";

export interface Listener {
  message: (message: FromWorker) => void;
  died(why: string): void;
}

export interface Link {
  send(message: ToWorker): void;
  /** Whether the worker keeps a Node process alive. */
  setBusy(busy: boolean): void;
  close(): Promise<void>;
}

interface NodeWorker extends EngineWorker {
  on(event: string, listener: (value: never) => void): void;
}

type AnyWorker = EngineWorker &
  Partial<NodeWorker & Pick<Worker, "addEventListener"> & { ref(): void; unref(): void }>;

/** A worker can serve only one link at a time. */
const linked = new WeakSet<EngineWorker>();

export function linkToWorker(given: EngineWorker | undefined, listener: Listener): Link {
  const worker: AnyWorker | undefined = given;
  if (worker && linked.has(worker)) {
    throw new DamaError("INVALID_OPTION", "the worker function must return a new Worker each time");
  }
  if (worker?.on) {
    worker.on("message", listener.message);
    worker.on("error", (error: Error) => {
      listener.died(error.message);
    });
    worker.on("exit", (status: number) => {
      listener.died(`it exited with status ${status}`);
    });
  } else if (worker?.addEventListener) {
    worker.addEventListener("message", (event) => {
      listener.message(event.data as FromWorker);
    });
    worker.addEventListener("messageerror", () => {
      listener.died("a message from it could not be read");
    });
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      listener.died(event.message || "its script did not load");
    });
  } else {
    throw invalid("what the worker function returns", "a Worker", given);
  }
  linked.add(worker);
  return {
    send: (message) => {
      const ports = message.kind === "open" ? message.body.ports : [];
      (worker as Pick<Worker, "postMessage">).postMessage(message, ports);
    },
    setBusy: (busy) => (busy ? worker.ref?.() : worker.unref?.()),
    close: async () => {
      linked.delete(worker);
      // A browser may let a terminated worker run on for seconds, so its search is stopped first.
      worker.postMessage({ kind: "stop" } satisfies ToWorker);
      await worker.terminate();
    },
  };
}

export function linkInThread(listener: Listener): Link {
  const send = serve(listener.message);
  return {
    send,
    setBusy: () => undefined,
    close: () => {
      send({ kind: "stop" });
      return Promise.resolve();
    },
  };
}
