import { writeFileSync } from "node:fs";
import { DamaError, messageOf } from "../errors.js";

/** The system's own error for a full disk does not say which file it was. */
export function writeFile(file: string, contents: Uint8Array | string): void {
  try {
    writeFileSync(file, contents);
  } catch (cause) {
    throw new DamaError("INVALID_OPTION", `cannot write ${file}: ${messageOf(cause)}`, { cause });
  }
}
