// `dama-engine/worker`, in Node.

import { parentPort } from "node:worker_threads";
import { serve } from "../engine/serve.js";

parentPort?.on(
  "message",
  serve((message) => parentPort?.postMessage(message)),
);
