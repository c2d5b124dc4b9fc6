// The detector as npm installs it, for the build and for scripts that run from source.
// In the package, `wasm/load.ts` takes this file's place.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const detectorCode = (): Uint8Array<ArrayBuffer> =>
  readFileSync(
    createRequire(import.meta.url).resolve("chardetng-wasm/dist/chardetng_wasm_bg.wasm"),
  );

export const loadModule: (name: "chardetng") => Promise<WebAssembly.Module> = () =>
  WebAssembly.compile(detectorCode());
