// What happens when the command cannot write.

import { EXIT } from "./flags.js";

export function watchOutput(): void {
  // A reader that has had enough, such as `head`, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
    process.exit(EXIT.ok);
  });
}
