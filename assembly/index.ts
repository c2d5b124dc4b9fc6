// The core's exports: numbers in, numbers out.

import { Far, Near } from "./board/side";
import { Side } from "./contract";
import { evaluate } from "./eval/evaluate";
import { current } from "./game";
import { Score } from "./search/score";

export { openSuspendArea } from "./memory";
export {
  clearBoard,
  clearKingStreaks,
  hashKey,
  kingStreakAt,
  listLegalMoves,
  moveFrom,
  moveTo,
  outcome,
  pieceAt,
  placePiece,
  previewMove,
  refusal,
  repeatablePlies,
  selectState,
  setKingStreak,
  stateAddress,
  traceRoutes,
  victimCount,
} from "./game";
export { takeOverflow } from "./movegen/effort";
export { addWaypoint, clearWaypoints, routesAddress } from "./movegen/tracer";
export { attachCounts } from "./perft/table";
export { perft, perftProgress } from "./perft/tree";
export { resetAccumulators } from "./eval/accumulator";
export { netBytes, netFileAddress, unpackNet } from "./eval/net-file";
export { patternFileAddress, patternFileBytes, unpackPatterns } from "./eval/pattern-file";
export { forget, quietScore, search } from "./search/deepening";
export { nodesSearched } from "./search/limits";
export { rootLinesAddress } from "./search/line";
export { requestAddress, tableHits } from "./search/thread";

/** The evaluation of the current state, with no search. */
export function evaluation(): Score {
  const state = current();
  return state.side == Side.Near
    ? evaluate<Near>(state.own, state.enemy, state.kings)
    : evaluate<Far>(state.own, state.enemy, state.kings);
}
