import { readOrRefuse } from "../../scripts/lib/package-copy.js";
import { DamaError, messageOf } from "../../src/errors.js";

export function readJson(file: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(readOrRefuse(file)));
  } catch (error) {
    if (error instanceof DamaError) throw error;
    throw new DamaError("INVALID_OPTION", `cannot read ${file} as JSON: ${messageOf(error)}`);
  }
}
