// Fetches what the package ships apart from its JavaScript: WebAssembly modules, and files of data.

import { DamaError, messageOf } from "../errors.js";
import { files } from "./assets.js";
import { contentsOf, type DataLabel, invalidData } from "./format.js";
import { fromLetters, isInBase64 } from "./byte-text.js";

type Bytes = Uint8Array<ArrayBuffer>;

function fromBase64(base64: string): Bytes {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** Loads each key once. A failure is forgotten, since the network may come back. */
export function cached<Key, Rest extends unknown[], Value>(
  load: (key: Key, ...rest: Rest) => Promise<Value>,
): (key: Key, ...rest: Rest) => Promise<Value> {
  const cache = new Map<Key, Promise<Value>>();
  return (key, ...rest) => {
    let value = cache.get(key);
    if (!value) {
      value = load(key, ...rest);
      cache.set(key, value);
      value.catch(() => cache.delete(key));
    }
    return value;
  };
}

export const hasFile = (name: string): boolean => name in files;

/** Only a `.wasm` file can come as a module. */
export async function loadFile(name: string): Promise<Bytes | WebAssembly.Module> {
  let file: string | WebAssembly.Module;
  try {
    const load = files[name];
    if (!load) throw new Error("this build does not have it");
    file = (await load()).default;
  } catch (cause) {
    throw new DamaError("ENGINE_FAILED", `cannot load ${name}: ${messageOf(cause)}`, { cause });
  }
  if (typeof file !== "string") return file;
  try {
    return (isInBase64(name) ? fromBase64 : fromLetters)(file);
  } catch (cause) {
    throw invalidData(name, "it is damaged", cause);
  }
}

/** The contents of one of the package's own files of data. */
export const loadData = cached(async (name: string, label: DataLabel) =>
  contentsOf(name, (await loadFile(name)) as Bytes, label),
);
