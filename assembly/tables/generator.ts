// Makes and checks whole sets of tables. Each thread takes one ending at a time, and all
// endings' values lie end to end in a memory that the threads share.

import { count } from "../board/bits";
import { Move } from "../board/move";
import { State } from "../board/state";
import { Result, Side } from "../contract";
import { BLOCK_ROW, MOVE_STACK, OWN_BLOCK, region, STATE_STACK } from "../memory";
import { BLOCK_ROWS, blocksOf, COUNTS_BYTES, pack, storedSquares, unpackBlock } from "./blocks";
import { Ending, Row, Values, VALUES_BYTES } from "./ending";
import { Material } from "./material";
import { startPlacings } from "./placings";
import { UNBOUNDED } from "./probe";
import { solveUntil, startEnding, workBytes } from "./retrograde";
import { solver } from "./solution";
import { listWholeSet, rowsOfWholeSet, wholeSet } from "./tablebase";

/** The memory that the values of a set take. */
export function setBytes(pieces: i32): f64 {
  return rowsOfWholeSet(pieces) * VALUES_BYTES;
}

/** Lists the endings of up to this many pieces, and counts them. The functions below take an index into them. */
export function listEndings(pieces: i32): i32 {
  startPlacings();
  listWholeSet(pieces);
  return wholeSet().size;
}


@inline
function endingAt(index: i32): Ending {
  assert(index >= 0 && index < wholeSet().size);
  return wholeSet().endingAt(index);
}

export function endingMaterial(index: i32): Material {
  return endingAt(index).material;
}

export function endingBytes(index: i32): usize {
  return 2 * <usize>endingAt(index).rows * VALUES_BYTES;
}

/** The memory that a thread needs of its own to solve an ending, and then to pack it. */
export function scratchBytes(index: i32): usize {
  return max(workBytes(endingAt(index)), 4 * COUNTS_BYTES + endingBytes(index));
}

/** Says where an ending's values are. Until it is solved, they must be zeros. */
export function placeEnding(index: i32, address: usize): void {
  endingAt(index).values = address;
}

export function startSolving(index: i32, scratch: usize): void {
  solver().set = wholeSet();
  solver().state = changetype<State>(region(STATE_STACK));
  solver().list = changetype<Move>(region(MOVE_STACK));
  solver().work = scratch;
  startEnding(solver(), endingAt(index));
}

/** Goes on for about this much effort, and returns the share of the ending that is solved. */
export function solveMore(effort: i32): f64 {
  solver().effort = 0;
  solveUntil(solver(), effort);
  return <f64>solver().group / solver().ending.rows;
}

/** No win in the ending that was just solved is more plies than this from a zeroing move. It fits a byte. */
export function longestZeroing(): i32 {
  // Wins by an exit are found before the first pass, which is two plies further back.
  return min(solver().lastChange + 2, UNBOUNDED);
}

/** Packs a solved ending at `scratch`, and returns its length. */
export function packEnding(index: i32, scratch: usize): usize {
  return pack(endingAt(index), scratch, scratch + scratchBytes(index) - COUNTS_BYTES);
}

/** How many values of a packed ending differ from the solved ones. */
export function countWrongValues(index: i32, packed: usize): f64 {
  const ending = endingAt(index);
  ending.packed = packed;
  let wrong: f64 = 0;
  for (let side = 0; side < ending.storedSides; side++) {
    for (let block = 0; block < blocksOf(ending); block++) {
      unpackBlock(ending, side, block, region(OWN_BLOCK));
      for (
        let at = 0, row = block * BLOCK_ROWS;
        at < BLOCK_ROWS && row < ending.rows;
        at++, row++
      ) {
        const stored = changetype<Values>(region(OWN_BLOCK) + at * VALUES_BYTES);
        const solved = ending.valuesAt(side * ending.rows + row);
        const differing = (stored.won ^ solved.won) | (stored.lost ^ solved.lost);
        if (differing) wrong += count(differing & storedSquares(ending, row, side));
      }
    }
  }
  return wrong;
}

/** Writes how many positions with no streak the side to move wins, loses and draws, as `f64` by `Result`. */
export function countResults(index: i32, side: Side, counts: usize): void {
  const ending = endingAt(index);
  const row = changetype<Row>(region(BLOCK_ROW));
  let won: f64 = 0;
  let lost: f64 = 0;
  let all: f64 = 0;
  for (let number = 0; number < ending.rows; number += ending.nearStreaks * ending.farStreaks) {
    ending.describe(number, row);
    const values = ending.valuesAt(side * ending.rows + number);
    won += count(values.won & row.ownSquares);
    lost += count(values.lost & row.ownSquares);
    all += count(row.ownSquares);
  }
  store<f64>(counts + Result.Win * 8, won);
  store<f64>(counts + Result.Loss * 8, lost);
  store<f64>(counts + Result.Draw * 8, all - won - lost);
}
