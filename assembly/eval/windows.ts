// A pattern is what stands in a window of the board, read as a number. Windows are seen from the side
// to move, and each has a table of its own. `shape.json` places them.
//
// A window is four squares across, and as long as holds 12 playing squares, whose men are digits in
// base 3. On 8x8's dark squares, once there is a king, nine windows give way to square ones at every
// even offset, whose men and kings are 8 digits in base 5.
//
// A pattern's number is linear in the pieces, and so is the address of its weights. So each row of
// the net ends in a lane for each window, and the accumulator adds the addresses up with the units.

import { bit } from "../board/bits";
import { BOTTOM_ROW, COLUMNS, DARK_ONLY, SQUARE_COUNT, TOP_ROW } from "../board/constants";
import { fileOf, rankOf, squareAt } from "../board/geometry";
import { PATTERN_ENTRIES } from "../contract";
import { patternAddress } from "../host";
import { firstRowOf, pieceRow, Plane, ROW_BYTES, rowAddress, rowCountOf, UNIT_BYTES } from "./net";
import {
  FILE_OF_WINDOW,
  INPUT_BUCKETS,
  KING_BUCKETS,
  KING_TABLES,
  RANK_OF_WINDOW,
  UPRIGHT_WINDOWS,
} from "./shape";

/** A window, and its table of weights. */
export type Table = i32;

/** The windows that are read in one position. */
export const WINDOWS: i32 = 12;
export const TABLES: i32 = WINDOWS + KING_TABLES;
/** A pattern's two weights, for a full board and for an empty one, are a byte each. */
export const ENTRY_BYTES: i32 = 2;

const ACROSS: i32 = 4;
/** The playing squares in a window's width. */
const DIGITS_ACROSS: i32 = DARK_ONLY ? 2 : 4;
const KING_WINDOWS_ACROSS: i32 = COLUMNS / 2 - 1;


@inline
export function showsKings(table: Table): bool {
  return table >= WINDOWS;
}


@inline
export function tableOf(window: i32, hasKings: bool): Table {
  return hasKings && window >= WINDOWS - KING_TABLES ? window + KING_TABLES : window;
}

function cornerOf(corners: u64, window: i32): i32 {
  return (<i32>(corners >> (<u64>window * 4))) & 15;
}

/** What a piece on a square adds to a pattern's number. x runs right and y up. */
function termOf(table: Table, plane: Plane, x: i32, y: i32): i32 {
  const hasKings = showsKings(table);
  const nth = table - WINDOWS;
  x -= hasKings ? 2 * (nth % KING_WINDOWS_ACROSS) : cornerOf(FILE_OF_WINDOW, table);
  y -= hasKings ? 2 * (nth / KING_WINDOWS_ACROSS) : cornerOf(RANK_OF_WINDOW, table);
  const isUpright = hasKings || table < UPRIGHT_WINDOWS;
  const across = isUpright ? x : y;
  const along = isUpright ? y : x;
  const place = along * DIGITS_ACROSS + (across * DIGITS_ACROSS) / ACROSS;
  if (<u32>across >= <u32>ACROSS || along < 0 || place >= (hasKings ? 8 : 12)) return 0;
  let term = hasKings || plane < Plane.OwnKings ? plane + 1 : 0;
  for (let digit = place; digit > 0; digit--) term *= hasKings ? 5 : 3;
  return term;
}

/** Writes the lanes of the net's rows, which are the same for every net. */
export function placeWindows(): void {
  for (let bucket = 0; bucket < INPUT_BUCKETS; bucket++) {
    const hasKings = bucket < KING_BUCKETS;
    for (let window = 0; window < WINDOWS; window++) {
      const table = tableOf(window, hasKings);
      const lanes = rowAddress(firstRowOf(bucket)) + UNIT_BYTES + window * 4;
      for (let row = 1; row < rowCountOf(bucket); row++) store<i32>(lanes + row * ROW_BYTES, 0);
      store<usize>(lanes, patternAddress + table * PATTERN_ENTRIES * ENTRY_BYTES);

      for (let index = 0; index < SQUARE_COUNT; index++) {
        const square = squareAt(index);
        for (let plane = 0; plane <= (hasKings ? Plane.EnemyKings : Plane.EnemyMen); plane++) {
          const crowning =
            plane == Plane.OwnMen ? TOP_ROW : plane == Plane.EnemyMen ? BOTTOM_ROW : 0;
          const term =
            crowning & bit(square) ? 0 : termOf(table, plane, fileOf(index), rankOf(index));
          store<i32>(lanes + pieceRow(plane, square) * ROW_BYTES, term * ENTRY_BYTES);
        }
      }
    }
  }
}
