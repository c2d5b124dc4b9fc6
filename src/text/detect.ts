// chardetng, Firefox's detector of encodings. Its own script needs a bundler that imports
// WebAssembly, so its module is loaded as the cores are, and called here.

import type * as Chardetng from "chardetng-wasm/dist/chardetng_wasm_bg.wasm";
import { loadModule } from "./installed.js";

/** The name of the encoding, as `TextDecoder` knows it. The last character may be cut short. */
export async function detect(bytes: Uint8Array): Promise<string> {
  // Only its objects throw, and none is made. An instance serves once, so nothing need be freed.
  const imports = { "./chardetng_wasm_bg.js": { __wbindgen_throw: () => undefined } };
  const instance = await WebAssembly.instantiate(await loadModule("chardetng"), imports);
  const wasm = instance.exports as unknown as typeof Chardetng;
  const [input, answer] = [wasm.__wbindgen_malloc(bytes.length), wasm.__wbindgen_malloc(8)];
  new Uint8Array(wasm.memory.buffer).set(bytes, input);
  wasm.detect(answer, input, bytes.length);
  const [at, length] = new Uint32Array(wasm.memory.buffer, answer, 2);
  return new TextDecoder().decode(new Uint8Array(wasm.memory.buffer, at, length));
}
