// A move that beats the aspiration window is refuted by no reply, so it has no line of its own
// until it is searched again. If the search stops before that, its line is completed here.

import { Move } from "../board/move";
import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { Side } from "../contract";
import { listMovesAt, outcomeAt, playAt } from "../game";
import { ONGOING } from "../outcome";
import { Line } from "./line";
import { quiesce } from "./quiescence";
import { Depth, INFINITE, Score } from "./score";
import { thread } from "./thread";
import { entryEnds, keyOf, probe } from "./transposition";

/** The index of the transposition table's move, or else of the best by quiescence. */
function likeliestMove(state: State, list: Move, end: Move): i32 {
  const hashEnds = entryEnds(probe(keyOf(state, thread().salt), true));
  let best = list;
  let lowest = INFINITE;
  for (let move = list; move != end; move = move.next) {
    if (move.ends == hashEnds) return move.slotsAfter(list);
    const child = playAt(state, move);
    const reply: Score =
      child.side == Side.Near
        ? quiesce<Near, Far>(child, end, -INFINITE, lowest)
        : quiesce<Far, Near>(child, end, -INFINITE, lowest);
    if (reply >= lowest) continue;
    lowest = reply;
    best = move;
  }
  return best.slotsAfter(list);
}

/** Lengthens a line from the root to `depth` plies, unless the game ends first. `list` is free for moves. */
export function completeLine(line: Line, depth: Depth, list: Move): void {
  if (line.length >= depth) return;
  const nodes = thread().nodes;
  let state = thread().root;
  for (let ply = 0; ply < depth && (!ply || outcomeAt(state) == ONGOING); ply++) {
    const end = listMovesAt(state, list);
    if (ply == line.length) line.add(likeliestMove(state, list, end));
    state = playAt(state, list.plus(line.moveAt(ply)));
  }
  thread().nodes = nodes;
}
