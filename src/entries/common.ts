// What the package exports on every runtime, beside `createEngine`.

export type { BrokenRule } from "../breaches.js";
export type {
  Engine,
  EngineOptions,
  EngineWorker,
  Evaluation,
  Line,
  PerftOptions,
  PerftResult,
  SearchOptions,
  SearchResult,
} from "../engine/types.js";
export { DamaError, type ErrorCode, type IllegalMoveReason } from "../errors.js";
export { createGame, type Game } from "../game/game.js";
export { VARIANTS } from "../notation/squares.js";
export type {
  Color,
  Continuations,
  HouseRules,
  Move,
  MoveEnds,
  MoveInput,
  Outcome,
  OutcomeReason,
  Piece,
  Setup,
  SetupInput,
  Square,
  Variant,
  VariantInfo,
  VariantInput,
} from "../types.js";
