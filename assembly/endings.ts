// What the core imports from the module for endings. The host passes each call on to
// `tables/index.ts`, which says what they do.

import { Move } from "./board/move";
import { State } from "./board/state";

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
