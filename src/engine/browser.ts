// How an engine gets its workers outside Node.

import { openEngine } from "./engine.js";
import type { Engine, EngineOptions } from "./types.js";
import { DamaError } from "../errors.js";
import { workerSource } from "../data/assets.js";
import { folderAtUrl } from "../data/table-folder.js";

/** Bundlers know this form. It fails across origins, and under some development servers. */
function workerFromFile(): Worker {
  if (typeof Worker !== "function") {
    throw new DamaError("UNSUPPORTED_RUNTIME", "there is no Worker here; pass { worker: false }");
  }
  return new Worker(new URL("./browser-worker.js", import.meta.url), { type: "module" });
}

/** This fails only under a content security policy that forbids `blob:` workers. */
async function workerFromBlob(): Promise<Worker> {
  const code = new Blob([(await workerSource()).default], { type: "text/javascript" });
  const url = URL.createObjectURL(code);
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

/** Starts an engine, which thinks in a worker. One engine serves every variant and game. */
export async function createEngine(options?: EngineOptions): Promise<Engine> {
  try {
    return await openEngine(options, {
      workerMakers: [workerFromFile, workerFromBlob],
      folderAt: (place) => folderAtUrl(place, (globalThis.location as Location | undefined)?.href),
    });
  } catch (cause) {
    if (!(cause instanceof DamaError) || cause.code !== "ENGINE_FAILED") throw cause;
    const advice =
      typeof options?.worker === "function"
        ? "Your worker must run dama-engine/worker, from the page's origin"
        : "Allow blob: in the content security policy's worker-src, or serve dama-engine/worker " +
          "from the page's origin and pass { worker: () => new Worker(url) }";
    throw new DamaError(cause.code, `${cause.message}. ${advice}`, { cause });
  }
}
