// The build writes this file from assembly/.

export interface Exports {
  addWaypoint: (index: number) => void;
  attachCounts: (address: number, bytes: number, shared: boolean) => void;
  clearBoard: (toMove: number) => void;
  clearKingStreaks: () => void;
  clearWaypoints: () => void;
  evaluation: () => number;
  forget: (hashBytes: number) => void;
  hashKey: () => number;
  kingStreakAt: (index: number) => number;
  listLegalMoves: () => number;
  moveFrom: (move: number) => number;
  moveTo: (move: number) => number;
  netBytes: () => number;
  netFileAddress: () => number;
  nodesSearched: () => number;
  openSuspendArea: () => number;
  outcome: () => number;
  patternFileAddress: () => number;
  patternFileBytes: () => number;
  perft: (depth: number, duplicatesKept: boolean, threads: number) => number;
  perftProgress: () => number;
  pieceAt: (index: number) => number;
  placePiece: (index: number, piece: number) => void;
  previewMove: (index: number) => 0 | 1;
  quietScore: () => number;
  refusal: (from: number, to: number) => number;
  repeatablePlies: () => number;
  requestAddress: () => number;
  resetAccumulators: () => void;
  rootLinesAddress: () => number;
  routesAddress: () => number;
  search: () => void;
  selectState: (slot: number) => void;
  setKingStreak: (index: number, moves: number) => void;
  stateAddress: (slot: number) => number;
  tableHits: () => number;
  takeOverflow: () => 0 | 1;
  traceRoutes: (index: number, how: number, most: number) => number;
  unpackNet: () => void;
  unpackPatterns: () => void;
  victimCount: (move: number) => number;
}
