import type { Variant } from "../../src/types.js";

/** They get the most training, and the largest files. */
export const MAIN_VARIANTS: readonly Variant[] = ["english", "international", "russian"];
