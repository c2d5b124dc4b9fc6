// What happens when the command cannot write.

import { fstatSync, writeFileSync } from "node:fs";
import { EXIT } from "../flags/flags.js";

export function watchOutput(): void {
  const { stdout, stderr } = process;
  // Node writes to a file once, and does not see that a full disk took only part.
  if (fstatSync(stdout.fd).isFile()) {
    stdout._write = (chunk: Buffer, _encoding, done) => {
      try {
        writeFileSync(stdout.fd, chunk);
      } catch (error) {
        done(error as Error);
        return;
      }
      done();
    };
  }
  stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader that has had enough, such as `head`, is no failure.
    if (error.code === "EPIPE") process.exit();
    console.error(`dama: cannot write to standard output: ${error.message}`);
    process.exit(EXIT.badInput);
  });
  // Messages that nobody can read are no reason to give up the work.
  stderr.on("error", () => undefined);
}

/** Resolves when the text has gone, so that a slow reader does not fill memory. */
export function print(text: string): Promise<void> {
  return new Promise((resolve) => {
    process.stdout.write(text, (error) => {
      // After an error, `watchOutput` ends the process.
      if (!error) resolve();
    });
  });
}
