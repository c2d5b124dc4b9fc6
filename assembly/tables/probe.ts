// Reads values from a file of tables, which stays packed. After the header of all data files, it
// has the most pieces, then each ending's offset, both as `u32`. Then, unless the first ending follows
// at once, each ending has a byte: the most plies from a win to a zeroing move. Then come the endings.
//
// The threads share a cache of unpacked blocks. A slot's tag is its block's number and a count of
// its changes, and a reader that finds the same tag before and after has read that block.

import { bit, count } from "../board/bits";
import { Move } from "../board/move";
import { Far, Near } from "../board/side";
import { State } from "../board/state";
import { Result, RESULT_MASK, Side, UNKNOWN } from "../contract";
import { isDrawnOneEach } from "../draw-counts";
import { helperRank } from "../host";
import { OWN_BLOCK, region } from "../memory";
import { listCaptures } from "../movegen/captures";
import { capturers } from "../movegen/jumps";
import { endsAtOnce, outcomeWithoutMove } from "../outcome";
import { playWithoutCounts } from "../play";
import { OPTIONAL_CAPTURE } from "../rules";
import { BLOCK_ROWS, blocksOf, unpackBlock } from "./blocks";
import { VALUES_BYTES } from "./ending";
import { piecesOf } from "./material";
import { startPlacings } from "./placings";
import { foundEnding, foundRow, foundSquare, listWholeSet, wholeSet } from "./tablebase";

const BLOCK_BYTES: usize = BLOCK_ROWS * VALUES_BYTES;
/** In place of a block's number, while a thread writes the slot. No block has the number 0. */
const BUSY: u32 = u32.MAX_VALUE;

/** In place of a number of plies that is larger, or not known. */
export const UNBOUNDED: i32 = 255;

/** A byte for each number of pieces: the longest way to a zeroing move in endings of up to so many. */
let longestWays: u64 = 0;
let tags: usize = 0;
let blocks: usize = 0;
let slots: u32 = 0;

/** Starts to use the file at an address, or none at 0. The leader empties the cache. */
export function openTables(file: usize, cache: usize, cacheBytes: usize): void {
  startPlacings();
  listWholeSet(file ? load<u32>(file) : 0);
  const offsetsEnd: u32 = 4 + 4 * wholeSet().size;
  const hasLengths = file != 0 && load<u32>(file, 4) > offsetsEnd;
  let longest = hasLengths ? 0 : UNBOUNDED;
  longestWays = u64.MAX_VALUE;
  let firstBlock = 1;
  for (let index = 0; index < wholeSet().size; index++) {
    const ending = wholeSet().endingAt(index);
    ending.packed = file + load<u32>(file + index * 4, 4);
    longest = max(longest, load<u8>(file + offsetsEnd + index));
    const shift = <u64>(8 * piecesOf(ending.material));
    longestWays = (longestWays & ~((<u64>0xff) << shift)) | ((<u64>longest) << shift);
    ending.firstBlock = firstBlock;
    firstBlock += ending.storedSides * blocksOf(ending);
  }
  slots = <u32>(cacheBytes / (BLOCK_BYTES + 8));
  tags = cache;
  blocks = cache + <usize>slots * 8;
  if (!helperRank) memory.fill(tags, 0, blocks - tags);
}

/** The most plies from any win with up to this many pieces to a zeroing move. */
export function longestWayOf(pieces: i32): i32 {
  return pieces > wholeSet().pieces ? UNBOUNDED : (<i32>(longestWays >> (8 * <u64>pieces))) & 0xff;
}


@inline
function resultAt(values: usize): Result {
  if (atomic.load<Bitboard>(values) & bit(foundSquare)) return Result.Win;
  return atomic.load<Bitboard>(values + sizeof<Bitboard>()) & bit(foundSquare)
    ? Result.Loss
    : Result.Draw;
}

function storedResult(state: State): Result {
  wholeSet().locate(state, true);
  const ending = foundEnding;
  const side = <Side>(foundRow >= ending.rows);
  const row: u32 = foundRow - side * ending.rows;
  const block = row / BLOCK_ROWS;
  const offset = (row % BLOCK_ROWS) * VALUES_BYTES;
  const number: u32 = ending.firstBlock + side * blocksOf(ending) + block;
  const slot = <usize>(number % slots);
  const tagAddress = tags + slot * 8;
  const tag = atomic.load<u64>(tagAddress);
  if (<u32>tag == number) {
    const result = resultAt(blocks + slot * BLOCK_BYTES + offset);
    if (atomic.load<u64>(tagAddress) == tag) return result;
  }

  unpackBlock(ending, side, block, region(OWN_BLOCK));
  const changes = ((tag >> 32) + 1) << 32;
  if (<u32>tag != BUSY && atomic.cmpxchg<u64>(tagAddress, tag, changes | BUSY) == tag) {
    memory.copy(blocks + slot * BLOCK_BYTES, region(OWN_BLOCK), BLOCK_BYTES);
    atomic.store<u64>(tagAddress, changes | number);
  }
  return resultAt(region(OWN_BLOCK) + offset);
}

function resultOf<Us, Them>(state: State, list: Move, mostPieces: i32): Result {
  if (endsAtOnce(state.kings, state.lostKing)) return Result.Loss;
  if (!state.own) return outcomeWithoutMove(state) & RESULT_MASK;
  if (isDrawnOneEach(state)) return Result.Draw;
  const pieces = OPTIONAL_CAPTURE ? 0 : capturers<Us>(state.own, state.enemy, state.kings);
  if (!pieces) return count(state.own | state.enemy) > mostPieces ? UNKNOWN : storedResult(state);

  const end = listCaptures<Us>(list, pieces, state.own, state.enemy, state.kings);
  let best: Result = Result.Loss;
  for (let move = list; move != end; move = move.next) {
    const reply = resultOf<Them, Us>(playWithoutCounts<Us>(state, move), end, mostPieces);
    if (reply == Result.Loss) return Result.Win;
    if (reply != Result.Win && best != UNKNOWN) best = reply;
  }
  return best;
}

/**
 * The result with best play of a state that a move has led to, or `UNKNOWN`. It plays out
 * any captures that are due, in the states after this one and with moves at `list`.
 */
export function probeTables(state: State, list: Move, mostPieces: i32): Result {
  mostPieces = min(mostPieces, wholeSet().pieces);
  return state.side == Side.Near
    ? resultOf<Near, Far>(state, list, mostPieces)
    : resultOf<Far, Near>(state, list, mostPieces);
}
