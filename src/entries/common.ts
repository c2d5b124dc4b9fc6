// What the package exports on every runtime, beside `createEngine`.

export type {
  Engine,
  EngineOptions,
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
  HouseRules,
  Move,
  Outcome,
  OutcomeReason,
  Piece,
  Setup,
  Square,
  Variant,
  VariantInfo,
} from "../types.js";
