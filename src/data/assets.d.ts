// The build writes this module, and one of text beside it for each file, so that a page
// loads only those that it plays with, and a bundler needs no plug-in.

type Asset = () => Promise<{ default: string }>;

/** By the file's name. `load.ts` has their encodings. */
export declare const files: Partial<Record<string, Asset>>;
/** The browser worker's code. */
export declare const workerSource: Asset;
