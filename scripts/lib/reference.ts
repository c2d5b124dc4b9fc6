// Reference data that is kept outside the project, and the tally of a check against it.

import { isDeepStrictEqual } from "node:util";
import { EXIT } from "../../src/cli/flags/flags.js";
import { DamaError } from "../../src/errors.js";
import { readOrRefuse } from "./package-copy.js";

/** A JSON list. A check of an empty one would pass whatever the engine did, so it is refused. */
export function readEntries<Entry>(file: string): Entry[] {
  const entries: unknown = JSON.parse(new TextDecoder().decode(readOrRefuse(file)));
  if (Array.isArray(entries) && entries.length) return entries as Entry[];
  throw new DamaError("INVALID_OPTION", `${file} has no entries`);
}

export interface Finding {
  what: string;
  found: unknown;
  expected: unknown;
}

export class Tally {
  private passed = 0;
  private failed = 0;

  judge({ what, found, expected }: Finding): void {
    const passes = isDeepStrictEqual(found, expected);
    this[passes ? "passed" : "failed"]++;
    console.log(
      passes ? `ok      ${what}` : `FAILED  ${what}: ${JSON.stringify({ found, expected })}`,
    );
  }

  /** Prints the totals, and returns the exit status. */
  close(name: string): number {
    console.log(`${name}: ${this.passed} passed, ${this.failed} failed`);
    return this.failed || !this.passed ? EXIT.failedCheck : EXIT.ok;
  }
}
