// A position's worth to the solver, from the solved positions that its moves lead to.

import { bit, rest } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { DRAWN, MAX_TABLE_PIECES, Result, RESULT_MASK, UNKNOWN } from "../contract";
import { capturers } from "../movegen/jumps";
import { hasMove, listMovesGiven } from "../movegen/legal";
import { endsAtOnce, outcomeWithoutMove } from "../outcome";
import { playWithoutCounts } from "../play";
import { GIVEAWAY } from "../rules";
import { probeTables } from "./probe";
import { foundEnding, foundRow, foundSquare, Tablebase } from "./tablebase";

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

/** The distance of a state that a move has led to, in an ending that has been solved. */
@inline
export function distanceOf(set: Tablebase, state: State, list: Move): Distance {
  if (endsAtOnce(state.kings, state.lostKing)) return 0;
  if (!state.own) return <Distance>GIVEAWAY;
  if (set.isPartial && !set.has(state)) {
    return leastDistance(probeTables(state, list, MAX_TABLE_PIECES));
  }
  set.locate(state, false);
  const ending = foundEnding;
  const values = ending.valuesAt(foundRow);
  if (!((values.won | values.lost) & bit(foundSquare))) return DRAWN;
  if (ending.distances) return load<u8>(ending.distancesAt(foundRow) + foundSquare);
  return <Distance>((values.won & bit(foundSquare)) != 0);
}

/**
 * The best that captures, and plain moves by `movers`, can do; 0 if there are none. Only if
 * `mayCapture` does it look for captures. It writes the next state, and moves at `list`.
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
    const reply = distanceOf(set, playWithoutCounts<Us>(state, move), end);
    if (!reply) return 1;
    if (reply == DRAWN) draws = true;
    else if (reply & 1) latestLoss = max(latestLoss, reply + 1);
    else soonestWin = min(soonestWin, reply + 1);
  }
  return soonestWin != i32.MAX_VALUE ? soonestWin : draws ? DRAWN : latestLoss;
}
