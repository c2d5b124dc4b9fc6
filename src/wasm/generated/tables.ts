// The build writes this file from assembly/.

export interface Exports {
  allowProofs: (effort: number) => void;
  countResults: (index: number, side: number, counts: number) => void;
  countWrongValues: (index: number, packed: number) => number;
  distanceOfMove: (child: number) => number;
  endingBytes: (index: number) => number;
  endingMaterial: (index: number) => number;
  forgetProofs: () => void;
  forgetSolution: () => void;
  listEndings: (pieces: number) => number;
  longestZeroing: () => number;
  makeRoomForProofs: () => void;
  openProofs: (address: number, bytes: number) => void;
  openTables: (file: number, cache: number, cacheBytes: number) => void;
  packEnding: (index: number, scratch: number) => number;
  placeEnding: (index: number, address: number) => void;
  probeTables: (state: number, list: number, mostPieces: number) => number;
  proveSome: () => number;
  reachableBytes: (root: number, anyPlacing: boolean) => number;
  scratchBytes: (index: number) => number;
  setBytes: (pieces: number) => number;
  solutionCovers: (root: number) => 0 | 1;
  solutionPositions: (root: number, bytes: number) => number;
  solveForMove: (child: number, list: number) => number;
  solveMore: (effort: number) => number;
  solveSome: (effort: number, state: number, list: number) => number;
  solvedDistance: (state: number) => number;
  startProof: (state: number, list: number, value: number, quickest: boolean) => number;
  startSolution: (root: number, anyPlacing: boolean, address: number) => void;
  startSolving: (index: number, scratch: number) => void;
  useValues: (mostPieces: number, withSolution: boolean) => void;
  valueOf: (state: number, list: number) => number;
}
