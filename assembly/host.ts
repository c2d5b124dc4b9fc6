// Everything that the core imports.

import { Move } from "./board/move";
import { State } from "./board/state";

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

// The host passes these on to the module for endings, `tables/index.ts`, which says what they do.
export declare function useValues(mostPieces: i32, withSolution: bool): void;
export declare function valueOf(state: State, list: Move): i32;
export declare function solutionCovers(root: State): bool;
export declare function solutionPositions(root: State, bytes: f64): f64;
export declare function startSolution(root: State, anyPlacing: bool, address: usize): void;
export declare function solveSome(effort: i32, state: State, list: Move): i32;
export declare function solvedDistance(state: State): i32;
export declare function openProofs(address: usize, bytes: usize): void;
export declare function makeRoomForProofs(): void;
export declare function allowProofs(effort: f64): void;
export declare function startProof(state: State, list: Move, value: i32, quickest: bool): i32;
export declare function proveSome(): i32;
export declare function solveForMove(child: State, list: Move): i32;
export declare function distanceOfMove(child: State): i32;
