// Writes each module and each file of data as a module of text, which `src/data/load.ts` reads.
// WebAssembly is also written as it is, for the runtimes that can take it so.

import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { isInBase64, toLetters } from "../../src/data/byte-text.js";

const textOf = (name: string, bytes: Uint8Array): string =>
  isInBase64(name) ? Buffer.from(bytes).toString("base64") : toLetters(bytes);

/** What a page downloads for a file, gzipped. */
export const downloadBytes = (name: string, bytes: Uint8Array): number =>
  gzipSync(JSON.stringify(textOf(name, bytes))).length;

/** Writes a module whose default export is some text, and returns the code that imports it lazily. */
function writeText(out: string, name: string, text: string): string {
  const file = `${name.replace(".", "-")}.js`;
  mkdirSync(join(out, "assets"), { recursive: true });
  writeFileSync(join(out, "assets", file), `export default ${JSON.stringify(text)};\n`);
  return `() => import("./${file}")`;
}

function writeAsset(out: string, name: string, bytes: Uint8Array): string {
  const load = writeText(out, name, textOf(name, bytes));
  if (name.endsWith(".wasm")) writeFileSync(join(out, "assets", name), bytes);
  return load;
}

/** Gives a built package another file of data, or takes one away. */
export function replaceAsset(out: string, name: string, bytes?: Uint8Array): void {
  const list = join(out, "assets", "index.js");
  const [first, ...rest] = readFileSync(list, "utf8").split("\n");
  const own = bytes ? [`  "${name}": ${writeAsset(out, name, bytes)},`] : [];
  const others = rest.filter((line) => !line.includes(`"${name}":`));
  writeFileSync(list, [first, ...own, ...others].join("\n"));
}

/** `files` are by name. */
export function writeAssets(
  out: string,
  files: Map<string, Uint8Array>,
  workerSource: string,
): void {
  const loadWorker = writeText(out, "worker-source", workerSource);
  const writeList = (file: string, loaders: [name: string, load: string][]): void => {
    const lines = [
      "export const files = {",
      ...loaders.map(([name, load]) => `  "${name}": ${load},`),
      "};",
      `export const workerSource = ${loadWorker};`,
    ];
    writeFileSync(join(out, "assets", file), `${lines.join("\n")}\n`);
  };
  const loaders = [...files].map(([name, bytes]): [string, string] => [
    name,
    writeAsset(out, name, bytes),
  ]);
  writeList("index.js", loaders);
  // It compiles nothing at run time, and gives a `.wasm` import as a compiled module.
  writeList(
    "workerd.js",
    loaders.map(([name, load]) => [
      name,
      name.endsWith(".wasm") ? `() => import("./${name}")` : load,
    ]),
  );
}
