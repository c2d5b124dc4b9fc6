// Iterative deepening with aspiration windows. Each thread runs it by itself, and
// they help one another only through the hash table (Lazy SMP).

import { Move } from "../board/move";
import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { MAX_LINES, MAX_PLY, Request, Side, UNKNOWN } from "../contract";
import { useValues } from "../endings";
import { startCounts } from "../draw-counts";
import { clearEvalCache } from "../eval/cache";
import { netScales } from "../eval/net";
import { current, currentMoves, listLegalMoves, outcomeAt } from "../game";
import { helperRank, publishLines } from "../host";
import { overflowed } from "../movegen/effort";
import { hashOfRepeated, isOver } from "../outcome";
import { solveIfDue } from "./distances";
import { allowQuiescence, mayDeepen, noteBestMove, startLimits } from "./limits";
import { rootLine } from "./line";
import { ASPIRATION_MARGIN } from "./margins";
import { scoreOf } from "./node";
import { clearHistory } from "./ordering";
import { grantProofEffort, startProofs } from "./proofs";
import { quiesce } from "./quiescence";
import { searchRoot } from "./root";
import { Depth, hasDistance, INFINITE, isDecisive, isProven, pliesToEnd, Score } from "./score";
import { requested, resetThread, thread } from "./thread";
import { ageHash, clearHash, growRecentTable, openHash } from "./transposition";
import { startVariety } from "./variety";
import { judgeRoot, proveRootMoves } from "./verdicts";
import { completeLine } from "./whole-line";

const ASPIRATION_MIN_DEPTH: Depth = 4;
/** The part of a key's salt that nothing else uses. */
const REPETITION_SALT: i32 = 0x3fff_e000;
/** Keeps the two evaluations' scores apart. */
const PATTERN_SALT: i32 = 0x1000;

/** Forgets all that earlier searches learned in this much of the transposition table. */
export function forget(hashBytes: usize): void {
  clearHash(hashBytes);
  clearHistory();
  clearEvalCache();
}

/** Finds the line of one rank, widening the window until its score lies inside. */
function searchLine(state: State, end: Move, rank: i32, depth: Depth): void {
  let alpha = -INFINITE;
  let beta = INFINITE;
  let margin = max(ASPIRATION_MARGIN, 1);
  if (depth >= ASPIRATION_MIN_DEPTH) {
    const expected = <Score>rootLine(rank).score;
    if (isDecisive(expected)) margin = 1;
    alpha = expected - margin;
    beta = expected + margin;
  }
  while (true) {
    const score =
      state.side == Side.Near
        ? searchRoot<Near, Far>(state, currentMoves(), end, rank, alpha, beta, depth)
        : searchRoot<Far, Near>(state, currentMoves(), end, rank, alpha, beta, depth);
    if (thread().stopped || (score > alpha && score < beta)) return;
    // No window holds this score. It is from an entry that a 32-bit processor read in halves.
    if (abs(score) >= INFINITE) return;
    margin *= 2;
    if (score <= alpha) alpha = isDecisive(score - margin) ? -INFINITE : score - margin;
    else beta = isDecisive(score + margin) ? INFINITE : score + margin;
  }
}

/** Each helper leaves out every other depth, so that the threads do not walk in step. */
function skips(depth: Depth): bool {
  return helperRank > 0 && depth > 1 && (depth + helperRank) % 2 == 0;
}

/** Whether every line is decided within `depth` plies. */
function allEndWithin(lines: i32, depth: Depth): bool {
  const isSmallEnding = thread().rootResult != UNKNOWN || requested(Request.SolutionBytes) > 0;
  for (let rank = 0; rank < lines; rank++) {
    const line = rootLine(rank);
    if (line.isProvenDraw) continue;
    // With so few pieces, a win's length may still be found.
    if (isSmallEnding && !hasDistance(line.score)) return false;
    if (pliesToEnd(line.score) > depth) return false;
  }
  return true;
}

/** Whether no search could add to what the tables or the solver have given. */
function allAreSettled(lines: i32): bool {
  for (let rank = 0; rank < lines; rank++) {
    const line = rootLine(rank);
    if (!line.isProvenDraw && !(thread().isSolved && hasDistance(line.score))) return false;
  }
  return true;
}

/** Whether a line ends in a table's win or loss that is not proven. */
function needsProof(lines: i32): bool {
  for (let rank = 0; rank < lines; rank++) {
    const score = rootLine(rank).score;
    if (isDecisive(score) && !isProven(score)) return true;
  }
  return false;
}

/** Has the solver and the prover do what is due before an iteration. */
function studyEnding(state: State, end: Move, depth: Depth, lines: i32): void {
  const hasLines = thread().finishedDepth > 0;
  solveIfDue(end, depth);
  if (!hasLines || thread().isSolved) judgeRoot(currentMoves(), end);
  // All that is left to find is a length, and one that pruning let through might be missed next move.
  if (thread().isGuided) thread().exhaustive = true;
  const hasLearned = proveRootMoves(currentMoves(), end, lines);
  // The iteration may not finish, and the line that it would leave may just have been refuted.
  if (hasLearned && hasLines && lines == 1 && !hasDistance(rootLine(0).score))
    searchLine(state, end, 0, 1);
  thread().provesLeaves = thread().hasProver && hasLines && needsProof(lines);
  if (thread().provesLeaves) grantProofEffort();
}

function deepen(state: State, end: Move, maxDepth: Depth, lines: i32): void {
  for (let depth = 1; depth <= min(maxDepth, MAX_PLY - 1); depth++) {
    if (skips(depth) && depth < maxDepth) continue;
    const finished = thread().finishedDepth;
    growRecentTable();
    studyEnding(state, end, depth, lines);
    // Only the leader solves endings, and once the result is known no helper can better its lines.
    if (helperRank && thread().rootResult != UNKNOWN) return;
    for (let rank = 0; rank < lines && !thread().stopped; rank++)
      searchLine(state, end, rank, depth);
    if (thread().stopped) {
      // A single line is replaced only by a better one, so half an iteration is worth having.
      if (lines > 1) return;
      if (!isDecisive(rootLine(0).score) && !overflowed) completeLine(rootLine(0), finished, end);
      publishLines(1, finished);
      return;
    }
    thread().finishedDepth = depth;
    noteBestMove(rootLine(0).moveAt(0));
    publishLines(lines, depth);
    if (allAreSettled(lines)) return;

    // Once the end is in sight, one search that skips nothing proves its distance.
    const inSight = allEndWithin(lines, depth);
    if ((inSight && thread().exhaustive) || !mayDeepen()) return;
    thread().exhaustive = inSight;
  }
}

/** The current state's score once the captures that are due have been played out. */
export function quietScore(): Score {
  const state = current();
  if (state.pliesLeft <= 0) startCounts(state);
  resetThread(state);
  allowQuiescence();
  if (isOver(state)) return scoreOf(outcomeAt(state), 0);
  return state.side == Side.Near
    ? quiesce<Near, Far>(state, currentMoves(), -INFINITE, INFINITE)
    : quiesce<Far, Near>(state, currentMoves(), -INFINITE, INFINITE);
}

/** Searches the current state as the `Request` says, and publishes its best lines after each iteration. */
export function search(): void {
  const state = current();
  const end = currentMoves().plus(listLegalMoves());
  // The players have gone on past a count, so the search does too.
  if (state.pliesLeft <= 0) startCounts(state);
  resetThread(state);
  startLimits();
  startVariety();
  openHash(<usize>requested(Request.HashBytes));
  ageHash();
  const lines = min(<i32>requested(Request.Lines), min(thread().rootMoves, MAX_LINES));
  assert(lines > 0 && thread().rootMoves <= end.slotsAfter(currentMoves()));
  thread().tablePieces = <i32>requested(Request.TablePieces);
  thread().salt = (<i32>(hashOfRepeated(state) >> 32)) & REPETITION_SALT;
  if (netScales().hasPatterns) thread().salt ^= PATTERN_SALT;
  if (thread().tablePieces || requested(Request.ProofBytes)) useValues(thread().tablePieces, false);
  startProofs();
  deepen(state, end, <Depth>requested(Request.Depth), lines);
}
