// The order in which a node tries its moves: the hash move, then larger
// captures, then by how often a move has been the best.

import { count } from "../board/bits";
import { Ends, ENDS_BITS, Move } from "../board/move";
import { sideOf } from "../board/side";
import { HISTORY, HISTORY_BYTES, region } from "../memory";

// A move's `note` is its priority above its index in the list, so the largest note names it.
const INDEX_BITS: i32 = 15;
const INDEX_MASK: i32 = (1 << INDEX_BITS) - 1;
const TRIED: i32 = -1;

/** History is a running share of successes, from -HISTORY_LIMIT to HISTORY_LIMIT. */
const HISTORY_LIMIT: i32 = 1 << 10;
/** Each result moves the share by 2 to the minus this of the way. */
const HISTORY_INERTIA: i32 = 5;
const VICTIM_PRIORITY: i32 = 2 * HISTORY_LIMIT;
const HASH_PRIORITY: i32 = 0xffff;


@inline
function historyOf<Us>(move: Move): usize {
  return region(HISTORY) + ((sideOf<Us>() << ENDS_BITS) | move.ends) * 2;
}

export function clearHistory(): void {
  memory.fill(region(HISTORY), 0, HISTORY_BYTES);
}


@inline
function moveHistoryToward<Us>(move: Move, target: i32): void {
  const history = <i32>load<i16>(historyOf<Us>(move));
  store<i16>(historyOf<Us>(move), history + ((target - history) >> HISTORY_INERTIA));
}

/** Credits the best move, and debits the others that were tried. */
@inline
export function learnFrom<Us>(best: Move, list: Move, end: Move, tried: i32): void {
  moveHistoryToward<Us>(best, HISTORY_LIMIT);
  if (tried == 1) return;
  for (let move = list; move != end; move = move.next) {
    if (move.note == TRIED && move != best) moveHistoryToward<Us>(move, -HISTORY_LIMIT);
  }
}


@inline
function take(list: Move, note: i32): Move {
  const move = list.plus(note & INDEX_MASK);
  move.note = TRIED;
  return move;
}

/** Gives each move its priority, and takes the first. */
@inline
export function firstMove<Us>(list: Move, end: Move, hashEnds: Ends): Move {
  let best = 0;
  let index = 0;
  for (let move = list; move != end; move = move.next) {
    const history = HISTORY_LIMIT + load<i16>(historyOf<Us>(move));
    const usual = VICTIM_PRIORITY * count(move.captured) + history;
    const note = (select<i32>(HASH_PRIORITY, usual, move.ends == hashEnds) << INDEX_BITS) | index++;
    move.note = note;
    best = max(best, note);
  }
  return take(list, best);
}

/** Takes the best move that is left; there must be one. */
@inline
export function nextMove(list: Move, end: Move): Move {
  let best = TRIED;
  for (let move = list; move != end; move = move.next) best = max(best, move.note);
  assert(best != TRIED);
  return take(list, best);
}
