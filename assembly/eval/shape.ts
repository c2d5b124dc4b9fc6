// What the evaluation is made of. `shape.json` has each board's values, which the build fills in.

/** The input buckets for positions with kings come first. The others have no rows for kings. */
export declare const KING_BUCKETS: i32;
export declare const INPUT_BUCKETS: i32;
/** Each phase's input bucket, a hexadecimal digit each, from the lowest: with kings, then without. */
export declare const INPUT_BUCKET_OF_PHASE: u64;

/** These windows come first, and the others lie on their side. */
export declare const UPRIGHT_WINDOWS: i32;
/** Each window's lower left corner, a hexadecimal digit each, from the lowest. */
export declare const FILE_OF_WINDOW: u64;
export declare const RANK_OF_WINDOW: u64;
/** The tables of patterns that show kings. */
export declare const KING_TABLES: i32;
/** The patterns' sum is shifted left by this much, to join the net's output. */
export declare const PATTERN_SHIFT: i32;
