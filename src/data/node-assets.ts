// Node reads the package's files from disk, which is several times quicker than importing them.

import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { files as modules } from "./assets.js";
import { isInBase64 } from "./byte-text.js";

export { workerSource } from "./assets.js";

const [OPENING, CLOSING] = ["export default ", ";\n"];

function read(name: string): Uint8Array<ArrayBuffer> | string {
  const folder = join(dirname(fileURLToPath(import.meta.url)), "assets");
  if (name.endsWith(".wasm")) return readFileSync(join(folder, name));
  const text = readFileSync(join(folder, `${name.replace(".", "-")}.js`), "latin1");
  if (!text.startsWith(OPENING)) throw new Error("it is not as the build wrote it");
  const literal = text.slice(OPENING.length, -CLOSING.length);
  return isInBase64(name)
    ? Buffer.from(literal.slice(1, -1), "base64")
    : (JSON.parse(literal) as string);
}

export const files: typeof modules = {};
for (const [name, load] of Object.entries(modules)) {
  files[name] = async () => {
    try {
      return { default: read(name) };
    } catch (error) {
      // A bundled server has left the folder behind, and has the modules.
      return load?.() ?? Promise.reject(error);
    }
  };
}
