// The exports of the module for endings, which loads apart from the core, and only when needed.

export {
  countResults,
  countWrongValues,
  endingBytes,
  endingMaterial,
  listEndings,
  packEnding,
  placeEnding,
  scratchBytes,
  setBytes,
  solveMore,
  startSolving,
} from "./generator";
export { openTables, probeTables } from "./probe";
export {
  forgetSolution,
  solutionPositions,
  solutionScope,
  solvedDistance,
  solvedResult,
  solveSome,
  startSolution,
} from "./solution";
export { reachableBytes } from "./reachable";
