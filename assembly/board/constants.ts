// What the core knows of the board that it is compiled for. The build works each value out from
// the board's row in `src/boards.ts`, and fills it in. `geometry.ts` draws the bits.

export declare const COLUMNS: i32;
export declare const ROWS: i32;
/** Only the dark squares are played on. */
export declare const DARK_ONLY: bool;
export declare const SQUARE_COUNT: i32;
/** Of one side. */
export declare const MAX_PIECES: i32;

/** Bits in use, counting the gaps between them. */
export declare const BIT_COUNT: i32;
/** A diagonal step off the board falls on an unused bit, so it needs no mask. */
export declare const HAS_GAPS: bool;
/** A line of squares may run off one end of the word, and on at the other. */
export declare const WRAPS_ROUND: bool;
/** The square that bit 0 becomes when the board is turned round. It is on the top row. */
export declare const TURNED_ZERO: i32;

export declare const BOARD: Bitboard;
export declare const BOTTOM_ROW: Bitboard;
export declare const ABOVE_BOTTOM_ROW: Bitboard;
export declare const BELOW_TOP_ROW: Bitboard;
export declare const TOP_ROW: Bitboard;
/** The squares from which a step to that side leaves the board. With gaps, it is a step along the rank. */
export declare const LEFT_EDGE: Bitboard;
export declare const RIGHT_EDGE: Bitboard;
/** The diagonal from the bottom left corner. */
export declare const LONG_DIAGONAL: Bitboard;

// A byte for each direction, from the lowest.
/** The left rotation that steps that way. */
export declare const ROTATIONS: u64;
/** The most steps that there is room for. */
export declare const LONGEST_LINES: u64;

/** The address of the magic bitboards of `scripts/lib/magics.ts`, on a board that wraps round. */
export declare const MAGICS: usize;

/** The addresses of a byte for each index, which is its square, and one for each square, its index. */
export declare const SQUARES_BY_INDEX: usize;
export declare const INDEXES_BY_SQUARE: usize;
