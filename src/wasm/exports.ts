// What `assembly/index.ts` exports. A `bool` comes back as 0 or 1.

import type { Match, Side } from "../../assembly/contract.js";
import type { Refusal } from "../../assembly/refusals.js";

export interface CoreExports {
  attachWorkspace(address: number, rank: number): void;
  helperTable(): number;

  stateAddress(slot: number): number;
  selectState(slot: number): void;
  clearBoard(toMove: Side): void;
  placePiece(index: number, piece: number): void;
  pieceAt(index: number): number;
  clearKingStreaks(): void;
  kingStreakAt(index: number): number;
  setKingStreak(index: number, moves: number): void;
  repeatablePlies(): number;
  outcome(): number;

  listLegalMoves(): number;
  takeOverflow(): number;
  moveFrom(move: number): number;
  moveTo(move: number): number;
  victimCount(move: number): number;
  previewMove(move: number): number;

  clearWaypoints(): void;
  addWaypoint(index: number): void;
  traceRoutes(move: number, how: Match, most: number): number;
  routesAddress(): number;
  refusal(from: number, to: number): Refusal;

  attachCounts(address: number, bytes: number, shared: boolean): void;
  perft(depth: number, keepDuplicates: boolean, threads: number): number;
  perftProgress(): number;

  netAddress(): number;
  netBytes(): number;
  unpackNet(): number;
  resetAccumulators(): void;
  evaluation(): number;

  attachHash(address: number, bytes: number): void;
  forget(): void;
  clearRootMoves(): void;
  allowRootMove(move: number): void;
  setVariety(seed: number, bias: number, oversightPercent: number): void;
  setLimits(timeMs: number, nodes: number): void;
  setClock(remainingMs: number, incrementMs: number, movesToGo: number): void;
  search(depth: number, lines: number): void;
  nodesSearched(): number;
  rootLinesAddress(): number;

  // Binaryen's Asyncify pass adds the four after this one.
  openSuspendArea(): number;
  asyncify_start_unwind(area: number): void;
  asyncify_stop_unwind(): void;
  asyncify_start_rewind(area: number): void;
  asyncify_stop_rewind(): void;
}
