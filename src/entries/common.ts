// What the package exports on every runtime, beside `createEngine`.

export type { BrokenRule } from "../breaches.js";
export * from "../engine/types.js";
export { DamaError, type ErrorCode, type IllegalMoveReason } from "../errors.js";
export { createGame, type Game } from "../game/game.js";
export { VARIANTS } from "../notation/squares.js";
export * from "../types.js";
