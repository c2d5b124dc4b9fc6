// Writes each module and each file of data as a module of text, which `src/data/load.ts` reads.
// WebAssembly is also written as it is, for the runtimes that can take it so.

import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

function toNibbles(bytes: Uint8Array): string {
  const letters = Array.from(bytes).flatMap((byte) => [64 + (byte >> 4), 64 + (byte & 15)]);
  return Buffer.from(letters).toString("latin1");
}

/** Writes a module whose default export is some text, and returns the code that imports it lazily. */
function writeText(out: string, name: string, text: string): string {
  const file = `${name.replace(".", "-")}.js`;
  mkdirSync(join(out, "assets"), { recursive: true });
  writeFileSync(join(out, "assets", file), `export default ${JSON.stringify(text)};\n`);
  return `() => import("./${file}")`;
}

export function writeAsset(out: string, name: string, bytes: Uint8Array): string {
  if (!name.endsWith(".wasm")) return writeText(out, name, Buffer.from(bytes).toString("base64"));
  const load = writeText(out, name, toNibbles(bytes));
  writeFileSync(join(out, "assets", name), bytes);
  return load;
}

/** `files` are by name. */
export function writeAssets(
  out: string,
  files: Map<string, Uint8Array>,
  workerSource: string,
): void {
  const lines = [
    "export const files = {",
    ...[...files].map(([name, bytes]) => `  "${name}": ${writeAsset(out, name, bytes)},`),
    "};",
    `export const workerSource = ${writeText(out, "worker-source", workerSource)};`,
  ];
  writeFileSync(join(out, "assets", "index.js"), `${lines.join("\n")}\n`);
}
