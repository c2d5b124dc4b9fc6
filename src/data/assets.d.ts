// The build writes this module, and one of text beside it for each file, so that a page
// loads only those that it plays with, and a bundler needs no plug-in. Node's build has
// `node-assets.ts` in front of it.

type Asset<Contents> = () => Promise<{ default: Contents }>;

/** By the file's name. `load.ts` has the encodings of text. In workerd, WebAssembly comes compiled. */
export declare const files: Partial<
  Record<string, Asset<string | Uint8Array<ArrayBuffer> | WebAssembly.Module>>
>;
/** The browser worker's code. */
export declare const workerSource: Asset<string>;
