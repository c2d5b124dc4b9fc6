// The type of a module's exports, for the host, from the compiler's declarations.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** The host calls the exports with no wrapper, so a record is its address, and a `bool` comes back as 0 or 1. */
export function writeExportTypes(file: string, declarations: string): void {
  const members = [...declarations.matchAll(/^ +export function (\w+)(\(.*\)): (\w+);/gm)].map(
    ([, name, parameters, result]) =>
      `  ${name}: ${parameters?.replace(/__Record\d+<\w+>/g, "number")} => ${result === "boolean" ? "0 | 1" : result};`,
  );
  const lines = [
    "// The build writes this file from assembly/.",
    "",
    "export interface Exports {",
    ...members.sort(),
    "}",
    "",
  ];
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, lines.join("\n"));
}
