// The build writes this file from assembly/.

export interface Exports {
  countResults: (index: number, side: number, counts: number) => void;
  countWrongValues: (index: number, packed: number) => number;
  endingBytes: (index: number) => number;
  endingMaterial: (index: number) => number;
  forgetSolution: () => void;
  listEndings: (pieces: number) => number;
  openTables: (file: number, cache: number, cacheBytes: number) => void;
  packEnding: (index: number, scratch: number) => number;
  placeEnding: (index: number, address: number) => void;
  probeTables: (state: number, list: number, mostPieces: number) => number;
  reachableBytes: (root: number, scope: number) => number;
  scratchBytes: (index: number) => number;
  setBytes: (pieces: number) => number;
  solutionPositions: (root: number, wanted: number, bytes: number) => number;
  solutionScope: (root: number) => number;
  solveMore: (effort: number) => number;
  solveSome: (effort: number, state: number, list: number) => number;
  solvedDistance: (state: number, list: number) => number;
  solvedResult: (state: number, list: number) => number;
  startSolution: (root: number, wanted: number, address: number) => void;
  startSolving: (index: number, scratch: number) => void;
}
