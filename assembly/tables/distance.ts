// A position's worth to the solver, from the solved positions that its moves lead to.

import { bit, count, rest } from "../board/bits";
import { Square } from "../board/geometry";
import { Move } from "../board/move";
import { crowningRow } from "../board/side";
import { State } from "../board/state";
import { DRAWN, Result, RESULT_MASK, UNKNOWN } from "../contract";
import { capturers } from "../movegen/jumps";
import { hasMove, listMovesGiven } from "../movegen/legal";
import { endsAtOnce, outcomeWithoutMove } from "../outcome";
import { playWithoutCounts } from "../play";
import { GIVEAWAY, STRAIGHT_MOVES } from "../rules";
import { Ending } from "./ending";
import { probeTables } from "./probe";
import { foundEnding, foundRow, foundSquare, reachableSet, Tablebase } from "./tablebase";

/**
 * `DRAWN`, or how far the end is: even if the side to move loses, and odd if it wins. That is the
 * plies, plus one if the winner is then to move. Where only values are kept, it is the least.
 */
export type Distance = i32;


@inline
function leastDistance(result: Result): Distance {
  assert(result != UNKNOWN);
  return result == Result.Draw ? DRAWN : <Distance>(result == Result.Win);
}


@inline
export function distanceIn(ending: Ending, row: i32, square: Square): Distance {
  const values = ending.valuesAt(row);
  if (!((values.won | values.lost) & bit(square))) return DRAWN;
  if (ending.distances) return load<u8>(ending.distancesAt(row) + square);
  return <Distance>((values.won & bit(square)) != 0);
}

/** The distance of a state that a move has led to, in a set that has its ending solved. */
@inline
export function distanceOf(set: Tablebase, state: State): Distance {
  if (endsAtOnce(state.kings, state.lostKing)) return 0;
  if (!state.own) return <Distance>GIVEAWAY;
  set.locate(state, false);
  return distanceIn(foundEnding, foundRow, foundSquare);
}

let filePieces: i32 = 0;
let hasSolution = false;

/** Says where `valueOf` looks: in the file up to this many pieces, and beyond those in a finished solution. */
export function useValues(mostPieces: i32, withSolution: bool): void {
  filePieces = mostPieces;
  hasSolution = withSolution;
}

export function coversPieces(state: State): bool {
  return hasSolution || count(state.own | state.enemy) <= filePieces;
}

/** The result of a state that a move has led to, with no thought of the draw rules; or `UNKNOWN`. */
export function valueOf(state: State, list: Move): Result {
  if (!hasSolution || count(state.own | state.enemy) <= filePieces)
    return probeTables(state, list, filePieces);
  const distance = distanceOf(reachableSet(), state);
  return distance == DRAWN ? Result.Draw : distance & 1 ? Result.Win : Result.Loss;
}

/**
 * The best that captures, and plain moves by `movers`, can do; 0 if there are none. Only if
 * `mayCapture` does it look for captures. It writes the next state, and moves at `list`.
 * Where `set` is the address 0, each move counts as the end, with the value that it leads to.
 */
export function bestDistance<Us>(
  set: Tablebase,
  state: State,
  list: Move,
  mayCapture: bool,
  movers: Bitboard,
): Distance {
  if (mayCapture && !GIVEAWAY && !rest(state.enemy)) return 1;
  const pieces = mayCapture ? capturers<Us>(state.own, state.enemy, state.kings) : 0;
  const end = listMovesGiven<Us>(list, pieces, state.own, state.enemy, state.kings, movers);
  if (end == list)
    return hasMove<Us>(state) ? 0 : leastDistance(outcomeWithoutMove(state) & RESULT_MASK);

  let soonestWin = i32.MAX_VALUE;
  let latestLoss = 0;
  let draws = false;
  for (let move = list; move != end; move = move.next) {
    // Where men step sideways, a plain move leaves the group only if it crowns.
    if (STRAIGHT_MOVES && !move.captured && !(bit(move.to) & crowningRow<Us>())) continue;
    const child = playWithoutCounts<Us>(state, move);
    const reply = changetype<usize>(set)
      ? distanceOf(set, child)
      : leastDistance(valueOf(child, end));
    if (!reply) return 1;
    if (reply == DRAWN) draws = true;
    else if (reply & 1) latestLoss = max(latestLoss, reply + 1);
    else soonestWin = min(soonestWin, reply + 1);
  }
  return soonestWin != i32.MAX_VALUE ? soonestWin : draws ? DRAWN : latestLoss;
}
