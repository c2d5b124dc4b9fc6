// What the core imports from the host.

/** The rules in force. The build turns them into constants in each variant's own core. */
export declare const ruleBits: i32;
export declare const drawCountBits: i32;
export declare const kingMoveLimit: i32;
export declare const equalPiecesLimit: i32;

// Where the host has laid out this instance's memory. The build works out every global's
// first value once for each variant, so none may be computed from these.
export declare const workspaceAddress: usize;
export declare const hashAddress: usize;
export declare const patternAddress: usize;
export declare const solutionAddress: usize;
export declare const proofAddress: usize;
/** Which helper thread this instance is, from 1; 0 if it leads, or is alone. */
export declare const helperRank: i32;

/** Milliseconds, from any origin. */
export declare function now(): f64;

/**
 * Asks whether to stop. The host may suspend the whole call stack inside this
 * call to read its messages, and resume it later; the core cannot tell.
 */
export declare function shouldStop(): bool;

/** Says that the first `count` lines are a result, searched in full to `depth`. */
export declare function publishLines(count: i32, depth: i32): void;

/** Asks whether the next subtree of a count is this thread's. Exactly one thread is told yes. */
export declare function claimSubtree(): bool;
