// An ending as a file holds it (little-endian): a model for each side to move, an index, and
// blocks of rows, each of which decodes by itself. The index has an entry for every 16 blocks:
// the first one's offset in the ending as a `u32`, then each one's length as a `u16`.
//
// A block leaves out each position in which a capture is due, and each that is in another's row.
// It codes a value by how it differs from the last that its square had.

import { first, rest } from "../board/bits";
import { NE, NW, rotation } from "../board/geometry";
import { Far, Near } from "../board/side";
import { Side } from "../contract";
import { BLOCK_ROW, region } from "../memory";
import { OPTIONAL_CAPTURE } from "../rules";
import { Ending, Row, Values, VALUES_BYTES } from "./ending";
import {
  code,
  Counting,
  Decoding,
  Encoding,
  finishEncoding,
  fitModel,
  isDecoding,
  startDecoding,
  startEncoding,
} from "./range-coder";
import { capturesDue } from "./row-moves";

export const BLOCK_ROWS: i32 = 64;
const ENTRY_BLOCKS: i32 = 16;
const ENTRY_BYTES: i32 = 4 + 2 * ENTRY_BLOCKS;

// The model's contexts: whether a row has a change, whether a square has, and to which value.
const ROW_CONTEXTS: i32 = 8;
const SQUARE_CONTEXTS: i32 = 3 * 3 * 3 * 3 * 8;
const CONTEXTS: i32 = ROW_CONTEXTS + SQUARE_CONTEXTS + SQUARE_CONTEXTS / 8;
export const COUNTS_BYTES: usize = CONTEXTS * 8;

/** How many bits back two neighbours lie that are coded before a square. */
const NEIGHBOUR_A: Bitboard = min(rotation(NW), rotation(NE));
const NEIGHBOUR_B: Bitboard = max(rotation(NW), rotation(NE));

/** For each side to move. */
@inline
export function blocksOf(ending: Ending): i32 {
  return (ending.rows + BLOCK_ROWS - 1) / BLOCK_ROWS;
}

/** The squares of a row whose values a file holds. */
export function storedSquares(ending: Ending, number: i32, side: Side): Bitboard {
  const row = changetype<Row>(region(BLOCK_ROW));
  ending.describe(number, row);
  const squares = row.ownSquares;
  if (OPTIONAL_CAPTURE || !squares) return squares;
  return (
    squares ^
    (side == Side.Near
      ? capturesDue<Near>(ending, row, squares)
      : capturesDue<Far>(ending, row, squares))
  );
}

/** 0 for a draw, 1 for a win and 2 for a loss. */
@inline
function valueAt(won: Bitboard, lost: Bitboard, square: Bitboard): i32 {
  return <i32>((won & square) != 0) + 2 * <i32>((lost & square) != 0);
}

/** Writes or reads a block, whose `Values` are at `address`. */
function codeBlock<Mode>(
  ending: Ending,
  side: Side,
  block: i32,
  model: usize,
  address: usize,
): void {
  let won: Bitboard = 0;
  let lost: Bitboard = 0;
  /** The squares that the last row held, and those that changed when they were last coded. */
  let recent: Bitboard = 0;
  let changed: Bitboard = 0;
  let changedRows = 1;
  const end = min((block + 1) * BLOCK_ROWS, ending.rows);
  for (let row = block * BLOCK_ROWS; row < end; row++, address += VALUES_BYTES) {
    const values = changetype<Values>(address);
    const squares = storedSquares(ending, row, side);
    if (!squares) continue;
    const differs =
      !isDecoding<Mode>() && (((values.won ^ won) | (values.lost ^ lost)) & squares) != 0;
    const hasChange = code<Mode>(model, (changedRows & 3) + 4 * <i32>!recent, differs);
    changedRows = 2 * changedRows + <i32>hasChange;

    let fresh: Bitboard = 0;
    let last = 0;
    let lastChanged = false;
    for (let left = hasChange ? squares : 0; left; left = rest(left)) {
      const square = first(left);
      const before = valueAt(won, lost, square);
      const a = square >> NEIGHBOUR_A;
      const b = square >> NEIGHBOUR_B;
      const around = ((before * 3 + last) * 3 + valueAt(won, lost, a)) * 3 + valueAt(won, lost, b);
      const signs =
        4 * <i32>(lastChanged | ((fresh & (a | b)) != 0)) +
        2 * <i32>((changed & square) != 0) +
        <i32>((recent & square) != 0);
      const value = isDecoding<Mode>() ? 0 : valueAt(values.won, values.lost, square);
      lastChanged = code<Mode>(model, ROW_CONTEXTS + around * 8 + signs, value != before);
      last = before;
      if (!lastChanged) continue;
      const isNext = code<Mode>(
        model,
        ROW_CONTEXTS + SQUARE_CONTEXTS + around,
        value == (before + 1) % 3,
      );
      last = (before + (isNext ? 1 : 2)) % 3;
      won = last == 1 ? won | square : won & ~square;
      lost = last == 2 ? lost | square : lost & ~square;
      fresh |= square;
    }
    recent = squares;
    changed = (changed & ~squares) | fresh;
    if (!isDecoding<Mode>()) continue;
    values.won = won;
    values.lost = lost;
  }
}


@inline
function entryOf(ending: Ending, packed: usize, block: i32): usize {
  return packed + ending.storedSides * CONTEXTS + (block / ENTRY_BLOCKS) * ENTRY_BYTES;
}

/** Writes the `Values` of a block's rows at `address`. Only those of `storedSquares` mean anything. */
export function unpackBlock(ending: Ending, side: Side, block: i32, address: usize): void {
  const number = side * blocksOf(ending) + block;
  assert(side < ending.storedSides && block < blocksOf(ending));
  const entry = entryOf(ending, ending.packed, number);
  const lengths = entry + 4;
  let start = ending.packed + load<u32>(entry);
  for (let at = 0; at < number % ENTRY_BLOCKS; at++) start += load<u16>(lengths + at * 2);
  startDecoding(start, load<u16>(lengths + (number % ENTRY_BLOCKS) * 2));
  codeBlock<Decoding>(ending, side, block, ending.packed + side * CONTEXTS, address);
}

/** Packs a solved ending at `packed`, and returns its length. It may write `COUNTS_BYTES` at `counts`. */
export function pack(ending: Ending, packed: usize, counts: usize): usize {
  const blocks = blocksOf(ending);
  let end = entryOf(ending, packed, ending.storedSides * blocks + ENTRY_BLOCKS - 1);
  memory.fill(packed, 0, end - packed);
  for (let side = 0; side < ending.storedSides; side++) {
    const model = packed + side * CONTEXTS;
    const values = changetype<usize>(ending.valuesAt(side * ending.rows));
    memory.fill(counts, 0, COUNTS_BYTES);
    for (let block = 0; block < blocks; block++) {
      codeBlock<Counting>(ending, side, block, counts, values + block * BLOCK_ROWS * VALUES_BYTES);
    }
    fitModel(counts, model, CONTEXTS);
    for (let block = 0; block < blocks; block++) {
      const number = side * blocks + block;
      const entry = entryOf(ending, packed, number);
      const start = end;
      startEncoding(start);
      codeBlock<Encoding>(ending, side, block, model, values + block * BLOCK_ROWS * VALUES_BYTES);
      end = finishEncoding();
      if (number % ENTRY_BLOCKS == 0) store<u32>(entry, start - packed);
      store<u16>(entry + (number % ENTRY_BLOCKS) * 2, end - start, 4);
    }
  }
  return end - packed;
}
