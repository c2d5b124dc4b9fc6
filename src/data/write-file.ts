// Writing a user's files, on a disk that may be full.

import { fstatSync, ftruncateSync, writeFileSync } from "node:fs";
import { DamaError, messageOf } from "../errors.js";

/** The system's own error for a full disk does not say which file it was. */
export function writing<T>(file: string, work: () => T): T {
  try {
    return work();
  } catch (cause) {
    const message = `cannot write ${JSON.stringify(file)}: ${messageOf(cause)}`;
    throw new DamaError("INVALID_OPTION", message, { cause });
  }
}

export function writeFile(file: string, contents: Uint8Array | string): void {
  writing(file, () => {
    writeFileSync(file, contents);
  });
}

/** All of the text, or none of it: half a game would read as a shorter one. */
export function appendWhole(fd: number, text: string): void {
  const old = fstatSync(fd);
  try {
    writeFileSync(fd, text);
  } catch (error) {
    if (old.isFile()) ftruncateSync(fd, old.size);
    throw error;
  }
}
