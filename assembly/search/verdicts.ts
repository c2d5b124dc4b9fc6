// A root whose every move has a value in the tables. Those values, and the proofs of them, put the
// moves in classes, and the search only chooses within the best class, or finds a win's length.
// It does so by the evaluation, with contempt for a draw on the side that is known to win.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { KNOWN_WIN, Proof, Result, TABLE_WIN, UNKNOWN } from "../contract";
import { makeRoomForProofs } from "../endings";
import { playAt } from "../game";
import { resultOfMove, reversed } from "./endgame";
import { distanceAfterMove, grantProofEffort, prove, proveQuickest, recallProof } from "./proofs";
import { MAX_EVALUATION, Score } from "./score";
import { rootMoveAt, thread } from "./thread";

/** What a draw costs the side that is known to win: more than any evaluation. */
const CONTEMPT: Score = MAX_EVALUATION + 1000;
/** Above any plies left that a key is salted with. */
const SALT_SHIFT: i32 = 10;
/** A root with this many pieces more than the tables have may reach them by forced captures. */
const CAPTURE_REACH: i32 = 2;
/** What a loser gains for each ply by which it puts off the next zeroing move. */
const DELAY_SCORE: Score = 8;

/** From the worst. A win that is cut short cannot lose, and may yet be won if the enemy errs. */
enum Class {
  Loss,
  SavedLoss,
  Draw,
  CutWin,
  OpenWin,
  Win,
}

/** What is known of a move of the root. It lies in the move's `note`. */
@unmanaged
export class Verdict {
  /** The tables' `Result` for the mover. */
  value: u8;
  proof: u8;
  /** To zeroing. */
  distance: u8;
  /** In this iteration. */
  isTried: bool;


  @inline get isDrawn(): bool {
    return this.value == Result.Draw || this.proof == Proof.Cut;
  }

  /** The higher the better: its class, and among wins the nearness of a zeroing move. */
  standingIf(proof: Proof): i32 {
    if (this.value == Result.Draw) return Class.Draw << 8;
    if (this.value == Result.Loss) return (proof == Proof.Cut ? Class.SavedLoss : Class.Loss) << 8;
    const kind: Class =
      proof == Proof.Holds ? Class.Win : proof == Proof.Cut ? Class.CutWin : Class.OpenWin;
    return (kind << 8) + 255 - this.distance;
  }


  @inline get standing(): i32 {
    return this.standingIf(this.proof);
  }


  @inline get hope(): i32 {
    return this.standingIf(this.value == Result.Win ? Proof.Holds : Proof.Cut);
  }


  @inline get bias(): Score {
    return this.value == Result.Loss ? DELAY_SCORE * this.distance : 0;
  }
}

export function verdictAt(list: Move, place: i32): Verdict {
  const move = list.plus(rootMoveAt(place));
  return changetype<Verdict>(changetype<usize>(move) + offsetof<Move>("note"));
}

function childAt(list: Move, place: i32): State {
  return playAt(thread().root, list.plus(rootMoveAt(place)));
}

/** Takes what earlier searches have proved, and each move's distance. */
function recallProofs(list: Move, end: Move): void {
  thread().isGuided = thread().rootResult == Result.Win;
  let hasWin = false;
  const isDecided = thread().rootResult != Result.Draw;
  for (let place = 0; place < thread().rootMoves; place++) {
    const verdict = verdictAt(list, place);
    if (verdict.value == Result.Draw) continue;
    verdict.proof = <u8>recallProof(childAt(list, place), end, reversed(verdict.value));
    if (isDecided) verdict.distance = <u8>distanceAfterMove(childAt(list, place), end);
    hasWin = hasWin || (verdict.value == Result.Win && verdict.proof == Proof.Holds);
  }
  // A win that has been claimed must not lose its proof.
  if (!hasWin) makeRoomForProofs();
}

/** Finds the root's result in the tables, if each of its moves has one. */
export function judgeRoot(list: Move, end: Move): void {
  const root = thread().root;
  const isNear = count(root.own | root.enemy) <= thread().tablePieces + CAPTURE_REACH;
  if (thread().rootResult != UNKNOWN || !thread().tablePieces || !isNear) return;
  let best: Result = Result.Loss;
  for (let place = 0; place < thread().rootMoves; place++) {
    const value = resultOfMove(childAt(list, place), end);
    if (value == UNKNOWN) return;
    store<u32>(changetype<usize>(verdictAt(list, place)), value);
    if (value != Result.Loss && best != Result.Win) best = value;
  }
  thread().rootResult = best;
  thread().contempt = best == Result.Win ? CONTEMPT : best == Result.Loss ? -CONTEMPT : 0;
  if (best != Result.Draw)
    thread().salt ^= (1 + (root.side ^ (<i32>(best == Result.Win)))) << SALT_SHIFT;
  if (thread().hasProver) recallProofs(list, end);
}

/** The place of the untried move that could stand highest, or -1 if it could not be among the best `lines`. */
function nextToProve(list: Move, lines: i32): i32 {
  let next = -1;
  let hope = -1;
  for (let place = 0; place < thread().rootMoves; place++) {
    const verdict = verdictAt(list, place);
    if (verdict.isTried || verdict.hope <= hope) continue;
    next = place;
    hope = verdict.hope;
  }
  for (let place = 0; place < thread().rootMoves; place++)
    lines -= <i32>(verdictAt(list, place).standing > hope);
  return lines > 0 ? next : -1;
}

/** Proves as many moves as it takes to know the best `lines`, and says whether it learned anything. */
export function proveRootMoves(list: Move, end: Move, lines: i32): bool {
  if (!thread().hasProver || thread().rootResult == UNKNOWN) return false;
  grantProofEffort();
  for (let place = 0; place < thread().rootMoves; place++) {
    const verdict = verdictAt(list, place);
    verdict.isTried = verdict.value == Result.Draw || verdict.proof != Proof.Open;
  }
  let hasLearned = false;
  for (let place = nextToProve(list, lines); place >= 0; place = nextToProve(list, lines)) {
    const verdict = verdictAt(list, place);
    verdict.isTried = true;
    verdict.proof = <u8>prove(childAt(list, place), end, reversed(verdict.value));
    hasLearned = hasLearned || verdict.proof != Proof.Open;
  }
  return hasLearned;
}

/** Whether the solution's length for a move is one that the winner can keep to. */
export function provesLength(verdict: Verdict, child: State, list: Move): bool {
  if (proveQuickest(child, list, reversed(verdict.value)) != Proof.Holds) return false;
  verdict.proof = <u8>Proof.Holds;
  return true;
}

/** The highest standing of the moves from a rank on. */
export function bestStanding(list: Move, rank: i32): i32 {
  let best = 0;
  for (let place = rank; place < thread().rootMoves; place++)
    best = max(best, verdictAt(list, place).standing);
  return best;
}

/** The score of the move at a rank, if it has no length. A loss is proven only if those below it are too. */
export function scoreOfVerdict(list: Move, rank: i32): Score {
  const verdict = verdictAt(list, rank);
  if (verdict.isDrawn) return 0;
  if (verdict.value == Result.Win)
    return (verdict.proof == Proof.Holds ? KNOWN_WIN : TABLE_WIN) - 1;
  for (let place = rank; place < thread().rootMoves; place++)
    if (verdictAt(list, place).proof != Proof.Holds) return 1 - TABLE_WIN;
  return 1 - KNOWN_WIN;
}
