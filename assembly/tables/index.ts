// The exports of the module for endings, which loads apart from the core, and only when needed.

export {
  countResults,
  countWrongValues,
  endingBytes,
  endingMaterial,
  listEndings,
  longestZeroing,
  packEnding,
  placeEnding,
  scratchBytes,
  setBytes,
  solveMore,
  startSolving,
} from "./generator";
export { useValues, valueOf } from "./distance";
export { openTables, probeTables } from "./probe";
export {
  allowProofs,
  distanceOfMove,
  forgetProofs,
  makeRoomForProofs,
  openProofs,
  proveSome,
  solveForMove,
  startProof,
} from "./prover";
export { reachableBytes } from "./reachable";
export {
  forgetSolution,
  solutionCovers,
  solutionPositions,
  solvedDistance,
  solveSome,
  startSolution,
} from "./solution";
