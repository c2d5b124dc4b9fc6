// `dama-engine/worker`, outside Node.

import type { ToWorker } from "../engine/messages.js";
import { serve } from "../engine/serve.js";

const receive = serve((message) => {
  postMessage(message);
});

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  receive(event.data);
});
