// The worker's side of the messages.

import { DamaError, messageOf } from "../errors.js";
import { HASH_PART_BYTES } from "../wasm/jobs.js";
import { createEngineMemory, SearchThread } from "../wasm/search-thread.js";
import type { FromWorker, Opening, Request, ToWorker } from "./messages.js";

/** The helper closes its channel: Firefox loses a shared memory if the sender does. */
function memoryFor({ hash, info, ports }: Opening): Promise<WebAssembly.Memory> {
  return new Promise((resolve, reject) => {
    if (!info.rank) {
      const memory = createEngineMemory(hash, info.threads);
      for (const port of ports) port.postMessage(memory);
      resolve(memory);
      return;
    }
    for (const port of ports) {
      port.onmessage = ({ data }: MessageEvent<WebAssembly.Memory>): void => {
        port.close();
        resolve(data);
      };
      port.onmessageerror = (): void => {
        port.close();
        reject(
          new DamaError("UNSUPPORTED_RUNTIME", "workers cannot share memory; pass threads: 1"),
        );
      };
    }
  });
}

/** Returns the function that takes the engine's messages. */
export function serve(send: (message: FromWorker) => void): (message: ToWorker) => void {
  let thread: SearchThread | undefined;

  const sendProgress = (body: unknown): void => {
    send({ kind: "progress", body });
  };

  async function answer(request: Request): Promise<unknown> {
    if (request.kind === "open") {
      const { hash, info } = request.body;
      thread = new SearchThread(await memoryFor(request.body), hash, info);
      thread.touchPages(HASH_PART_BYTES);
    }
    if (!thread) throw new Error("the worker was not opened");
    thread.stopping = request.stopped;
    if (request.kind === "open") return null;
    return thread[request.kind](
      request.body as never,
      request.wantsProgress ? sendProgress : undefined,
    );
  }

  return (message) => {
    if (message.kind === "stop") {
      if (thread) thread.stopping = true;
      return;
    }
    answer(message).then(
      (body) => {
        send({ kind: "answer", body });
        // The first part is touched while the caller loads a variant.
        if (message.kind === "open") thread?.touchPages(0, HASH_PART_BYTES);
      },
      (error: unknown) => {
        const code = error instanceof DamaError ? error.code : "ENGINE_FAILED";
        send({ kind: "error", code, message: messageOf(error) });
      },
    );
  };
}
