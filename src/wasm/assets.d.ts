// The build writes this module, and one beside it for each core and each net, so
// that a page loads only those that it plays with.

import type { Build } from "../house-rules.js";
import type { Variant } from "../types.js";

/** In hexadecimal, which keeps repeats in the code alike, and so gzips a third smaller than base64. */
export declare const cores: Record<Build, () => Promise<{ default: string }>>;
/** In base64. */
export declare const nets: Record<Variant, () => Promise<{ default: string }>>;
/** The browser worker's code. */
export declare const workerSource: () => Promise<{ default: string }>;
